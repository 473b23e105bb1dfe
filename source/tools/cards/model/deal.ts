import { at } from '#lib/list.ts';
import type { Random } from '#lib/random.ts';
import { type Card, FULL_DECK, shuffle, without } from './playing-cards/card.ts';
import { HAND_SIZE } from './poker/games.ts';

/** Why a practice hand was dealt: by chance, as an earlier mistake, or as a close decision. */
export const ORIGINS = ['fair', 'mistake', 'close'] as const;

/** One of the origins. */
export type Origin = (typeof ORIGINS)[number];

/** One hand of practice, from a deck of its own. */
export interface Deal {
  /** Two copies of Parlor can resume one hand, and both play it. By this it is counted once. */
  readonly id?: string;
  readonly hand: readonly Card[];
  /** The next five cards of the deck. */
  readonly replacements: readonly Card[];
  readonly held: readonly Card[];
  /** The holds that were stopped by a warning. The first is the one that counts. */
  readonly warned: readonly (readonly Card[])[];
  readonly isDrawn: boolean;
  readonly origin: Origin;
}

/** Deals from a fresh shuffle. The hand starts with the `given` cards, if there are any. */
export function dealHand(source: Random, origin: Origin, given: readonly Card[] = []): [Deal, Random] {
  const [rest, random] = shuffle(without(FULL_DECK, given), source);
  const deck = [...given, ...rest];
  const replacements = deck.slice(HAND_SIZE, 2 * HAND_SIZE);
  return [
    { hand: deck.slice(0, HAND_SIZE), replacements, held: [], warned: [], isDrawn: false, origin },
    random,
  ];
}

/** Whether two holds keep the same cards. */
export function isSameHold(first: readonly Card[], second: readonly Card[]): boolean {
  return first.length === second.length && without(first, second).length === 0;
}

/** Whether the cards now held have had their warning, so that a draw goes ahead. */
export function isWarned({ held, warned }: Deal): boolean {
  return warned.some((hold) => isSameHold(hold, held));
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
