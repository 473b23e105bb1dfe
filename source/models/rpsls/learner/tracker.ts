import type { Leans } from './leans.ts';
import { stepsBetween } from './ring.ts';
import type { Weights } from './weights.ts';

/** How a tracker learns. */
export interface Temper {
  /** How much one round multiplies or divides a predictor's trust. */
  readonly boldness: number;
  /** The part of all trust that is shared out evenly again each round, so that anyone can come back. */
  readonly sharing: number;
}

/** All the trust that a tracker has to give. It puts a sure tracker on the scale of the mixer's log-odds. */
const TRUST = 3;
const SMALLEST_FACTOR = 0.02;

/** Equal trust in every rotation of every predictor. */
export function evenWeights(leans: Leans): Weights {
  return leans.slice().fill(TRUST / leans.length);
}

/**
 * One step of the fixed-share algorithm, which finds the single best predictor within a few rounds and
 * drops it as quickly when the player changes.
 */
export function trainTracker(
  weights: Weights,
  temper: Temper,
  leans: Leans,
  actual: number,
  size: number,
): Weights {
  const { boldness, sharing } = temper;
  const next = weights.slice();
  let total = 0;
  for (let turn = 0; turn < size; turn++) {
    const source = stepsBetween(turn, actual, size);
    for (let start = 0; start < next.length; start += size) {
      const factor = 1 + boldness * (leans[start + source] ?? 0);
      const weight = (weights[start + turn] ?? 0) * Math.max(factor, SMALLEST_FACTOR);
      next[start + turn] = weight;
      total += weight;
    }
  }
  const scale = (TRUST * (1 - sharing)) / total;
  const share = (TRUST * sharing) / next.length;
  for (let cell = 0; cell < next.length; cell++) next[cell] = (next[cell] ?? 0) * scale + share;
  return next;
}
