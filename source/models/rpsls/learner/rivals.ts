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
  const gains = gainsOf(leans, computer, size);
  return rivals.map(({ decay, scores }) => {
    const next = scores.slice();
    for (let cell = 0; cell < next.length; cell++)
      next[cell] = (next[cell] ?? 0) * decay + (gains[cell] ?? 0);
    return { decay, scores: next };
  });
}

/** Leans to the move that the rival would play, given the predictors' rows above its own. */
export function leanAsRival(row: Row, { scores }: Rival): void {
  const { leans, size } = row;
  let best = 0;
  let move: number | undefined;
  for (let cell = 0; cell < scores.length; cell++) {
    const score = scores[cell] ?? 0;
    if (score <= best) continue;
    const turn = cell % size;
    const favourite = favouriteOf(leans, cell - turn, size);
    if (favourite === undefined) continue;
    best = score;
    move = stepUp(favourite, turn, size);
  }
  if (move !== undefined) leanTo(row, move, OUTRIGHT);
}

/** What every rotation of every predictor's favourite would have earned against the computer's move. */
function gainsOf(leans: Leans, computer: number, size: number): number[] {
  // Twice round the ring, so that a rotation needs no wrapping.
  const payoffs: number[] = [];
  for (let move = 0; move < 2 * size; move++) payoffs.push(payoff(move % size, computer, size));
  const gains = leans.slice();
  for (let start = 0; start < leans.length; start += size) {
    const favourite = favouriteOf(leans, start, size);
    for (let turn = 0; turn < size; turn++) {
      gains[start + turn] = favourite === undefined ? 0 : (payoffs[favourite + turn] ?? 0);
    }
  }
  return gains;
}
