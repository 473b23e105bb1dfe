import { favouriteOf } from '../probability.ts';
import { payoff, stepUp } from '../ring.ts';
import { FIRM, type Predictions, predictMove, type Slot } from './predictions.ts';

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
export function predictAsRival(slot: Slot, { scores }: Rival): void {
  const { predictions, size } = slot;
  let best = 0;
  let move: number | undefined;
  for (let cell = 0; cell < scores.length; cell++) {
    const score = scores[cell] ?? 0;
    if (score <= best) continue;
    const rotation = cell % size;
    const favourite = favouriteOf(predictions, cell - rotation, size);
    if (favourite === undefined) continue;
    best = score;
    move = stepUp(favourite, rotation, size);
  }
  if (move !== undefined) predictMove(slot, move, FIRM);
}

/** What every rotation of every predictor's favourite would have earned against the computer's move. */
function gainsOf(predictions: Predictions, computer: number, size: number): number[] {
  // The list goes twice round the ring, so that a move plus a rotation is always an index into it.
  const payoffs: number[] = [];
  for (let move = 0; move < 2 * size; move++) payoffs.push(payoff(move % size, computer, size));
  const gains = predictions.slice();
  for (let start = 0; start < predictions.length; start += size) {
    const favourite = favouriteOf(predictions, start, size);
    for (let rotation = 0; rotation < size; rotation++) {
      gains[start + rotation] = favourite === undefined ? 0 : (payoffs[favourite + rotation] ?? 0);
    }
  }
  return gains;
}
