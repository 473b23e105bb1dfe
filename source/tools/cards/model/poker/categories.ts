import { choose } from './choose.ts';

/** Poker's categories, from lowest to highest. */
export const CATEGORIES = [
  'high card',
  'pair',
  'two pair',
  'three of a kind',
  'straight',
  'flush',
  'full house',
  'four of a kind',
  'straight flush',
  'royal flush',
] as const;

/** A kind of poker hand. */
export type Category = (typeof CATEGORIES)[number];

/** Poker's categories, and the one that takes a wild card to make. */
export type WildCategory = Category | 'five of a kind';

// Five different ranks are one of ten runs or not, and their suits are all alike or not.
const RUNS = 10;
const NOT_RUNS = choose(13, 5) - RUNS;
const MIXED_SUITS = 4 ** 5 - 4;

/** How many five-card hands a full deck holds. */
export const ALL_HANDS: number = choose(52, 5);

/** How many of them are in each category: the ways to choose the ranks, times the ways to choose their suits. */
export const HANDS_IN: Readonly<Record<Category, number>> = {
  'high card': NOT_RUNS * MIXED_SUITS,
  pair: 13 * choose(12, 3) * choose(4, 2) * 4 ** 3,
  'two pair': choose(13, 2) * 11 * choose(4, 2) ** 2 * 4,
  'three of a kind': 13 * choose(12, 2) * choose(4, 3) * 4 ** 2,
  straight: RUNS * MIXED_SUITS,
  flush: NOT_RUNS * 4,
  'full house': 13 * 12 * choose(4, 3) * choose(4, 2),
  'four of a kind': 13 * 12 * 4,
  'straight flush': (RUNS - 1) * 4,
  'royal flush': 4,
};
