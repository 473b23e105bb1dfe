import { at } from '../../lib/list.ts';
import type { Card } from '../playing-cards/card.ts';
import { CATEGORIES, evaluate } from './hand-value.ts';

/** One way for a five-card hand to end, and what it returns for each coin. */
export interface PayLine {
  readonly name: string;
  readonly pays: number;
}

/** The lowest rank of pair that pays. */
export const JACK = 9;

/** The 9/6 Jacks or Better table, line for line with poker's categories. */
export const PAY_TABLE: readonly PayLine[] = [0, 1, 2, 3, 4, 6, 9, 25, 50, 800].map((pays, line) => ({
  name: ['nothing', 'jacks or better'][line] ?? at(CATEGORIES, line),
  pays,
}));

/** The line of the table that five cards land on. */
export function payLineOf(cards: readonly Card[]): PayLine {
  const { category, ranks } = evaluate(cards);
  const isLowPair = category === 'pair' && at(ranks, 0) < JACK;
  return at(PAY_TABLE, isLowPair ? 0 : CATEGORIES.indexOf(category));
}
