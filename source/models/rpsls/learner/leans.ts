import { stepUp } from './ring.ts';

/**
 * One row for each predictor and one column for each move: how much likelier than chance the predictor
 * thinks that move. A row adds up to zero, and is all zeros when the predictor has nothing to say.
 * These loops run hundreds of times a round, so they fill one flat list and allocate nothing.
 * Index leans and weights directly: a helper that meets every kind of list, such as `at`, makes V8 box
 * their numbers, and their copies inherit that, which doubles the time of a move.
 */
export type Leans = readonly number[];

/** The row that a predictor fills in. */
export interface Row {
  readonly leans: number[];
  readonly start: number;
  readonly size: number;
}

/** The strength of an outright choice, beside counts that have never had an exception, at 1. */
export const OUTRIGHT = 0.7;

/** Leans towards one move. */
export function leanTo({ leans, start, size }: Row, move: number, strength: number): void {
  for (let index = 0; index < size; index++) {
    leans[start + index] = strength * ((index === move ? 1 : 0) - 1 / size);
  }
}

/** Leans in proportion to counts of steps above `origin`, held back by `doubt` imagined rounds. */
export function leanByShare(row: Row, counts: readonly number[], origin: number, doubt: number): void {
  const { leans, start, size } = row;
  let total = 0;
  for (let steps = 0; steps < size; steps++) total += counts[steps] ?? 0;
  for (let steps = 0; steps < size; steps++) {
    leans[start + stepUp(origin, steps, size)] = ((counts[steps] ?? 0) - total / size) / (total + doubt);
  }
}

/** Leans outright to the steps above `origin` with the highest value, or with a `sign` of -1 the lowest. */
export function leanToTop(row: Row, values: readonly number[], origin: number, sign = 1): void {
  const { leans, start, size } = row;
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
    leans[start + stepUp(origin, steps, size)] = OUTRIGHT * (share - 1 / size);
  }
}

/** The move that a row leans to most, or undefined when it leans to none. */
export function favouriteOf(leans: Leans, start: number, size: number): number | undefined {
  let favourite: number | undefined;
  let most = 0;
  for (let move = 0; move < size; move++) {
    const lean = leans[start + move] ?? 0;
    if (lean > most) {
      most = lean;
      favourite = move;
    }
  }
  return favourite;
}
