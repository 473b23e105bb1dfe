import { at } from '#lib/list.ts';
import { nextBelow, type Random } from '#lib/random.ts';
import { type Card, RANKS, rankOf, SUITS, suitOf } from './card.ts';

/** All 52 cards. */
export const FULL_DECK: readonly Card[] = RANKS.flatMap((rank) =>
  SUITS.map((suit): Card => `${rank}${suit}`),
);

/** The card with a place in `RANKS` and a place in `SUITS`. */
export function cardAt(rank: number, suit: number): Card {
  return at(FULL_DECK, rank * SUITS.length + suit);
}

/** What to sort cards by first. */
export type SortOrder = 'rank' | 'suit';

/** A Fisher-Yates shuffle: every order is equally likely. */
export function shuffle(cards: readonly Card[], source: Random): [Card[], Random] {
  const shuffled = [...cards];
  let random = source;
  for (let last = shuffled.length - 1; last > 0; last--) {
    const [index, next] = nextBelow(random, last + 1);
    [shuffled[last], shuffled[index]] = [at(shuffled, index), at(shuffled, last)];
    random = next;
  }
  return [shuffled, random];
}

/** The cards in rising order. */
export function sortCards(cards: readonly Card[], order: SortOrder): Card[] {
  const [first, second] = order === 'rank' ? [rankOf, suitOf] : [suitOf, rankOf];
  return cards.toSorted((a, b) => first(a) - first(b) || second(a) - second(b));
}

/** The cards that are not among `others`. */
export function without(cards: readonly Card[], others: readonly Card[]): Card[] {
  return cards.filter((card) => !others.includes(card));
}
