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

/** How the opponents play, a sentence each. */
export const OPPONENT_SENTENCES: readonly string[] = OPPONENTS.map(
  (opponent) => `${capitalize(OPPONENT_NAMES[opponent])} ${OPPONENT_STYLES[opponent]}.`,
);

/** The computer's pick for the coming round, made before the player's. */
export interface Seal {
  readonly gesture: Gesture;
  readonly nonce: string;
  /** The Learner's reasoning. A pick restored from the journal has none. */
  readonly decision?: Decision;
}

/** Why a seal proves that the computer did not wait for your pick. */
export const PROOF_EXPLANATION =
  'The computer picks before you do, and shows a seal: the SHA-256 of its pick and a random number, the nonce. Each round reveals both, so you can check that it did not change its pick.';

const NONCE_DIGITS = 32;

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

/**
 * A command that prints the seal of a revealed pick. It uses Node, which every user has, and quotes that mean the
 * same in bash, zsh, fish and PowerShell.
 */
export function checkCommand({ gesture, nonce }: Seal): string {
  return `node -p "crypto.hash('sha256','${gesture}:${nonce}')"`;
}

/** A sentence of the proof, and the code that ends it. */
export interface ProofStep {
  readonly label: string;
  readonly code: string;
}

/** What there is to check: the last round's seal with the command that prints it, and the next seal. */
export function proofSteps(opened: Seal | undefined, sealed: Seal): ProofStep[] {
  const next = { label: 'The next pick is sealed as', code: commitmentOf(sealed) };
  if (!opened) return [next];
  return [
    { label: 'The last pick was sealed as', code: commitmentOf(opened) },
    { label: 'This command works that seal out again:', code: checkCommand(opened) },
    next,
  ];
}
