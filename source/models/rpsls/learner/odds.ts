import { sum } from '../../../lib/list.ts';

/** Turns scores on a logarithmic scale into probabilities. */
export function softmax(scores: readonly number[]): number[] {
  const highest = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - highest));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** How far each probability fell short of what happened. */
export function errorsOf(odds: readonly number[], actual: number): number[] {
  return odds.map((chance, move) => (move === actual ? 1 : 0) - chance);
}

/** The first index of the largest value. */
export function largest(values: readonly number[]): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) {
    if ((values[index] ?? 0) > (values[best] ?? 0)) best = index;
  }
  return best;
}

/** The index on which a roll, from 0 up to 1, falls. */
export function draw(odds: readonly number[], roll: number): number {
  let reached = 0;
  for (const [index, chance] of odds.entries()) {
    reached += chance;
    if (roll < reached) return index;
  }
  return largest(odds);
}
