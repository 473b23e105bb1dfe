import type { Card } from '../playing-cards/card.ts';
import { CATEGORIES, type Category, evaluate } from './hand-value.ts';

/** How many of the cards that could come next lift a hand to a category. */
export interface Improvement {
  readonly category: Category;
  readonly outs: number;
}

/** The better categories that one more card from `pool` can make, the lowest first. */
export function improvements(hand: readonly Card[], pool: readonly Card[]): Improvement[] {
  const results = pool.map((card) => evaluate([...hand, card]).category);
  return CATEGORIES.slice(CATEGORIES.indexOf(evaluate(hand).category) + 1)
    .map((category) => ({ category, outs: results.filter((result) => result === category).length }))
    .filter(({ outs }) => outs > 0);
}
