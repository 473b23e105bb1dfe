import { at } from '#lib/list.ts';
import type { Random } from '#lib/random.ts';
import type { Card } from './playing-cards/card.ts';
import { FULL_DECK, shuffle, without } from './playing-cards/deck.ts';
import { HAND_SIZE } from './poker/games.ts';

/** Why a practice hand was dealt: by chance, as an earlier mistake, or as a close decision. */
export const ORIGINS = ['fair', 'mistake', 'close'] as const;

/** One of the origins. */
export type Origin = (typeof ORIGINS)[number];

/** One hand of practice, from a deck of its own. */
export interface Deal {
  readonly hand: readonly Card[];
  /** The next five cards of the deck. */
  readonly replacements: readonly Card[];
  readonly held: readonly Card[];
  readonly isDrawn: boolean;
  readonly origin: Origin;
}

/** Deals from a fresh shuffle. The hand starts with the `given` cards, if there are any. */
export function dealHand(source: Random, origin: Origin, given: readonly Card[] = []): [Deal, Random] {
  const [rest, random] = shuffle(without(FULL_DECK, given), source);
  const deck = [...given, ...rest];
  const replacements = deck.slice(HAND_SIZE, 2 * HAND_SIZE);
  return [{ hand: deck.slice(0, HAND_SIZE), replacements, held: [], isDrawn: false, origin }, random];
}

/** Holds the card at an index, or lets it go. */
export function toggleHold(deal: Deal, index: number): Deal {
  const card = at(deal.hand, index);
  return { ...deal, held: deal.held.includes(card) ? without(deal.held, [card]) : [...deal.held, card] };
}

/** The hand after the draw. Held cards keep their places. */
export function afterDraw({
  hand,
  held,
  replacements,
}: Pick<Deal, 'hand' | 'held' | 'replacements'>): Card[] {
  const thrown = without(hand, held);
  return hand.map((card) => (held.includes(card) ? card : at(replacements, thrown.indexOf(card))));
}
