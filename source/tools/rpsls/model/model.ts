import { inform, type Model, refuse, type Step } from '#core/model.ts';
import type { Random } from '#lib/random.ts';
import { describeTerms, type Match, matchOf, matchWinnerOf, type Terms } from './match.ts';
import { drawMystery, revealMystery } from './mystery.ts';
import { seal } from './opponent.ts';
import { pursesAfter } from './read.ts';
import { type Gesture, gestureName, gesturesOf } from './rules.ts';
import { restoreMatch, restoreSeal, type SavedMatch, savedMatchSchema, saveState } from './saved.ts';
import { isSameScore, type RoundLog, roundsOf, scoreSentence } from './score.ts';
import { matchIn, playRound, type RpslsState, switchTo } from './state.ts';
import { rpslsStatistics } from './statistics.ts';
import { beginStudy, NO_PAST_ROUNDS, type PastRounds, studySlice } from './study.ts';
import type { RpslsTally } from './tally.ts';

/** New terms for a match. Those left out stay as they are. */
export interface TermsChange {
  readonly opponent?: Terms['opponent'] | undefined;
  readonly variant?: Terms['variant'] | undefined;
  readonly firstTo?: number | 'endless' | undefined;
}

/** Everything that can happen to a match. */
export type RpslsAction =
  | { readonly type: 'play'; readonly gesture: Gesture }
  | { readonly type: 'new' }
  | ({ readonly type: 'configure' } & TermsChange)
  | { readonly type: 'undo' | 'redo' }
  | { readonly type: 'study' }
  | { readonly type: 'recall'; readonly pastRounds: PastRounds; readonly lastMatch: RoundLog };

type RpslsStep = Step<RpslsState, SavedMatch>;

const FIRST_TERMS: Terms = { variant: 'five', opponent: 'random', firstTo: undefined };
const MOST_SET_ASIDE = 10;

/** Why Undo or Redo cannot run while no match waits for it. */
export const NOTHING_TO = {
  undo: 'There is no earlier match to bring back.',
  redo: 'There is no later match to bring back.',
} as const;

/** Why a gesture cannot be played, if it cannot. */
export function gestureProblem({ variant }: Terms, gesture: Gesture): string | undefined {
  if (gesturesOf(variant).includes(gesture)) return undefined;
  return `${gestureName(gesture)} is not part of the classic game.`;
}

/** The match on show, as a list of one if it has rounds to lose and as an empty list if not. */
function worthKeeping(state: RpslsState): Match[] {
  return roundsOf(state.score) > 0 ? [matchIn(state)] : [];
}

function restart(state: RpslsState, terms: Terms): RpslsState {
  const { undo, redo } = state.setAside;
  const setAside = { undo: [...worthKeeping(state), ...redo, ...undo].slice(0, MOST_SET_ASIDE), redo: [] };
  if (terms.opponent !== 'mystery') return { ...switchTo(state, matchOf(terms)), setAside };
  const [mystery, random] = drawMystery(terms.variant, state.random);
  return { ...switchTo({ ...state, random }, matchOf(terms, mystery)), setAside };
}

function startMatch(before: RpslsState, terms: Terms): RpslsStep {
  const state = restart(before, terms);
  const { mystery, firstTo, variant, score } = before;
  // An endless match has no result, so its secret is told when it is left.
  const isTold = mystery && firstTo === undefined && roundsOf(score) > 0;
  const news = `New ${describeTerms(state)}.`;
  const text = isTold ? `${revealMystery(mystery, variant)} ${news}` : news;
  return { state, record: saveState(state), notice: inform(text) };
}

function play(before: RpslsState, gesture: Gesture): RpslsStep {
  const problem = gestureProblem(before, gesture);
  if (problem) return refuse(before, problem);
  const state = playRound(matchWinnerOf(before) ? restart(before, before) : before, gesture);
  return { state, record: { ...saveState(state), played: [gesture, before.sealed.gesture] } };
}

function configure(before: RpslsState, change: TermsChange): RpslsStep {
  const opponent = change.opponent ?? before.opponent;
  const variant = change.variant ?? before.variant;
  const firstTo = change.firstTo === 'endless' ? undefined : (change.firstTo ?? before.firstTo);
  const isSame = opponent === before.opponent && variant === before.variant && firstTo === before.firstTo;
  return isSame ? { state: before } : startMatch(before, { opponent, variant, firstTo });
}

/** Brings back a match. The one that gives way waits in the other direction, so that nothing is lost. */
function bringBack(before: RpslsState, way: 'undo' | 'redo'): RpslsStep {
  const [next, ...rest] = before.setAside[way];
  if (!next) return refuse(before, NOTHING_TO[way]);
  const back = way === 'undo' ? 'redo' : 'undo';
  const left = [...worthKeeping(before), ...before.setAside[back]];
  const state = { ...switchTo(before, next), setAside: { ...before.setAside, [way]: rest, [back]: left } };
  const notice = inform(`Back to the ${describeTerms(state)}. ${scoreSentence(state.score)}`);
  return { state, record: saveState(state), notice };
}

function recall(state: RpslsState, pastRounds: PastRounds, lastMatch: RoundLog): RpslsState {
  const known = state.pastRounds[state.variant];
  const recalled = pastRounds[state.variant];
  // A record holds only the last rounds of its match. The tally has followed it from the start.
  const isThisMatch = isSameScore(lastMatch.score, state.score) && lastMatch.rounds.endsWith(state.rounds);
  const isLonger = isThisMatch && lastMatch.rounds.length > state.rounds.length;
  // After a reset the sealed pick stands, but its reasons would quote rounds that are to be forgotten.
  const wasReset = recalled.length < known.length;
  const { gesture, nonce } = state.sealed;
  return {
    ...state,
    ...(isLonger && { ...lastMatch, purses: state.purses && pursesAfter(lastMatch.rounds, state.variant) }),
    pastRounds,
    study: recalled === known ? state.study : beginStudy(state, pastRounds),
    sealed: wasReset ? { gesture, nonce } : state.sealed,
  };
}

function reduce(state: RpslsState, action: RpslsAction): RpslsStep {
  switch (action.type) {
    case 'play':
      return play(state, action.gesture);
    case 'new':
      return startMatch(state, state);
    case 'configure':
      return configure(state, action);
    case 'undo':
    case 'redo':
      return bringBack(state, action.type);
    case 'study':
      return { state: { ...state, study: studySlice(state.study, state.variant) } };
    case 'recall':
      return { state: recall(state, action.pastRounds, action.lastMatch) };
  }
}

function start(source: Random, saved?: SavedMatch): RpslsState {
  const match = saved ? restoreMatch(saved) : matchOf(FIRST_TERMS);
  const [sealed, random] = saved ? [restoreSeal(saved), source] : seal(gesturesOf(match.variant), source);
  const setAside = { undo: [], redo: [] };
  return {
    ...match,
    sealed,
    pastRounds: NO_PAST_ROUNDS,
    study: beginStudy(match, NO_PAST_ROUNDS),
    setAside,
    random,
  };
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
