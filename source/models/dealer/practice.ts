import { at } from '../../lib/list.ts';
import { memoize } from '../../lib/memo.ts';
import type { Random } from '../../lib/random.ts';
import type { Card } from '../playing-cards/card.ts';
import { FULL_DECK, shuffle, without } from '../playing-cards/deck.ts';
import { compareHolds, HAND_SIZE, type Hold, rankHolds } from '../poker/holds.ts';

/** One deal of practice, from a deck of its own. */
export interface Deal {
  readonly hand: readonly Card[];
  /** The next five cards of the deck. */
  readonly replacements: readonly Card[];
  readonly held: readonly Card[];
  readonly isDrawn: boolean;
}

/** How a choice of holds compares with the best. */
export interface Verdict {
  readonly holds: readonly Hold[];
  readonly chosen: Hold;
  readonly best: Hold;
  /** True for any hold that ties with the best. */
  readonly isBest: boolean;
  /** The expected return given up, for one coin. */
  readonly cost: number;
}

/** Deals five cards from a fresh shuffle. */
export function dealPractice(source: Random): [Deal, Random] {
  const [deck, random] = shuffle(FULL_DECK, source);
  const replacements = deck.slice(HAND_SIZE, 2 * HAND_SIZE);
  return [{ hand: deck.slice(0, HAND_SIZE), replacements, held: [], isDrawn: false }, random];
}

/** Holds the card at an index, or lets it go. */
export function toggleHold(deal: Deal, index: number): Deal {
  const card = at(deal.hand, index);
  return { ...deal, held: deal.held.includes(card) ? without(deal.held, [card]) : [...deal.held, card] };
}

/** The five cards on show: as dealt, or after the draw. */
export function shownCards({ hand, replacements, held, isDrawn }: Deal): readonly Card[] {
  if (!isDrawn) return hand;
  const thrown = without(hand, held);
  return hand.map((card) => (held.includes(card) ? card : at(replacements, thrown.indexOf(card))));
}

/** Judges the holds of a deal by their expected value, whatever the draw brought. */
export const judge: (deal: Deal) => Verdict = memoize(({ hand, held }: Deal) => {
  const holds = rankHolds(hand);
  const place = holds.findIndex(
    ({ cards }) => cards.length === held.length && without(cards, held).length === 0,
  );
  const [chosen, best] = [at(holds, place), at(holds, 0)];
  const isBest = compareHolds(best, chosen) === 0;
  return { holds, chosen, best, isBest, cost: isBest ? 0 : best.ev - chosen.ev };
});
