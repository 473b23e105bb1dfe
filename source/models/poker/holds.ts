import { at, range, sum } from '../../lib/list.ts';
import { type Card, cardLabel } from '../playing-cards/card.ts';
import { FULL_DECK, without } from '../playing-cards/deck.ts';
import { countDraws } from './count-draws.ts';
import { PAY_TABLE } from './pay-table.ts';
import { profileOf } from './rank-sets.ts';

/** The number of cards in a hand of draw poker. */
export const HAND_SIZE = 5;

/** One choice of cards to keep, with everything that can come of it. */
export interface Hold {
  readonly cards: readonly Card[];
  /** How many draws land on each line of the pay table. */
  readonly ways: readonly number[];
  readonly draws: number;
  /** The coins returned by all the draws together. */
  readonly payout: number;
  /** The average return for one coin. */
  readonly ev: number;
}

/** Positive if the first hold is worth more, and exactly zero for a tie. */
export function compareHolds(first: Hold, second: Hold): number {
  return first.payout * second.draws - second.payout * first.draws;
}

/**
 * All 32 holds of five cards under 9/6 Jacks or Better, the best first. Where a draw outlasts the deck,
 * it goes on into the discards and the cards just thrown, as the dealer does.
 */
export function rankHolds(
  hand: readonly Card[],
  deck: readonly Card[] = without(FULL_DECK, hand),
  discards: readonly Card[] = [],
): Hold[] {
  const pool = profileOf(deck);
  const holds = range(2 ** HAND_SIZE).map((kept): Hold => {
    const cards = hand.filter((_, index) => kept & (1 << index));
    const ways =
      cards.length + deck.length >= HAND_SIZE
        ? countDraws(profileOf(cards), pool)
        : countDraws(profileOf([...cards, ...deck]), profileOf([...discards, ...without(hand, cards)]));
    const draws = sum(ways);
    const payout = sum(ways.map((count, line) => count * at(PAY_TABLE, line).pays));
    return { cards, ways, draws, payout, ev: payout / draws };
  });
  return holds.sort((a, b) => compareHolds(b, a) || b.cards.length - a.cards.length);
}

/** The lines of the pay table that a hold can reach, the lowest first. */
export function outcomesOf(hold: Hold): { name: string; pays: number; ways: number }[] {
  return PAY_TABLE.map((line, index) => ({ ...line, ways: at(hold.ways, index) })).filter(
    ({ ways }) => ways > 0,
  );
}

/** The cards of a hold in a few characters: `K♣ J♣`, or `nothing`. */
export function holdLabel({ cards }: Hold, label: (card: Card) => string = cardLabel): string {
  return cards.map(label).join(' ') || 'nothing';
}
