import { at } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { type Card, RANK_WORDS } from '../playing-cards/card.ts';
import { ACE, highest, profileOf, type RankSet, straightTop } from './rank-sets.ts';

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

/** The best poker hand in some cards. */
export interface HandValue<Kind = Category> {
  readonly category: Kind;
  /** The ranks that order hands of this category, the deciding one first. */
  readonly ranks: readonly number[];
}

/** The ranks of which there are at least so many cards. */
export function ranksWith(counts: readonly number[], least: number): RankSet {
  return counts.reduce((ranks, count, rank) => (count >= least ? ranks | (1 << rank) : ranks), 0);
}

/** The best five of any number of cards, or what there is of fewer. */
export function evaluate(cards: readonly Card[]): HandValue {
  const { counts, suits, ranks } = profileOf(cards);
  const withKickers = (category: Category, made: number[], kickers: number): HandValue => {
    const rest = made.reduce((others, rank) => others & ~(1 << rank), ranks);
    return { category, ranks: [...made, ...highest(rest, kickers)] };
  };

  const flushes = suits.filter((suit) => highest(suit, 5).length === 5);
  const suitedTop = Math.max(-1, ...flushes.map(straightTop));
  if (suitedTop >= 0)
    return { category: suitedTop === ACE ? 'royal flush' : 'straight flush', ranks: [suitedTop] };

  const quads = highest(ranksWith(counts, 4), 1);
  if (quads.length > 0) return withKickers('four of a kind', quads, 1);

  const [trips] = highest(ranksWith(counts, 3), 1);
  const pairs = highest(ranksWith(counts, 2), 2);
  const otherPair = pairs.find((rank) => rank !== trips);
  if (trips !== undefined && otherPair !== undefined)
    return { category: 'full house', ranks: [trips, otherPair] };

  // As bits, the greater set of ranks is the better flush.
  if (flushes.length > 0) return { category: 'flush', ranks: highest(Math.max(...flushes), 5) };
  const top = straightTop(ranks);
  if (top >= 0) return { category: 'straight', ranks: [top] };
  if (trips !== undefined) return withKickers('three of a kind', [trips], 2);
  if (pairs.length === 2) return withKickers('two pair', pairs, 1);
  return pairs.length === 1 ? withKickers('pair', pairs, 3) : withKickers('high card', [], 5);
}

/** A hand of one card or more as poker names it: `Full house, kings over twos`. */
export function handName({ category, ranks }: HandValue<WildCategory>): string {
  const one = (place: number): string => at(RANK_WORDS, at(ranks, place));
  const many = (place: number): string => `${one(place)}${one(place) === 'six' ? 'es' : 's'}`;
  const title = capitalize(category);
  switch (category) {
    case 'high card':
      return `${title}, ${one(0)}`;
    case 'pair':
      return `${title} of ${many(0)}`;
    case 'two pair':
      return `${title}, ${many(0)} and ${many(1)}`;
    case 'three of a kind':
    case 'four of a kind':
    case 'five of a kind':
      return `${title}, ${many(0)}`;
    case 'full house':
      return `${title}, ${many(0)} over ${many(1)}`;
    case 'royal flush':
      return title;
    default:
      return `${title}, ${one(0)} high`;
  }
}

/** The cards that could come next and would lift a hand to a category. */
export interface Improvement {
  readonly category: Category;
  readonly cards: readonly Card[];
}

/** The better categories that one more card from `pool` can make, the lowest first. */
export function improvements(hand: readonly Card[], pool: readonly Card[]): Improvement[] {
  const results = pool.map((card) => evaluate([...hand, card]).category);
  return CATEGORIES.slice(CATEGORIES.indexOf(evaluate(hand).category) + 1)
    .map((category) => ({ category, cards: pool.filter((_, index) => results[index] === category) }))
    .filter(({ cards }) => cards.length > 0);
}
