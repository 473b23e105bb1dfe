import { at, range, sum } from '#lib/list.ts';
import { type Card, FULL_DECK, without } from '../playing-cards/card.ts';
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
  /** The average return for one coin. It is one division of whole numbers, so holds that tie are exactly equal. */
  readonly ev: number;
}

/** The cards of a hand whose bits are set in `kept`. */
export function keptCards(hand: readonly Card[], kept: number): Card[] {
  return hand.filter((_, index) => kept & (1 << index));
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
    return { cards, ways, draws, ev: sum(game.pays.map((pay, line) => pay * at(ways, line))) / draws };
  });
  return holds.sort((a, b) => b.ev - a.ev || b.cards.length - a.cards.length);
}

/** The lines that a hold can reach, the lowest first, with the number of draws that end on each. */
export function outcomesOf(game: Game, hold: Hold): (PayLine & { ways: number })[] {
  return hold.ways
    .map((ways, line) => ({ ...payLineAt(game, line), ways }))
    .filter(({ ways }) => ways > 0)
    .reverse();
}
