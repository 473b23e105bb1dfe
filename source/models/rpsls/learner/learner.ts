import { at } from '../../../lib/list.ts';
import { beats, type Gesture, gesturesOf, type Round, type Variant } from '../rules.ts';

/** What the opponent has learned. */
export interface Learner {
  readonly variant: Variant;
  readonly recent: readonly Gesture[];
}

/** What drove a pick. */
export type Reason = { readonly kind: 'guess' | 'streak' };

/** A pick, with what was expected of the player and why. */
export interface Decision {
  readonly gesture: Gesture;
  readonly expected: Gesture | undefined;
  readonly reason: Reason;
}

/** An opponent that has seen no rounds. */
export function createLearner(variant: Variant): Learner {
  return { variant, recent: [] };
}

/** The learner after one more round. */
export function observe(learner: Learner, round: Round): Learner {
  return { ...learner, recent: [round.player, ...learner.recent.slice(0, 1)] };
}

/** Picks for the next round. `roll`, from 0 up to 1, is the only randomness. */
export function decide({ variant, recent: [last, before] }: Learner, roll: number): Decision {
  const expected = last === before ? last : undefined;
  const replies = gesturesOf(variant).filter((gesture) => !expected || beats(gesture, expected));
  const gesture = at(replies, Math.floor(roll * replies.length));
  return { gesture, expected, reason: { kind: expected ? 'streak' : 'guess' } };
}
