import { sum } from '#lib/list.ts';

/**
 * A list of zeros for the hot loops. Pushing `-0` makes V8 store the list as packed doubles from the
 * start, so those loops meet only one kind of array. Copying one is cheaper than allocating a typed array.
 */
export function zeros(length: number): number[] {
  const list: number[] = [];
  while (list.length < length) list.push(-0);
  return list;
}

/** Turns scores on a logarithmic scale into probabilities. */
export function softmax(scores: readonly number[]): number[] {
  const highest = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - highest));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** Each move's error: 1 if it was the move played and otherwise 0, less the chance that it was given. */
export function errorsOf(chances: readonly number[], actual: number): number[] {
  return chances.map((chance, move) => (move === actual ? 1 : 0) - chance);
}

/** The first index of the largest value. */
export function argMax(values: readonly number[]): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) {
    if ((values[index] ?? 0) > (values[best] ?? 0)) best = index;
  }
  return best;
}

/** Draws an index with these chances. `roll` is a random number from 0 up to 1. */
export function draw(chances: readonly number[], roll: number): number {
  let reached = 0;
  for (const [index, chance] of chances.entries()) {
    reached += chance;
    if (roll < reached) return index;
  }
  return argMax(chances);
}
