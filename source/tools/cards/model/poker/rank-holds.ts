import { range, sum } from '#lib/list.ts';
import type { Card } from '../playing-cards/card.ts';
import { FULL_DECK, without } from '../playing-cards/deck.ts';
import { countDraws } from './count-draws.ts';
import { type Game, HAND_SIZE } from './games.ts';
import { type PayLine, payLineAt } from './pay-lines.ts';
import { type Profile, profileOf } from './rank-sets.ts';

/** The number of ways to hold some of five cards. Each is a number below this, with a bit for each card kept. */
export const HOLD_COUNT: number = 2 ** HAND_SIZE;

/** One choice of cards to keep, with everything that can come of it. */
export interface Hold {
  readonly cards: readonly Card[];
  /** How many draws land on each line of the game, and last, on nothing. */
  readonly ways: readonly number[];
  readonly draws: number;
  /** The average return for one coin. */
  readonly ev: number;
}

/** A line that a hold can end on, with the number of draws that do. */
export interface HoldOutcome extends PayLine {
  readonly ways: number;
}

/** The cards of a hand whose bits are set in `kept`. */
export function keptCards(hand: readonly Card[], kept: number): Card[] {
  return hand.filter((_, index) => kept & (1 << index));
}

/** The coins returned by all the draws together, from the number that land on each line. */
export function payoutOf({ pays }: Game, ways: readonly number[]): number {
  return pays.reduce((total, pay, line) => total + pay * (ways[line] ?? 0), 0);
}

/** Positive if the first hold is worth more, and exactly zero for a tie. */
export function compareHolds(first: Hold, second: Hold): number {
  // Each is one division of exact whole numbers, so equal fractions give equal doubles.
  return first.ev - second.ev;
}

/**
 * All 32 holds of five cards, the best first, and among equals the one that keeps most. Where a draw
 * outlasts the deck, it goes on into the discards and the cards just thrown, as the dealer does.
 */
export function rankHolds(
  game: Game,
  hand: readonly Card[],
  deck: readonly Card[] = without(FULL_DECK, hand),
  discards: readonly Card[] = [],
): Hold[] {
  const profile = (cards: readonly Card[]): Profile => profileOf(cards, game.wildRanks);
  const pool = profile(deck);
  const holds = range(HOLD_COUNT).map((kept): Hold => {
    const cards = keptCards(hand, kept);
    const ways =
      cards.length + deck.length >= HAND_SIZE
        ? countDraws(game, profile(cards), pool)
        : countDraws(game, profile([...cards, ...deck]), profile([...discards, ...without(hand, cards)]));
    const draws = sum(ways);
    return { cards, ways, draws, ev: payoutOf(game, ways) / draws };
  });
  return holds.sort((a, b) => compareHolds(b, a) || b.cards.length - a.cards.length);
}

/** The lines that a hold can reach, the lowest first. */
export function outcomesOf(game: Game, hold: Hold): HoldOutcome[] {
  return hold.ways
    .map((ways, line) => ({ ...payLineAt(game, line), ways }))
    .filter(({ ways }) => ways > 0)
    .reverse();
}
