import type { Leans } from './leans.ts';
import { stepsBetween, stepUp } from './ring.ts';

/**
 * Trust in each predictor, with a row for each and a column for each rotation. Column 0 takes the
 * predictor at its word; column 1 expects the move one step above the one that it points at, and so on.
 */
export type Weights = readonly number[];

/** The support that the weighted predictors give to each move. */
export function blend(weights: Weights, leans: Leans, size: number): number[] {
  const support: number[] = [];
  for (let move = 0; move < size; move++) {
    let total = 0;
    for (let turn = 0; turn < size; turn++) {
      const source = stepsBetween(turn, move, size);
      for (let start = 0; start < leans.length; start += size) {
        total += (weights[start + turn] ?? 0) * (leans[start + source] ?? 0);
      }
    }
    support.push(total);
  }
  return support;
}

/** The part of `blend` for one move that comes from each row. */
export function partsOf(weights: Weights, leans: Leans, move: number, size: number): number[] {
  const parts = leans.slice(0, leans.length / size).fill(0);
  for (let turn = 0; turn < size; turn++) {
    const source = stepsBetween(turn, move, size);
    for (let row = 0, start = 0; row < parts.length; row++, start += size) {
      parts[row] = (parts[row] ?? 0) + (weights[start + turn] ?? 0) * (leans[start + source] ?? 0);
    }
  }
  return parts;
}

/** For each weight, the direction in which it would have made the errors of a forecast smaller. */
export function gradientOf(leans: Leans, errors: readonly number[]): number[] {
  const size = errors.length;
  const gradient = leans.slice().fill(0);
  for (let turn = 0; turn < size; turn++) {
    for (let source = 0; source < size; source++) {
      const error = errors[stepUp(source, turn, size)] ?? 0;
      for (let start = 0; start < leans.length; start += size) {
        gradient[start + turn] = (gradient[start + turn] ?? 0) + error * (leans[start + source] ?? 0);
      }
    }
  }
  return gradient;
}
