import { stepUp } from '../ring.ts';

/**
 * A table with a row for each predictor and a column for each move, which holds how much likelier than
 * chance the predictor thinks that move. A row adds up to zero, and is all zeros when it has no opinion.
 *
 * The table is one flat list, because it is filled and read hundreds of times a round. Index it and the
 * weights directly. A general helper such as `at` sees every kind of array, which makes V8 store these
 * numbers as objects and doubles the time of a move.
 */
export type Predictions = readonly number[];

/** The place in the table where one predictor writes: `size` cells from `start`. */
export interface Slot {
  readonly predictions: number[];
  readonly start: number;
  readonly size: number;
}

/** The strength of a prediction that simply names a move. Many counts that all agree come close to 1. */
export const FIRM = 0.7;

/** Predicts one move, with a strength from 0 to 1. */
export function predictMove({ predictions, start, size }: Slot, move: number, strength: number): void {
  for (let index = 0; index < size; index++) {
    predictions[start + index] = strength * ((index === move ? 1 : 0) - 1 / size);
  }
}

/**
 * Predicts each move by its share of the counts, where `counts[n]` is for the move `n` steps above `origin`.
 * `smoothing` is added to the total, so that a few counts make a weak prediction.
 */
export function predictShares(
  slot: Slot,
  counts: readonly number[],
  origin: number,
  smoothing: number,
): void {
  const { predictions, start, size } = slot;
  let total = 0;
  for (let steps = 0; steps < size; steps++) total += counts[steps] ?? 0;
  for (let steps = 0; steps < size; steps++) {
    predictions[start + stepUp(origin, steps, size)] =
      ((counts[steps] ?? 0) - total / size) / (total + smoothing);
  }
}

/** Predicts the move with the highest value, where `values[n]` is for the move `n` steps above `origin`. */
export function predictHighest(slot: Slot, values: readonly number[], origin = 0): void {
  predictExtreme(slot, values, origin, 1);
}

/** Like `predictHighest`, for the lowest value. */
export function predictLowest(slot: Slot, values: readonly number[], origin = 0): void {
  predictExtreme(slot, values, origin, -1);
}

/** Moves that tie share the prediction. */
function predictExtreme(slot: Slot, values: readonly number[], origin: number, sign: 1 | -1): void {
  const { predictions, start, size } = slot;
  let top = Number.NEGATIVE_INFINITY;
  let ties = 0;
  for (let steps = 0; steps < size; steps++) {
    const value = sign * (values[steps] ?? 0);
    if (value > top) {
      top = value;
      ties = 0;
    }
    if (value === top) ties++;
  }
  for (let steps = 0; steps < size; steps++) {
    const share = sign * (values[steps] ?? 0) === top ? 1 / ties : 0;
    predictions[start + stepUp(origin, steps, size)] = FIRM * (share - 1 / size);
  }
}
