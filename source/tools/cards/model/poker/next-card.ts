import type { Card } from '../playing-cards/card.ts';
import { CATEGORIES, type Category, evaluate } from './hand-value.ts';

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
