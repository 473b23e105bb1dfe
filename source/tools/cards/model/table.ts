import { counted } from '#lib/format.ts';
import type { Random } from '#lib/random.ts';
import { fail, mapResult, ok, type Result } from '#lib/result.ts';
import { afterDraw } from './deal.ts';
import type { Card } from './playing-cards/card.ts';
import { FULL_DECK, type SortOrder, shuffle, sortCards, without } from './playing-cards/deck.ts';

/** Where the 52 cards are. The random state is part of it, so that an undone shuffle repeats. */
export interface Table {
  /** The next card first. */
  readonly deck: readonly Card[];
  readonly hand: readonly Card[];
  readonly discards: readonly Card[];
  readonly random: Random;
}

/** An empty hand and a freshly shuffled deck. */
export function freshTable(source: Random): Table {
  const [deck, random] = shuffle(FULL_DECK, source);
  return { deck, hand: [], discards: [], random };
}

/** Why `count` cards cannot be drawn, if they cannot. */
export function drawProblem({ deck, discards }: Table, count: number): string | undefined {
  const left = deck.length + discards.length;
  if (left === 0) return 'There is nothing left to draw: all 52 cards are in your hand.';
  return count > left ? `Cannot draw ${count}: only ${counted(left, 'card')} left.` : undefined;
}

/** Draws cards, shuffling the discards back when the deck runs out. */
export function draw(table: Table, count: number): Result<Table> {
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
export function emptyHandProblem({ hand }: Table): string | undefined {
  return hand.length === 0 ? 'The hand is empty. Draw a card first.' : undefined;
}

/** Discards the card at a position, counted from 1. */
export function discard(table: Table, position: number): Result<Table> {
  const card = table.hand[position - 1];
  if (!card) {
    const size = counted(table.hand.length, 'card');
    return fail(emptyHandProblem(table) ?? `There is no card at position ${position}: the hand has ${size}.`);
  }
  return ok({ ...table, hand: table.hand.toSpliced(position - 1, 1), discards: [...table.discards, card] });
}

/** Discards all but the held cards, and draws as many again into their places. */
export function redraw(table: Table, held: readonly Card[]): Result<Table> {
  const thrown = without(table.hand, held);
  const emptied = { ...table, hand: [], discards: [...table.discards, ...thrown] };
  return mapResult(draw(emptied, thrown.length), (drawn) => ({
    ...drawn,
    hand: afterDraw({ hand: table.hand, held, replacements: drawn.hand }),
  }));
}

/** The order that a single sort key gives next: by rank, then by suit. */
export function nextSortOrder({ hand }: Table): SortOrder {
  return hand.length > 1 && sortCards(hand, 'rank').join() === hand.join() ? 'suit' : 'rank';
}
