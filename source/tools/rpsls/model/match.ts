import { grouped, percent } from '#lib/format.ts';
import { explain, explainPick } from './learner/explain.ts';
import type { Forecast } from './learner/learner.ts';
import { decodeRounds, lastRounds } from './notation.ts';
import { OPPONENT_NAMES, type Opponent, type Seal } from './opponent.ts';
import { EMPTY_LOG, type RoundLog } from './round-log.ts';
import { gesturesOf, type Round, type Variant, type Winner } from './rules.ts';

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
}

/** A match, in play or over. */
export interface Match extends Terms, RoundLog {
  /** How often the Learner named the gesture that it expected, and how often it was right. */
  readonly predictions: { readonly made: number; readonly right: number };
  /** Unknown before the first round, and after a restart. */
  readonly reveal: Reveal | undefined;
}

/** A side that can win a match. */
export type Side = Exclude<Winner, 'tie'>;

/** The terms of a first visit. */
export const DEFAULT_TERMS: Terms = { variant: 'five', opponent: 'random', firstTo: undefined };

/** The match that the first screen invites you to. */
export const CHALLENGE = { opponent: 'learner', firstTo: 10 } as const satisfies Partial<Terms>;

/** The largest number of wins that a match can be played to. */
export const LONGEST_MATCH = 1_000_000;

/** A match before its first round. */
export function newMatch({ variant, opponent, firstTo }: Terms): Match {
  return { variant, opponent, firstTo, ...EMPTY_LOG, predictions: { made: 0, right: 0 }, reveal: undefined };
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

/** How many times running the latest round has been played, with the same two picks. */
export function repeatsOf({ rounds }: Match): number {
  const last = lastRounds(rounds, 1);
  let repeats = 0;
  while (2 * repeats < rounds.length && rounds.endsWith(last, rounds.length - 2 * repeats)) repeats += 1;
  return repeats;
}

/** The terms in words: `classic match against the Learner, first to 10`. */
export function describeTerms({ variant, opponent, firstTo }: Terms): string {
  const length = firstTo === undefined ? '' : `, first to ${grouped(firstTo)}`;
  return `${variant === 'classic' ? 'classic ' : ''}match against ${OPPONENT_NAMES[opponent]}${length}`;
}

/** How often the gestures that the Learner expected in this match came true, once it has expected any. */
export function describePredictions({ predictions: { made, right }, variant }: Match): string | undefined {
  if (made === 0) return undefined;
  return `It has called ${grouped(right)} of ${grouped(made)} right (chance ${percent(1, gesturesOf(variant).length)}).`;
}

/** What the Learner expected in the last round, and why it picked as it did. Random has nothing to explain. */
export function explanationOf({ reveal }: Match): string[] {
  if (!reveal?.forecast) return [];
  const { decision } = reveal.opened;
  return decision
    ? [explain(decision), explainPick(decision)]
    : ['It sealed this pick earlier, and has not kept its reasons.'];
}
