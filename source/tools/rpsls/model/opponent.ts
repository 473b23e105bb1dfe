import { at } from '#lib/list.ts';
import { nextBelow, nextHex, nextUnit, type Random, sha256 } from '#lib/random.ts';
import { capitalize } from '#lib/text.ts';
import { type Decision, decide, type Learner } from './learner/learner.ts';
import type { Gesture } from './rules.ts';

/** The opponents, the default first. */
export const OPPONENTS = ['random', 'learner', 'mystery'] as const;

/** Who the computer plays as. */
export type Opponent = (typeof OPPONENTS)[number];

/** What each opponent is called in the middle of a sentence. */
export const OPPONENT_NAMES: Record<Opponent, string> = {
  random: 'Random',
  learner: 'the Learner',
  mystery: 'Mystery',
};

/** How each opponent plays, in words that follow its name. */
export const OPPONENT_STYLES: Record<Opponent, string> = {
  random: 'picks by chance',
  learner: 'studies how you play',
  mystery: 'has a secret habit to find',
};

/** How an opponent plays, in a sentence. */
export function describeOpponent(opponent: Opponent): string {
  return `${capitalize(OPPONENT_NAMES[opponent])} ${OPPONENT_STYLES[opponent]}.`;
}

/** The computer's pick for the coming round, made before the player's. */
export interface Seal {
  readonly gesture: Gesture;
  readonly nonce: string;
  /** The Learner's reasoning. A pick restored from the journal has none. */
  readonly decision?: Decision;
}

/** Why a seal proves that the computer did not wait for your pick. */
export const PROOF_EXPLANATION =
  'The computer picks before you do, and shows a seal: the SHA-256 of its pick and a random number, the nonce. The round reveals both, so it cannot change its pick unseen.';

const NONCE_DIGITS = 32;
const SHORT_DIGITS = 8;

/** Makes the next pick: the Learner's, or one of some gestures by chance. No parameter can carry the player's coming move. */
export function seal(picker: Learner | readonly Gesture[], random: Random): [Seal, Random] {
  const [nonce, afterNonce] = nextHex(random, NONCE_DIGITS);
  if ('length' in picker) {
    const [index, next] = nextBelow(afterNonce, picker.length);
    return [{ gesture: at(picker, index), nonce }, next];
  }
  const [roll, next] = nextUnit(afterNonce);
  const decision = decide(picker, roll);
  return [{ gesture: decision.gesture, nonce, decision }, next];
}

/** The public fingerprint of a pick: the SHA-256 of `gesture:nonce`. */
export function commitmentOf({ gesture, nonce }: Seal): string {
  return sha256(`${gesture}:${nonce}`);
}

/** The start of a commitment, short enough to note down or to hear. */
export function shortCommitmentOf(sealed: Seal): string {
  return commitmentOf(sealed).slice(0, SHORT_DIGITS);
}

/** The shell command that prints the commitment of a revealed pick. */
export function proofCommandOf({ gesture, nonce }: Seal): string {
  return `printf ${gesture}:${nonce} | sha256sum`;
}
