import type { Predictions } from '../predictors/predictions.ts';
import { stepsBetween, stepUp } from '../ring.ts';
import { zeros } from '../zeros.ts';

/**
 * A table with a row for each predictor and a column for each rotation. Column 0 weighs the prediction
 * as it is, column 1 weighs it moved one step up the ring, and so on.
 */
export type Weights = readonly number[];

/** Each move's score: the weighted sum of every rotation of every prediction. */
export function scoreMoves(weights: Weights, predictions: Predictions, size: number): number[] {
  const scores = zeros(size);
  for (let rotation = 0; rotation < size; rotation++) {
    for (let source = 1; source < size; source++) {
      let total = 0;
      for (let start = 0; start < predictions.length; start += size) {
        total += (weights[start + rotation] ?? 0) * (predictions[start + source] ?? 0);
      }
      const move = stepUp(source, rotation, size);
      scores[move] = (scores[move] ?? 0) + total;
      // Every row adds up to zero, so the total for column 0 follows from the others and needs no loop.
      scores[rotation] = (scores[rotation] ?? 0) - total;
    }
  }
  return scores;
}

/** What each predictor contributes to one move's score. */
export function contributionsTo(
  weights: Weights,
  predictions: Predictions,
  move: number,
  size: number,
): number[] {
  const contributions = predictions.slice(0, predictions.length / size).fill(0);
  for (let rotation = 0; rotation < size; rotation++) {
    const source = stepsBetween(rotation, move, size);
    for (let row = 0, start = 0; row < contributions.length; row++, start += size) {
      contributions[row] =
        (contributions[row] ?? 0) + (weights[start + rotation] ?? 0) * (predictions[start + source] ?? 0);
    }
  }
  return contributions;
}

/** For each weight, the direction in which it would have made the errors of a forecast smaller. */
export function gradientOf(predictions: Predictions, errors: readonly number[]): number[] {
  const size = errors.length;
  const gradient = predictions.slice().fill(0);
  for (let rotation = 0; rotation < size; rotation++) {
    for (let source = 0; source < size; source++) {
      const error = errors[stepUp(source, rotation, size)] ?? 0;
      for (let start = 0; start < predictions.length; start += size) {
        gradient[start + rotation] =
          (gradient[start + rotation] ?? 0) + error * (predictions[start + source] ?? 0);
      }
    }
  }
  return gradient;
}
