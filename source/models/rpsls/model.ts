import { cycle } from '../../lib/list.ts';
import { inform, type Model, refuse, type Step } from '../model.ts';
import { learnerOf, type Match, type Memory, openMatch, playRound, UNPLAYED } from './match.ts';
import type { Opponent } from './opponent.ts';
import { type Gesture, gestureName, gesturesOf, type Variant } from './rules.ts';
import { restoreMatch, type SavedMatch, savedMatchSchema, saveMatch } from './saved.ts';
import { memoryOf, type RpslsTally, rpslsStatistics } from './statistics.ts';

/** Everything that can happen to a match. */
export type RpslsAction =
  | { readonly type: 'play'; readonly gesture: Gesture }
  | { readonly type: 'select'; readonly steps: number }
  | { readonly type: 'new' }
  | {
      readonly type: 'configure';
      readonly opponent?: Opponent | undefined;
      readonly variant?: Variant | undefined;
    }
  | { readonly type: 'recall'; readonly memory: Memory };

type RpslsStep = Step<Match, SavedMatch>;

const NO_MEMORY: Memory = { five: '', classic: '' };

function play(match: Match, gesture: Gesture): RpslsStep {
  if (!gesturesOf(match.variant).includes(gesture)) {
    return refuse(match, `${gestureName(gesture)} is not part of the classic game.`);
  }
  const state = playRound(match, gesture);
  return { state, record: { ...saveMatch(state), played: [gesture, match.sealed.gesture] } };
}

function configure(match: Match, opponent: Opponent, variant: Variant): RpslsStep {
  if (opponent === match.opponent && variant === match.variant) return { state: match };
  const state = openMatch(variant, opponent, match.memory, match.random);
  const rival =
    opponent === 'learner' ? 'the Learner, which studies how you play' : 'Random, which picks by chance';
  const notice = inform(`New ${variant === 'classic' ? 'classic ' : ''}match against ${rival}.`);
  return { state, record: saveMatch(state), notice };
}

function recall(match: Match, memory: Memory): Match {
  // After a reset the sealed pick stands, but its reasons would quote rounds that are to be forgotten.
  const hasForgotten = memory[match.variant] === '' && match.memory[match.variant] !== '';
  const { gesture, nonce } = match.sealed;
  const reminded = {
    ...match,
    memory,
    learner: undefined,
    sealed: hasForgotten ? { gesture, nonce } : match.sealed,
  };
  return { ...reminded, learner: learnerOf(reminded) };
}

function reduce(match: Match, action: RpslsAction): RpslsStep {
  switch (action.type) {
    case 'play':
      return play(match, action.gesture);
    case 'select':
      return {
        state: { ...match, selected: cycle(gesturesOf(match.variant), match.selected, action.steps) },
      };
    case 'new': {
      // The sealed pick stands: its commitment has been shown.
      const state = { ...match, ...UNPLAYED };
      return { state, record: saveMatch(state) };
    }
    case 'configure':
      return configure(match, action.opponent ?? match.opponent, action.variant ?? match.variant);
    case 'recall':
      return { state: recall(match, action.memory) };
  }
}

/** Rock-Paper-Scissors-Lizard-Spock, and the classic game. */
export const rpsls: Model<Match, RpslsAction, SavedMatch, RpslsTally> = {
  id: 'rpsls',
  schema: savedMatchSchema,
  statistics: rpslsStatistics,
  start: (random, saved) =>
    saved ? restoreMatch(saved, NO_MEMORY, random) : openMatch('five', 'random', NO_MEMORY, random),
  reduce,
  recall: (tally) => ({ type: 'recall', memory: memoryOf(tally) }),
};
