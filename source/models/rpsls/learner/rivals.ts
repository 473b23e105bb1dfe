import { range } from '../../../lib/list.ts';
import { favouriteOf, type Leans, leanTo, OUTRIGHT, type Row } from './leans.ts';
import { payoff, stepUp } from './ring.ts';

/**
 * A model of a player who second-guesses: one who keeps a score for every rotation of every predictor,
 * played against the computer, and follows the best.
 */
export interface Rival {
  readonly decay: number;
  readonly scores: readonly number[];
}

/** One rival remembers for thousands of rounds, and the other for about thirty. */
export const RIVAL_DECAYS: readonly number[] = [0.9999, 0.97];

/** The rivals after the computer has played a move against these leans. */
export function scoreRivals(rivals: readonly Rival[], leans: Leans, computer: number, size: number): Rival[] {
  const gains = range(size).map((move) => payoff(move, computer, size));
  const next = rivals.map(({ decay, scores }) => ({ decay, scores: scores.slice() }));
  for (let start = 0; start < leans.length - rivals.length * size; start += size) {
    const favourite = favouriteOf(leans, start, size);
    for (const { decay, scores } of next) {
      for (let turn = 0; turn < size; turn++) {
        const gain = favourite === undefined ? 0 : (gains[stepUp(favourite, turn, size)] ?? 0);
        scores[start + turn] = (scores[start + turn] ?? 0) * decay + gain;
      }
    }
  }
  return next;
}

/** Leans to the move that the rival would play, given the predictors' rows above its own. */
export function leanAsRival(row: Row, { scores }: Rival): void {
  const { leans, size } = row;
  let best = 0;
  for (let cell = 0; cell < scores.length; cell++) {
    const score = scores[cell] ?? 0;
    if (score <= best) continue;
    const turn = cell % size;
    const favourite = favouriteOf(leans, cell - turn, size);
    if (favourite === undefined) continue;
    best = score;
    leanTo(row, stepUp(favourite, turn, size), OUTRIGHT);
  }
}
