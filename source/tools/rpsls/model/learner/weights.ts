// The arithmetic of weighing predictions. These loops are most of the time of a move, so their tables are
// flat lists that are indexed directly. A general helper such as `at` sees every kind of array, which makes
// V8 store these numbers as objects and doubles that time.
import { stepsBetween, stepUp } from './ring.ts';
import { zeros } from './vectors.ts';

/** Every prediction for one round, with a row for each predictor and a column for each move. */
export type PredictionTable = readonly number[];

/**
 * A table with a row for each predictor and a column for each rotation. Column 0 weighs the prediction
 * as it is, column 1 weighs it moved one step up the ring, and so on.
 */
export type Weights = readonly number[];

/** What the Learner assumes about a player before it has seen them play. */
export interface Assumptions {
  /** The mixer's first weights. */
  readonly prior: Weights;
  /** Each weight's share of a tracker at the start. They add up to 1. */
  readonly shares: Weights;
  /** How readily the mixer learns each weight, from 0 to 1. */
  readonly plausibility: Weights;
}

/** How a tracker learns. */
export interface TrackerSettings {
  /** How much one round multiplies or divides a weight. */
  readonly learningRate: number;
  /** The part of the total weight that is shared out again each round, so that a discarded predictor can recover. */
  readonly shareRate: number;
}

const BASE_RATE = 0.005;
/** A weight learns faster the further it has moved from the prior, which singles out the few that matter. */
const EXTRA_RATE = 0.3;
/** The share of what the mixer has learned that is kept from one round to the next. */
const RETENTION = 0.999;
/** One wrong prediction never takes a tracker's weight to zero or below. */
const SMALLEST_FACTOR = 0.02;

/** Each move's score: the weighted sum of every rotation of every prediction. */
export function scoreMoves(weights: Weights, predictions: PredictionTable, size: number): number[] {
  const scores = zeros(size);
  for (let rotation = 0; rotation < size; rotation++) {
    for (let source = 1; source < size; source++) {
      let total = 0;
      for (let start = 0; start < weights.length; start += size)
        total += (weights[start + rotation] ?? 0) * (predictions[start + source] ?? 0);
      const move = stepUp(source, rotation, size);
      scores[move] = (scores[move] ?? 0) + total;
      // Every row adds up to zero, so the total for column 0 follows from the others and needs no loop.
      scores[rotation] = (scores[rotation] ?? 0) - total;
    }
  }
  return scores;
}

/** For each weight, the direction in which it would have made the errors of a forecast smaller. */
export function gradientOf(predictions: PredictionTable, errors: readonly number[]): number[] {
  const size = errors.length;
  const gradient = predictions.slice();
  for (let start = 0; start < predictions.length; start += size) {
    for (let rotation = 0; rotation < size; rotation++) {
      let slope = 0;
      for (let source = 0; source < size; source++)
        slope += (errors[stepUp(source, rotation, size)] ?? 0) * (predictions[start + source] ?? 0);
      gradient[start + rotation] = slope;
    }
  }
  return gradient;
}

/** One step of logistic regression, which adds up many weak clues. Unused weights drift back to the prior. */
export function trainMixer(
  weights: Weights,
  { prior, plausibility }: Assumptions,
  predictions: PredictionTable,
  errors: readonly number[],
): Weights {
  const next = gradientOf(predictions, errors);
  for (let cell = 0; cell < next.length; cell++) {
    const start = prior[cell] ?? 0;
    const learned = (weights[cell] ?? 0) - start;
    const rate = BASE_RATE * (plausibility[cell] ?? 0) + EXTRA_RATE * Math.min(1, Math.abs(learned));
    next[cell] = start + learned * RETENTION + rate * (next[cell] ?? 0);
  }
  return next;
}

/**
 * One step of the fixed-share algorithm, which finds the single best predictor within a few rounds and
 * drops it as quickly when the player changes. The weights add up to 1.
 */
export function trainTracker(
  weights: Weights,
  shares: Weights,
  { learningRate, shareRate }: TrackerSettings,
  predictions: PredictionTable,
  actual: number,
  size: number,
): Weights {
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
  const scale = (1 - shareRate) / total;
  for (let cell = 0; cell < next.length; cell++)
    next[cell] = (next[cell] ?? 0) * scale + shareRate * (shares[cell] ?? 0);
  return next;
}
