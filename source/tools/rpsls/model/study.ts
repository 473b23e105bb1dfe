import { createLearner, type Learner, study } from './learner/learner.ts';
import type { Terms } from './match.ts';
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

/** The study for a match, with the latest rounds still to read. Other opponents have none to read. */
export function beginStudy({ opponent, variant }: Terms, past: PastRounds): Study {
  return {
    learner: undefined,
    unread: opponent === 'learner' ? lastRounds(past[variant], STUDIED_ROUNDS) : '',
  };
}

/** The Learner once it has read all that is left. */
export function finishStudy({ learner, unread }: Study, variant: Variant): Learner {
  return decodeRounds(unread).reduce(study, learner ?? createLearner(variant));
}

/** The study after a millisecond or two more. */
export function studySlice({ learner, unread }: Study, variant: Variant): Study {
  const end = 2 * ROUNDS_IN_A_SLICE;
  const slice = { learner, unread: unread.slice(0, end) };
  return { learner: finishStudy(slice, variant), unread: unread.slice(end) };
}

/** A Learner that has read only the last few rounds. A first pick is sealed at once, so it cannot wait for more. */
export function quickStudy(past: PastRounds, variant: Variant): Learner {
  const unread = lastRounds(past[variant], ROUNDS_FOR_A_FIRST_PICK);
  return finishStudy({ learner: undefined, unread }, variant);
}
