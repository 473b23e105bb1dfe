import type { Random } from '#lib/random.ts';
import { settle } from './gamblers.ts';
import { HABIT_MEMORY, type Past, pastOf } from './habits.ts';
import { decide, type Learner, observe } from './learner/learner.ts';
import { type Match, matchWinnerOf } from './match.ts';
import { countMystery, mysteryOptions } from './mystery.ts';
import { decodeRounds, lastRounds } from './notation.ts';
import { type Seal, seal } from './opponent.ts';
import { readIn } from './reasons.ts';
import { type Gesture, gesturesOf } from './rules.ts';
import { logRound } from './score.ts';
import { addPastRound, beginStudy, finishStudy, type PastRounds, quickStudy, type Study } from './study.ts';

/** The match on show, with everything that outlasts it. */
export interface RpslsState extends Match {
  readonly sealed: Seal;
  readonly pastRounds: PastRounds;
  /** Empty unless the opponent is the Learner. */
  readonly study: Study;
  /** The matches that Undo and Redo can bring back, the next of each first. */
  readonly setAside: Readonly<Record<'undo' | 'redo', readonly Match[]>>;
  readonly random: Random;
}

/** The match in a state, without the rest. */
export function matchIn({ sealed, pastRounds, study, setAside, random, ...match }: RpslsState): Match {
  return match;
}

function pastIn({ rounds }: Match): Past {
  return pastOf(decodeRounds(lastRounds(rounds, HABIT_MEMORY)));
}

function sealFor(match: Match, learner: Learner | undefined, random: Random): [Seal, Random] {
  const { mystery, variant } = match;
  // The pick after a match opens the rematch, so it must not follow the habit that has just been revealed.
  if (!mystery || matchWinnerOf(match)) return seal(learner ?? gesturesOf(variant), random);
  return seal(...mysteryOptions(mystery, variant, pastIn(match), random));
}

/**
 * Puts another match on show. The sealed pick stands, since its commitment may have been noted, unless the
 * opponent or the variant changes. A match never brings a pick of its own, which might have been revealed.
 */
export function switchTo(state: RpslsState, match: Match): RpslsState {
  const { opponent, variant } = match;
  if (opponent === state.opponent && variant === state.variant) return { ...state, ...match };
  const learner = opponent === 'learner' ? quickStudy(state.pastRounds, variant) : undefined;
  const [sealed, random] = sealFor(match, learner, state.random);
  return { ...state, ...match, sealed, random, study: beginStudy(match, state.pastRounds) };
}

/** Plays a gesture against the sealed pick, and seals the next. */
export function playRound(state: RpslsState, player: Gesture): RpslsState {
  const { variant, purses, mystery, sealed: opened } = state;
  const round = { player, computer: opened.gesture };
  const studied = state.opponent === 'learner' ? finishStudy(state.study, variant) : undefined;
  // A pick from the journal has lost its forecast, so the Learner makes one from the rounds before this.
  const forecast = studied && (opened.decision ?? decide(studied, 0)).forecast;
  const learner = studied && observe(studied, round);
  const played = {
    ...state,
    ...logRound(state, round),
    purses: purses && settle(purses, variant, pastIn(state), player),
    mystery: mystery && countMystery(mystery, variant, pastIn(state), round),
    reveal: { opened, forecast, habitThen: readIn(state)?.habit },
    pastRounds: addPastRound(state.pastRounds, variant, round),
    study: { learner, unread: '' },
  };
  const [sealed, random] = sealFor(played, learner, state.random);
  return { ...played, sealed, random };
}
