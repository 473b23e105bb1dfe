import { at } from '../../lib/list.ts';
import { nextBelow, nextHex, nextUnit, type Random, sha256 } from '../../lib/random.ts';
import { createLearner, type Decision, decide, type Learner, observe } from './learner/learner.ts';
import { decodeRounds } from './notation.ts';
import { type Gesture, gesturesOf, type Variant } from './rules.ts';

/** The opponents, the default first. */
export const OPPONENTS = ['random', 'learner'] as const;

/** Who the computer plays as. */
export type Opponent = (typeof OPPONENTS)[number];

/** How many past rounds of each variant the Learner studies when it sits down. */
export const MEMORY_ROUNDS = 300;

/** The computer's pick for the coming round, made before the player's. */
export interface Seal {
  readonly gesture: Gesture;
  readonly nonce: string;
  /** The Learner's reasoning. A pick restored from the journal has none. */
  readonly decision?: Decision;
}

const NONCE_DIGITS = 32;
const SHORT_DIGITS = 8;

/** Makes the next pick. No parameter can carry the player's coming move, so it cannot cheat. */
export function seal(variant: Variant, learner: Learner | undefined, random: Random): [Seal, Random] {
  const [nonce, afterNonce] = nextHex(random, NONCE_DIGITS);
  if (learner) {
    const [roll, next] = nextUnit(afterNonce);
    const decision = decide(learner, roll);
    return [{ gesture: decision.gesture, nonce, decision }, next];
  }
  const gestures = gesturesOf(variant);
  const [index, next] = nextBelow(afterNonce, gestures.length);
  return [{ gesture: at(gestures, index), nonce }, next];
}

/** The public fingerprint of a pick: the SHA-256 of `gesture:nonce`. */
export function commitmentOf({ gesture, nonce }: Seal): string {
  return sha256(`${gesture}:${nonce}`);
}

/** The start of a commitment, short enough to note down or to hear. */
export function shortCommitmentOf(sealed: Seal): string {
  return commitmentOf(sealed).slice(0, SHORT_DIGITS);
}

/** A Learner that has studied a run of rounds. */
export function learnerFrom(variant: Variant, rounds: string): Learner {
  return decodeRounds(rounds).reduce((learner, round) => observe(learner, round), createLearner(variant));
}
