import { gestureName } from '../rules.ts';
import type { Decision } from './learner.ts';

/** One sentence on what the learner expected and why. */
export function explain({ expected }: Decision): string {
  return expected ? `It expected ${gestureName(expected)}: you picked it twice running.` : 'It was guessing.';
}
