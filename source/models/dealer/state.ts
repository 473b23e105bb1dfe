import { memoize } from '../../lib/memo.ts';
import type { Random } from '../../lib/random.ts';
import { type SortOrder, sortCards } from '../playing-cards/deck.ts';
import { HAND_SIZE, type Hold, rankHolds } from '../poker/holds.ts';
import { type Improvement, improvements } from '../poker/next-card.ts';
import type { Deal } from './practice.ts';
import { nextCardPool, type Table } from './table.ts';

/** The Cards tool: the plain dealer, with the coach and practice beside it. */
export interface Dealer {
  readonly table: Table;
  /** Earlier tables, for undo; the latest last. */
  readonly past: readonly Table[];
  /** An index into the hand. */
  readonly selected: number;
  /** The digits of a position typed so far. */
  readonly typed: string;
  readonly isCoaching: boolean;
  /** Which of the ranked holds the coach shows in detail. */
  readonly coached: number;
  readonly isPractising: boolean;
  readonly deal: Deal | undefined;
  /** An index into the practice hand. */
  readonly cursor: number;
  /** Apart from the table's, so that practising never changes the dealer's cards. */
  readonly practiceRandom: Random;
}

/** Why there is nothing to undo, if there is nothing. */
export function undoProblem({ past }: Dealer): string | undefined {
  return past.length === 0 ? 'There is nothing to undo.' : undefined;
}

/** Why the coach cannot be opened, if it cannot. */
export function coachProblem({ table, isCoaching }: Dealer): string | undefined {
  const size = table.hand.length;
  return isCoaching || size === HAND_SIZE ? undefined : `The coach needs five cards, and you hold ${size}.`;
}

/** The ranked holds of a five-card hand, from the cards really left. */
export const holdsOf: (table: Table) => Hold[] = memoize(({ hand, deck, discards }: Table) =>
  rankHolds(hand, deck, discards),
);

/** What the next card could make of the hand, from the cards really left. */
export const improvementsOf: (table: Table) => Improvement[] = memoize((table: Table) =>
  improvements(table.hand, nextCardPool(table)),
);

/** The order that a single sort key gives next: by rank, then by suit. */
export function nextSortOrder({ hand }: Table): SortOrder {
  return hand.length > 1 && sortCards(hand, 'rank').join() === hand.join() ? 'suit' : 'rank';
}
