import type { Random } from '#lib/random.ts';
import { decide, observe } from './learner/learner.ts';
import type { Match, Terms } from './match.ts';
import { type Seal, seal } from './opponent.ts';
import { logRound } from './round-log.ts';
import type { Gesture } from './rules.ts';
import {
  addPastRound,
  beginStudy,
  finishStudy,
  NO_PAST_ROUNDS,
  type PastRounds,
  quickStudy,
  type Study,
} from './study.ts';

/** The match on show, with everything that outlasts it. */
export interface RpslsState extends Match {
  readonly sealed: Seal;
  readonly pastRounds: PastRounds;
  /** Empty while the opponent is Random. */
  readonly study: Study;
  /** The matches that Undo can bring back, the latest first. */
  readonly setAside: readonly Match[];
  readonly random: Random;
}

/** The Learner's study for a match under some terms, not yet begun. */
export function studyFor({ opponent, variant }: Terms, pastRounds: PastRounds): Study {
  return beginStudy(opponent === 'learner' ? pastRounds[variant] : '');
}

/** The state that a run opens on. */
export function openingState(match: Match, sealed: Seal, random: Random): RpslsState {
  return { ...match, sealed, pastRounds: NO_PAST_ROUNDS, study: beginStudy(''), setAside: [], random };
}

/** The match in a state, without the rest. */
export function matchIn({ sealed, pastRounds, study, setAside, random, ...match }: RpslsState): Match {
  return match;
}

/**
 * Puts another match on show. The sealed pick stands, since its commitment may have been noted, unless the
 * opponent or the variant changes. A match never brings a pick of its own, which might have been revealed.
 */
export function switchTo(state: RpslsState, match: Match): RpslsState {
  const { opponent, variant } = match;
  if (opponent === state.opponent && variant === state.variant) return { ...state, ...match };
  const learner = opponent === 'learner' ? quickStudy(state.pastRounds[variant], variant) : undefined;
  const [sealed, random] = seal(variant, learner, state.random);
  return { ...state, ...match, sealed, random, study: studyFor(match, state.pastRounds) };
}

/** Plays a gesture against the sealed pick, and seals the next. */
export function playRound(state: RpslsState, player: Gesture): RpslsState {
  const { variant, predictions, sealed: opened } = state;
  const round = { player, computer: opened.gesture };
  const studied = state.opponent === 'learner' ? finishStudy(state.study, variant) : undefined;
  // A pick from the journal has lost its forecast, so the Learner makes one from the rounds before this.
  const forecast = studied && (opened.decision ?? decide(studied, 0)).forecast;
  const expected = opened.decision?.expected;
  const learner = studied && observe(studied, round);
  const [sealed, random] = seal(variant, learner, state.random);
  return {
    ...state,
    ...logRound(state, round),
    predictions: {
      made: predictions.made + Number(expected !== undefined),
      right: predictions.right + Number(expected === player),
    },
    reveal: { opened, forecast },
    pastRounds: addPastRound(state.pastRounds, variant, round),
    study: { learner, unread: '' },
    sealed,
    random,
  };
}
