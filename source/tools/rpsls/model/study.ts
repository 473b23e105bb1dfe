import { createLearner, type Learner, study } from './learner/learner.ts';
import { appendRound, decodeRounds, lastRounds } from './notation.ts';
import type { Round, Variant } from './rules.ts';

/** The latest rounds of each variant, against either opponent, two letters each. The Learner and Stats study them. */
export type PastRounds = Readonly<Record<Variant, string>>;

/** The Learner, part of the way through its study of past rounds. */
export interface Study {
  /** Made when first needed, so that neither Random nor start-up pays for it. */
  readonly learner: Learner | undefined;
  readonly unread: string;
}

/** How many of the latest rounds are kept. */
export const PAST_ROUNDS = 1000;

const STUDIED_ROUNDS = 300;
const ROUNDS_IN_A_SLICE = 8;
const ROUNDS_FOR_A_FIRST_PICK = 20;

/** The past of someone who has not played. */
export const NO_PAST_ROUNDS: PastRounds = { five: '', classic: '' };

/** The past with one more round. */
export function addPastRound(past: PastRounds, variant: Variant, round: Round): PastRounds {
  return { ...past, [variant]: appendRound(past[variant], round, PAST_ROUNDS) };
}

/** A study with the latest of some rounds still to read. */
export function beginStudy(rounds: string): Study {
  return { learner: undefined, unread: lastRounds(rounds, STUDIED_ROUNDS) };
}

/** The Learner once it has read all that is left. */
export function finishStudy({ learner, unread }: Study, variant: Variant): Learner {
  return decodeRounds(unread).reduce(
    (reader, round) => study(reader, round),
    learner ?? createLearner(variant),
  );
}

/** The study after a millisecond or two more. */
export function studySlice({ learner, unread }: Study, variant: Variant): Study {
  const end = 2 * ROUNDS_IN_A_SLICE;
  return {
    learner: finishStudy({ learner, unread: unread.slice(0, end) }, variant),
    unread: unread.slice(end),
  };
}

/** A Learner that has read only the last few rounds. A first pick is sealed at once, so it cannot wait for more. */
export function quickStudy(rounds: string, variant: Variant): Learner {
  return finishStudy(beginStudy(lastRounds(rounds, ROUNDS_FOR_A_FIRST_PICK)), variant);
}
