import { grouped } from '#lib/format.ts';
import type { Purses } from './gamblers.ts';
import type { Habit } from './habits.ts';
import type { Forecast } from './learner/learner.ts';
import type { Mystery } from './mystery.ts';
import { decodeRounds, lastRounds } from './notation.ts';
import { OPPONENT_NAMES, type Opponent, type Seal } from './opponent.ts';
import { pursesAfter } from './read.ts';
import type { Round, Variant, Winner } from './rules.ts';
import { EMPTY_LOG, type RoundLog } from './score.ts';

/** What a match is played under. Changing any of it starts a new match. */
export interface Terms {
  readonly variant: Variant;
  readonly opponent: Opponent;
  /** The wins that end the match. Without it, play is endless. */
  readonly firstTo: number | undefined;
}

/** What the last round revealed. */
export interface Reveal {
  readonly opened: Seal;
  /** The Learner's forecast of the player's gesture. */
  readonly forecast: Forecast | undefined;
  /** The habit that the Learner had named by the time of that forecast. */
  readonly habitThen: Habit | undefined;
}

/** A match, in play or over. */
export interface Match extends Terms, RoundLog {
  /** Against the Learner, the evidence for each of the player's habits. */
  readonly purses: Purses | undefined;
  readonly mystery: Mystery | undefined;
  /** Unknown before the first round, and after a restart. */
  readonly reveal: Reveal | undefined;
}

/** A side that can win a match. */
export type Side = Exclude<Winner, 'tie'>;

/** The wins that end the matches to which the first screen invites you. */
export const CHALLENGE_LENGTH = 10;

/** The largest number of wins that a match can be played to. */
export const LONGEST_MATCH = 1_000_000;

/** A match under some terms, before its first round or with the rounds of a log. */
export function matchOf({ variant, opponent, firstTo }: Terms, mystery?: Mystery, log = EMPTY_LOG): Match {
  const purses = opponent === 'learner' ? pursesAfter(log.rounds, variant) : undefined;
  return { variant, opponent, firstTo, ...log, purses, mystery, reveal: undefined };
}

/** Who has won the match, if it is over. */
export function matchWinnerOf({ score, firstTo }: Pick<Match, 'score' | 'firstTo'>): Side | undefined {
  if (score.player === firstTo) return 'player';
  return score.computer === firstTo ? 'computer' : undefined;
}

/** The latest round of a match. */
export function lastRoundOf({ rounds }: Match): Round | undefined {
  return decodeRounds(lastRounds(rounds, 1))[0];
}

/** The terms in words: `classic match against the Learner, first to 10`. */
export function describeTerms({ variant, opponent, firstTo }: Terms): string {
  const length = firstTo === undefined ? '' : `, first to ${grouped(firstTo)}`;
  return `${variant === 'classic' ? 'classic ' : ''}match against ${OPPONENT_NAMES[opponent]}${length}`;
}
