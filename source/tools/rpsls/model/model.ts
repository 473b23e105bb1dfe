import { inform, type Model, refuse, type Step } from '#core/model.ts';
import type { Random } from '#lib/random.ts';
import { DEFAULT_TERMS, describeTerms, type Match, matchWinnerOf, newMatch, type Terms } from './match.ts';
import { seal } from './opponent.ts';
import type { RoundLog } from './round-log.ts';
import { type Gesture, gestureName, gesturesOf } from './rules.ts';
import { restoreState, type SavedMatch, savedMatchSchema, saveState } from './saved.ts';
import { isSameScore, roundsOf, scoreText } from './score.ts';
import { matchIn, openingState, playRound, type RpslsState, studyFor, switchTo } from './state.ts';
import { rpslsStatistics } from './statistics.ts';
import { type PastRounds, studySlice } from './study.ts';
import type { RpslsTally } from './tally.ts';

/** Everything that can happen to a match. */
export type RpslsAction =
  | { readonly type: 'play'; readonly gesture: Gesture }
  | { readonly type: 'new' }
  | {
      /** Starts a match under other terms. Those left out stay as they are. */
      readonly type: 'configure';
      readonly opponent?: Terms['opponent'] | undefined;
      readonly variant?: Terms['variant'] | undefined;
      readonly firstTo?: number | 'endless' | undefined;
    }
  | { readonly type: 'undo' }
  | { readonly type: 'study' }
  | { readonly type: 'recall'; readonly pastRounds: PastRounds; readonly lastMatch: RoundLog };

type RpslsStep = Step<RpslsState, SavedMatch>;
type ActionOf<Type> = Extract<RpslsAction, { type: Type }>;

const MOST_SET_ASIDE = 10;

/** Why Undo cannot run while no match has been set aside. */
export const NOTHING_TO_UNDO = 'There is no match to bring back.';

/** Why a gesture cannot be played, if it cannot. */
export function gestureProblem({ variant }: Terms, gesture: Gesture): string | undefined {
  return gesturesOf(variant).includes(gesture)
    ? undefined
    : `${gestureName(gesture)} is not part of the classic game.`;
}

/** The match on show, as a list of one if it has rounds to lose and as an empty list if not. */
function worthKeeping(state: RpslsState): Match[] {
  return roundsOf(state.score) > 0 ? [matchIn(state)] : [];
}

function restart(state: RpslsState, terms: Terms): RpslsState {
  const setAside = [...worthKeeping(state), ...state.setAside].slice(0, MOST_SET_ASIDE);
  return { ...switchTo(state, newMatch(terms)), setAside };
}

function play(before: RpslsState, gesture: Gesture): RpslsStep {
  const problem = gestureProblem(before, gesture);
  if (problem) return refuse(before, problem);
  const state = playRound(matchWinnerOf(before) ? restart(before, before) : before, gesture);
  return { state, record: { ...saveState(state), played: [gesture, before.sealed.gesture] } };
}

function configure(before: RpslsState, change: ActionOf<'configure'>): RpslsStep {
  const { opponent = before.opponent, variant = before.variant, firstTo: length = before.firstTo } = change;
  const firstTo = length === 'endless' ? undefined : length;
  if (opponent === before.opponent && variant === before.variant && firstTo === before.firstTo) {
    return { state: before };
  }
  const state = restart(before, { opponent, variant, firstTo });
  return { state, record: saveState(state), notice: inform(`New ${describeTerms(state)}.`) };
}

function undo(before: RpslsState): RpslsStep {
  const [latest, ...older] = before.setAside;
  if (!latest) return refuse(before, NOTHING_TO_UNDO);
  // The match that gives way goes to the back of the queue, so that Undo loses nothing either.
  const state = { ...switchTo(before, latest), setAside: [...older, ...worthKeeping(before)] };
  const notice = inform(`Back to the ${describeTerms(state)}, at ${scoreText(state.score)}.`);
  return { state, record: saveState(state), notice };
}

function recall(state: RpslsState, { pastRounds, lastMatch }: ActionOf<'recall'>): RpslsState {
  const [known, recalled] = [state.pastRounds[state.variant], pastRounds[state.variant]];
  // A record holds only the last rounds of its match. The tally has followed it from the start.
  const isThisMatch = isSameScore(lastMatch.score, state.score) && lastMatch.rounds.endsWith(state.rounds);
  // After a reset the sealed pick stands, but its reasons would quote rounds that are to be forgotten.
  const { gesture, nonce } = state.sealed;
  return {
    ...state,
    ...(isThisMatch && lastMatch.rounds.length > state.rounds.length ? lastMatch : undefined),
    pastRounds,
    study: recalled === known ? state.study : studyFor(state, pastRounds),
    sealed: recalled.length < known.length ? { gesture, nonce } : state.sealed,
  };
}

function reduce(state: RpslsState, action: RpslsAction): RpslsStep {
  switch (action.type) {
    case 'play':
      return play(state, action.gesture);
    case 'new': {
      const restarted = restart(state, state);
      return { state: restarted, record: saveState(restarted) };
    }
    case 'configure':
      return configure(state, action);
    case 'undo':
      return undo(state);
    case 'study':
      return { state: { ...state, study: studySlice(state.study, state.variant) } };
    case 'recall':
      return { state: recall(state, action) };
  }
}

function start(random: Random, saved?: SavedMatch): RpslsState {
  if (saved) return restoreState(saved, random);
  return openingState(newMatch(DEFAULT_TERMS), ...seal(DEFAULT_TERMS.variant, undefined, random));
}

/** Rock-Paper-Scissors-Lizard-Spock, and the classic game. */
export const rpsls: Model<RpslsState, RpslsAction, SavedMatch, RpslsTally> = {
  id: 'rpsls',
  schema: savedMatchSchema,
  statistics: rpslsStatistics,
  start,
  reduce,
  recall: ({ pastRounds, lastMatch }) => ({ type: 'recall', pastRounds, lastMatch }),
  idleWork: ({ study }) => (study.unread === '' ? undefined : { type: 'study' }),
};
