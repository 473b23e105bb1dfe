import { grouped } from '#lib/format.ts';
import { sum } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
import { ALL_HANDS, HANDS_IN } from './poker/frequencies.ts';
import { type Game, HAND_SIZE } from './poker/games.ts';
import type { Category } from './poker/hand-value.ts';
import { type Improvement, improvements } from './poker/hand-value.ts';
import { type Hold, rankHolds } from './poker/rank-holds.ts';
import type { Table } from './table.ts';

/** What the next card could make of a hand. */
export interface Odds {
  /** How many cards it could be. */
  readonly pool: number;
  /** How many of those improve the hand. */
  readonly outs: number;
  readonly improvements: readonly Improvement[];
}

/** The odds of the next card, among those really left: the deck, or the discards once the deck is empty. */
export const oddsOf: (table: Table) => Odds = memoize(({ hand, deck, discards }: Table) => {
  const pool = deck.length > 0 ? deck : discards;
  const better = improvements(hand, pool);
  return { pool: pool.length, outs: sum(better.map(({ cards }) => cards.length)), improvements: better };
});

/** Why the next card cannot improve the hand, if it cannot. */
export function noOutsText({ pool, outs }: Odds): string | undefined {
  if (pool === 0) return 'No card is left to draw.';
  return outs === 0 ? 'No one card can improve it.' : undefined;
}

/** Why the coach has nothing to say of a table, if it has nothing. */
export function coachProblem({ hand }: Table): string | undefined {
  return hand.length === HAND_SIZE ? undefined : `The coach needs five cards, and you hold ${hand.length}.`;
}

const holdsByTable = memoize(({ hand, deck, discards }: Table) =>
  memoize((game: Game) => rankHolds(game, hand, deck, discards)),
);

/** The ranked holds of a five-card hand, from the cards really left. */
export function holdsOf(game: Game, table: Table): readonly Hold[] {
  return holdsByTable(table)(game);
}

/** How rarely five cards from a full deck make a category: `1 in 694`. */
export function rarityOf(category: Category): string {
  const rarity = ALL_HANDS / HANDS_IN[category];
  return `1 in ${grouped(rarity.toFixed(rarity < 10 ? 1 : 0))}`;
}
