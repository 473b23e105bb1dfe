import type { Card } from '../playing-cards/card.ts';
import { DEFAULT_GAME } from './games.ts';
import * as holds from './rank-holds.ts';

export { HAND_SIZE } from './games.ts';
export { compareHolds, type Hold, holdLabel } from './rank-holds.ts';

/** All 32 holds under 9/6 Jacks or Better. */
export function rankHolds(
  hand: readonly Card[],
  deck?: readonly Card[],
  discards?: readonly Card[],
): holds.Hold[] {
  return holds
    .rankHolds(DEFAULT_GAME, hand, deck, discards)
    .map((hold) => ({ ...hold, ways: hold.ways.toReversed() }));
}

/** The lines of 9/6 Jacks or Better that a hold can reach. */
export function outcomesOf(hold: holds.Hold): holds.Outcome[] {
  return holds.outcomesOf(DEFAULT_GAME, { ...hold, ways: hold.ways.toReversed() });
}
