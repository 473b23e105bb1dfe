import { stepUp } from './ring.ts';
import { zeros } from './vectors.ts';

/**
 * One predictor's opinion: how much likelier than chance it thinks each move, which adds up to zero. It is
 * undefined when the predictor has none.
 */
export type Prediction = readonly number[] | undefined;

/** The strength of a prediction that simply names a move. Many counts that all agree come close to 1. */
export const FIRM = 0.7;

/** Predicts one move, with a strength of at most 1. */
export function predictMove(move: number, strength: number, size: number): Prediction {
  const prediction = zeros(size);
  for (let index = 0; index < size; index++)
    prediction[index] = strength * ((index === move ? 1 : 0) - 1 / size);
  return prediction;
}

/**
 * Predicts each move by its share of the counts, where `counts[n]` is for the move `n` steps above `origin`.
 * `smoothing` is added to the total, so that a few counts make a weak prediction.
 */
export function predictShares(counts: readonly number[], origin: number, smoothing: number): Prediction {
  const size = counts.length;
  const prediction = counts.slice();
  let total = 0;
  for (let steps = 0; steps < size; steps++) total += counts[steps] ?? 0;
  for (let steps = 0; steps < size; steps++)
    prediction[stepUp(origin, steps, size)] = ((counts[steps] ?? 0) - total / size) / (total + smoothing);
  return prediction;
}

/** Predicts the move with the highest value, measured from `origin` likewise. Moves that tie share the prediction. */
export function predictHighest(values: readonly number[], origin = 0): Prediction {
  const size = values.length;
  const prediction = values.slice();
  let top = Number.NEGATIVE_INFINITY;
  let ties = 0;
  for (let steps = 0; steps < size; steps++) top = Math.max(top, values[steps] ?? 0);
  for (let steps = 0; steps < size; steps++) if (values[steps] === top) ties++;
  for (let steps = 0; steps < size; steps++)
    prediction[stepUp(origin, steps, size)] = FIRM * ((values[steps] === top ? 1 / ties : 0) - 1 / size);
  return prediction;
}

/** Predicts the move that has been counted least. */
export function predictRarest(counts: readonly number[], origin: number): Prediction {
  const negated = counts.slice();
  for (let steps = 0; steps < counts.length; steps++) negated[steps] = -(counts[steps] ?? 0);
  return predictHighest(negated, origin);
}
