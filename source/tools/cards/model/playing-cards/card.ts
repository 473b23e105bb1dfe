import { at } from '#lib/list.ts';
import { nextBelow, type Random } from '#lib/random.ts';

/** The ranks from lowest to highest. Ten is `T`. */
export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const;

/** The suits: clubs, diamonds, hearts, spades. */
export const SUITS = ['c', 'd', 'h', 's'] as const;

/** The joker, which has no suit. */
export const JOKER = 'Jk';

/** The rank that the joker has to itself. It comes after the last of `RANKS`. */
export const JOKER_RANK: number = RANKS.length;

/** A card as its rank and suit, such as `Qd`, or the joker. */
export type Card = `${(typeof RANKS)[number]}${(typeof SUITS)[number]}` | typeof JOKER;

/** Each rank's name, in the order of `RANKS`. */
export const RANK_NAMES: readonly string[] = '2 3 4 5 6 7 8 9 10 jack queen king ace'.split(' ');

/** Each rank spelled out, in the order of `RANKS`. */
export const RANK_WORDS: readonly string[] =
  'two three four five six seven eight nine ten jack queen king ace'.split(' ');

/** Each suit's name, in the order of `SUITS`. */
export const SUIT_NAMES: readonly string[] = ['clubs', 'diamonds', 'hearts', 'spades'];

const RANK_LETTERS = RANKS.join('');
const SUIT_LETTERS = SUITS.join('');

/** A card's place in `RANKS`: 0 for a two, 12 for an ace, and `JOKER_RANK` for the joker. */
export function rankOf(card: Card): number {
  return card === JOKER ? JOKER_RANK : RANK_LETTERS.indexOf(card.charAt(0));
}

/** A card's place in `SUITS`, or -1 for the joker. */
export function suitOf(card: Card): number {
  return SUIT_LETTERS.indexOf(card.charAt(1));
}

/** Whether a card is a heart or a diamond. */
export function isRed(card: Card): boolean {
  return card.endsWith('h') || card.endsWith('d');
}

/** The index printed in a card's corner: `10`, `Q`. */
export function rankLabel(card: Card): string {
  return card.charAt(0).replace('T', '10');
}

/** A card's suit as its symbol. */
export function suitSymbol(card: Card): string {
  return at('♣♦♥♠', suitOf(card));
}

/** A card in two or three characters: `Q♦`. */
export function cardLabel(card: Card): string {
  return card === JOKER ? JOKER : rankLabel(card) + suitSymbol(card);
}

/** A card in words: `queen of diamonds`. */
export function cardName(card: Card): string {
  if (card === JOKER) return 'joker';
  return `${at(RANK_NAMES, rankOf(card))} of ${at(SUIT_NAMES, suitOf(card))}`;
}

/** A list of cards in words: `[4 of hearts; ace of clubs]`, or `[ ]`. */
export function cardsText(cards: readonly Card[]): string {
  return `[${cards.map(cardName).join('; ') || ' '}]`;
}

/** The 52 cards of an ordinary deck, which has no joker. */
export const FULL_DECK: readonly Card[] = RANKS.flatMap((rank) =>
  SUITS.map((suit): Card => `${rank}${suit}`),
);

/** The card of a rank and a suit, as `rankOf` and `suitOf` give them. The joker's rank ignores the suit. */
export function cardAt(rank: number, suit: number): Card {
  return rank === JOKER_RANK ? JOKER : at(FULL_DECK, rank * SUITS.length + suit);
}

/** What to sort cards by first. */
export type SortOrder = 'rank' | 'suit';

/** A Fisher-Yates shuffle: every order is equally likely. */
export function shuffle(cards: readonly Card[], source: Random): [Card[], Random] {
  const shuffled = [...cards];
  let random = source;
  for (let last = shuffled.length - 1; last > 0; last--) {
    const [index, next] = nextBelow(random, last + 1);
    const picked = at(shuffled, index);
    shuffled[index] = at(shuffled, last);
    shuffled[last] = picked;
    random = next;
  }
  return [shuffled, random];
}

/** The cards in rising order. */
export function sortCards(cards: readonly Card[], order: SortOrder): Card[] {
  return cards.toSorted((a, b) => {
    const byRank = rankOf(a) - rankOf(b);
    const bySuit = suitOf(a) - suitOf(b);
    return order === 'rank' ? byRank || bySuit : bySuit || byRank;
  });
}

/** The cards that are not among `others`. */
export function without(cards: readonly Card[], others: readonly Card[]): Card[] {
  return cards.filter((card) => !others.includes(card));
}
