import { payoff, stepUp } from './ring.ts';
import { modeOf } from './vectors.ts';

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
export interface Row {
  readonly predictions: number[];
  readonly start: number;
  readonly size: number;
}

/** The strength of a prediction that simply names a move. Many counts that all agree come close to 1. */
export const FIRM_STRENGTH = 0.7;

/** Predicts one move, with a strength from 0 to 1. */
export function predictMove({ predictions, start, size }: Row, move: number, strength: number): void {
  for (let index = 0; index < size; index++) {
    predictions[start + index] = strength * ((index === move ? 1 : 0) - 1 / size);
  }
}

/**
 * Predicts each move by its share of the counts, where `counts[n]` is for the move `n` steps above `origin`.
 * `smoothing` is added to the total, so that a few counts make a weak prediction.
 */
export function predictShares(row: Row, counts: readonly number[], origin: number, smoothing: number): void {
  const { predictions, start, size } = row;
  let total = 0;
  for (let steps = 0; steps < size; steps++) total += counts[steps] ?? 0;
  for (let steps = 0; steps < size; steps++) {
    predictions[start + stepUp(origin, steps, size)] =
      ((counts[steps] ?? 0) - total / size) / (total + smoothing);
  }
}

/** Predicts the move with the highest value, where `values[n]` is for the move `n` steps above `origin`. */
export function predictHighest(row: Row, values: readonly number[], origin = 0): void {
  predictExtreme(row, values, origin, 1);
}

/** Like `predictHighest`, for the lowest value. */
export function predictLowest(row: Row, values: readonly number[], origin = 0): void {
  predictExtreme(row, values, origin, -1);
}

/** Moves that tie share the prediction. */
function predictExtreme(row: Row, values: readonly number[], origin: number, sign: 1 | -1): void {
  const { predictions, start, size } = row;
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
    predictions[start + stepUp(origin, steps, size)] = FIRM_STRENGTH * (share - 1 / size);
  }
}

/**
 * A model of a player who second-guesses the computer. Such a player tries every rotation of every
 * predictor as a strategy, keeps the score that each would have made, and follows the best.
 */
export interface Rival {
  /** The share of each score that is kept from one round to the next. */
  readonly decay: number;
  /** A row for each predictor and a column for each rotation. */
  readonly scores: readonly number[];
}

/** One rival remembers for thousands of rounds, and the other for about thirty. */
export const RIVAL_DECAYS: readonly number[] = [0.9999, 0.97];

/** The rivals after a round in which these predictions were made and the computer played this move. */
export function scoreRivals(
  rivals: readonly Rival[],
  predictions: Predictions,
  computer: number,
  size: number,
): Rival[] {
  const gains = gainsOf(predictions, computer, size);
  return rivals.map(({ decay, scores }) => {
    const next = scores.slice();
    for (let cell = 0; cell < next.length; cell++)
      next[cell] = (next[cell] ?? 0) * decay + (gains[cell] ?? 0);
    return { decay, scores: next };
  });
}

/** Predicts the move that the rival would play. The other predictors must have written their rows already. */
export function predictAsRival(row: Row, { scores }: Rival): void {
  const { predictions, size } = row;
  let best = 0;
  let move: number | undefined;
  for (let cell = 0; cell < scores.length; cell++) {
    const score = scores[cell] ?? 0;
    if (score <= best) continue;
    const rotation = cell % size;
    const favourite = modeOf(predictions, cell - rotation, size);
    if (favourite === undefined) continue;
    best = score;
    move = stepUp(favourite, rotation, size);
  }
  if (move !== undefined) predictMove(row, move, FIRM_STRENGTH);
}

/** What every rotation of every predictor's favourite would have earned against the computer's move. */
function gainsOf(predictions: Predictions, computer: number, size: number): number[] {
  // The list goes twice round the ring, so that a move plus a rotation is always an index into it.
  const payoffs: number[] = [];
  for (let move = 0; move < 2 * size; move++) payoffs.push(payoff(move % size, computer, size));
  const gains = predictions.slice();
  for (let start = 0; start < predictions.length; start += size) {
    const favourite = modeOf(predictions, start, size);
    for (let rotation = 0; rotation < size; rotation++) {
      gains[start + rotation] = favourite === undefined ? 0 : (payoffs[favourite + rotation] ?? 0);
    }
  }
  return gains;
}
