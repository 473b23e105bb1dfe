import { at } from '#lib/list.ts';
import type { Random } from '#lib/random.ts';
import { type Card, shuffle, without } from './playing-cards/card.ts';
import { type Game, HAND_SIZE } from './poker/games.ts';
import { isSameHold } from './poker/rank-holds.ts';

/** Why a practice hand was dealt: by chance, as an earlier mistake, or by the `close` drill. */
export const ORIGINS = ['fair', 'mistake', 'close'] as const;

/** One of the origins. */
export type Origin = (typeof ORIGINS)[number];

/** One hand of practice, from a deck of its own. */
export interface Deal {
  /** Two copies of Parlor can resume one hand, and both play it. The id lets Stats count it only once. */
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

/** Deals from a fresh shuffle of a game's deck. The hand starts with the `given` cards, if there are any. */
export function dealHand(
  game: Game,
  source: Random,
  origin: Origin,
  given: readonly Card[] = [],
): [Deal, Random] {
  const [rest, random] = shuffle(without(game.deck, given), source);
  const deck = [...given, ...rest];
  const replacements = deck.slice(HAND_SIZE, 2 * HAND_SIZE);
  return [
    { hand: deck.slice(0, HAND_SIZE), replacements, held: [], warned: [], isDrawn: false, origin },
    random,
  ];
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
