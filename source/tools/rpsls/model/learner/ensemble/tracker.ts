import type { Predictions } from '../predictors/predictions.ts';
import { stepsBetween } from '../ring.ts';
import type { Weights } from './weights.ts';

/** How a tracker learns. */
export interface TrackerSettings {
  /** How much one round multiplies or divides a weight. */
  readonly learningRate: number;
  /** The part of the total weight that is shared out again each round, so that a discarded predictor can recover. */
  readonly shareRate: number;
}

/** What a tracker's weights add up to. It puts a tracker that has settled on the scale of the mixer's log-odds. */
const TOTAL_WEIGHT = 3;
/** One wrong prediction never takes a weight to zero or below. */
const SMALLEST_FACTOR = 0.02;

/** A tracker's first weights: the total weight, shared out by plausibility. */
export function firstTrackerWeights(plausibility: Weights): Weights {
  const scale = TOTAL_WEIGHT / plausibility.reduce((total, part) => total + part);
  const weights = plausibility.slice();
  for (let cell = 0; cell < weights.length; cell++) weights[cell] = (weights[cell] ?? 0) * scale;
  return weights;
}

/**
 * One step of the fixed-share algorithm, which finds the single best predictor within a few rounds and
 * drops it as quickly when the player changes.
 */
export function trainTracker(
  weights: Weights,
  firstWeights: Weights,
  settings: TrackerSettings,
  predictions: Predictions,
  actual: number,
  size: number,
): Weights {
  const { learningRate, shareRate } = settings;
  const next = weights.slice();
  let total = 0;
  for (let rotation = 0; rotation < size; rotation++) {
    const source = stepsBetween(rotation, actual, size);
    for (let start = 0; start < next.length; start += size) {
      const factor = 1 + learningRate * (predictions[start + source] ?? 0);
      const weight = (weights[start + rotation] ?? 0) * Math.max(factor, SMALLEST_FACTOR);
      next[start + rotation] = weight;
      total += weight;
    }
  }
  const scale = (TOTAL_WEIGHT * (1 - shareRate)) / total;
  for (let cell = 0; cell < next.length; cell++)
    next[cell] = (next[cell] ?? 0) * scale + shareRate * (firstWeights[cell] ?? 0);
  return next;
}
