import { zeros } from '../zeros.ts';
import type { RoundLog, Track } from './round-log.ts';

/** Rounds that weigh less than this seldom change a prediction, and are left out for speed. */
const SMALLEST_WEIGHT = 0.03;

/** For each of these lengths, in rising order, the counts of the computer's moves over that many rounds. */
export function windowCounts({ computer }: RoundLog, lengths: readonly number[], size: number): number[][] {
  const counts = zeros(size);
  let age = 0;
  return lengths.map((length) => {
    for (; age < length && age < computer.length; age++) {
      const move = computer.charCodeAt(age);
      counts[move] = (counts[move] ?? 0) + 1;
    }
    return counts.slice();
  });
}

/**
 * For each order from 0 to `depth`, the counts of the computer's moves that followed the present context
 * on a track. A round's weight is multiplied by `decay` for every round played since, whatever its context.
 */
export function agedCounts(
  log: RoundLog,
  track: Track,
  depth: number,
  decay: number,
  size: number,
): number[][] {
  const context = log[track];
  const tables: number[][] = [];
  while (tables.length <= depth) tables.push(zeros(size));
  const span = Math.min(context.length, Math.ceil(Math.log(SMALLEST_WEIGHT) / Math.log(decay)));
  for (let age = 0, weight = 1; age < span; age++, weight *= decay) {
    const move = log.computer.charCodeAt(age);
    for (let order = 0; order <= depth && age + order < context.length; order++) {
      if (order > 0 && context.charCodeAt(age + order) !== context.charCodeAt(order - 1)) break;
      const counts = tables[order] ?? [];
      counts[move] = (counts[move] ?? 0) + weight;
    }
  }
  return tables;
}
