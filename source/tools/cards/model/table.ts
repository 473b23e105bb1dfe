import { counted, grouped } from '#lib/format.ts';
import { sum } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
import type { Random } from '#lib/random.ts';
import { fail, mapResult, ok, type Result } from '#lib/result.ts';
import { afterDraw } from './deal.ts';
import {
  type Card,
  FULL_DECK,
  JOKER,
  type SortOrder,
  shuffle,
  sortCards,
  without,
} from './playing-cards/card.ts';
import { ALL_HANDS, CATEGORIES, type Category, HANDS_IN } from './poker/categories.ts';
import { type Game, HAND_SIZE } from './poker/games.ts';
import { evaluate } from './poker/hand-value.ts';
import { type Hold, rankHolds } from './poker/rank-holds.ts';

/** Where the 52 cards are. The random state is part of it, so that an undone shuffle repeats. */
export interface DealerTable {
  /** The next card first. */
  readonly deck: readonly Card[];
  readonly hand: readonly Card[];
  readonly discards: readonly Card[];
  readonly random: Random;
}

/** An empty hand and a freshly shuffled deck. */
export function freshTable(source: Random): DealerTable {
  const [deck, random] = shuffle(FULL_DECK, source);
  return { deck, hand: [], discards: [], random };
}

/** Why `count` cards cannot be drawn, if they cannot. */
export function drawProblem({ deck, discards }: DealerTable, count: number): string | undefined {
  const left = deck.length + discards.length;
  if (left === 0) return 'There is nothing left to draw: all 52 cards are in your hand.';
  return count > left ? `Cannot draw ${count}: only ${counted(left, 'card')} left.` : undefined;
}

/** Draws cards, shuffling the discards back when the deck runs out. */
export function draw(table: DealerTable, count: number): Result<DealerTable> {
  const problem = drawProblem(table, count);
  if (problem) return fail(problem);
  if (count <= table.deck.length) {
    return ok({
      ...table,
      deck: table.deck.slice(count),
      hand: [...table.hand, ...table.deck.slice(0, count)],
    });
  }
  const [reshuffled, random] = shuffle(table.discards, table.random);
  return draw({ deck: [...table.deck, ...reshuffled], hand: table.hand, discards: [], random }, count);
}

/** Why the hand has no card to act on, if it has none. */
export function emptyHandProblem({ hand }: DealerTable): string | undefined {
  return hand.length === 0 ? 'The hand is empty. Draw a card first.' : undefined;
}

/** Discards the card at a position, counted from 1. */
export function discard(table: DealerTable, position: number): Result<DealerTable> {
  const card = table.hand[position - 1];
  if (!card) {
    const size = counted(table.hand.length, 'card');
    return fail(emptyHandProblem(table) ?? `There is no card at position ${position}: the hand has ${size}.`);
  }
  return ok({ ...table, hand: table.hand.toSpliced(position - 1, 1), discards: [...table.discards, card] });
}

/** Discards all but the held cards, and draws as many again into their places. */
export function redraw(table: DealerTable, held: readonly Card[]): Result<DealerTable> {
  const thrown = without(table.hand, held);
  const emptied = { ...table, hand: [], discards: [...table.discards, ...thrown] };
  return mapResult(draw(emptied, thrown.length), (drawn) => ({
    ...drawn,
    hand: afterDraw({ hand: table.hand, held, replacements: drawn.hand }),
  }));
}

/** The order that a single sort key gives next: by rank, then by suit. */
export function nextSortOrder({ hand }: DealerTable): SortOrder {
  const isSortedByRank = hand.length > 1 && sortCards(hand, 'rank').join() === hand.join();
  return isSortedByRank ? 'suit' : 'rank';
}

/** What the next card could make of a hand. */
export interface Odds {
  /** How many cards it could be. */
  readonly pool: number;
  /** How many of those improve the hand. */
  readonly outs: number;
  /** The better categories that it can make, the lowest first, with the cards that make each. */
  readonly improvements: readonly { category: Category; cards: readonly Card[] }[];
}

/** The odds of the next card, among those really left: the deck, or the discards once the deck is empty. */
export const oddsOf: (table: DealerTable) => Odds = memoize(({ hand, deck, discards }: DealerTable) => {
  const pool = deck.length > 0 ? deck : discards;
  const results = pool.map((card) => evaluate([...hand, card]).category);
  const improvements = CATEGORIES.slice(CATEGORIES.indexOf(evaluate(hand).category) + 1)
    .map((category) => ({ category, cards: pool.filter((_, index) => results[index] === category) }))
    .filter(({ cards }) => cards.length > 0);
  return { pool: pool.length, outs: sum(improvements.map(({ cards }) => cards.length)), improvements };
});

/** Why the next card cannot improve the hand, if it cannot. */
export function noOutsText({ pool, outs }: Odds): string | undefined {
  if (pool === 0) return 'No card is left to draw.';
  return outs === 0 ? 'No one card can improve it.' : undefined;
}

/** Why the coach has nothing to say of a hand, if it has nothing. */
export function coachProblem(hand: readonly Card[]): string | undefined {
  return hand.length === HAND_SIZE
    ? undefined
    : `The coach needs five cards, and this hand has ${hand.length}.`;
}

/** The ranked holds of a five-card hand, from the cards really left. */
export function holdsOf(game: Game, { hand, deck, discards }: DealerTable): Hold[] {
  return rankHolds(game, hand, deck, discards);
}

/** What the coach must say of the dealer's own hand, in a game whose deck is not the dealer's. */
export function otherDeckText(game: Game): string | undefined {
  if (!game.deck.includes(JOKER)) return undefined;
  return "The dealer's deck has no joker, so a machine's returns differ. Practice and typed hands have one.";
}

/** How rarely five cards from a full deck make a category: `1 in 694`. */
export function rarityOf(category: Category): string {
  const rarity = ALL_HANDS / HANDS_IN[category];
  return `1 in ${grouped(rarity.toFixed(rarity < 10 ? 1 : 0))}`;
}
