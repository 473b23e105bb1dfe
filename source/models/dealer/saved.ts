import * as v from 'valibot';
import { type Random, randomStream } from '../../lib/random.ts';
import { countSchema } from '../model.ts';
import type { Card } from '../playing-cards/card.ts';
import { FULL_DECK, without } from '../playing-cards/deck.ts';
import { HAND_SIZE } from '../poker/holds.ts';
import type { Dealer } from './state.ts';
import { freshTable } from './table.ts';

const cardsSchema = v.pipe(v.string(), v.regex(/^([2-9TJQKA][cdhs])*$/));

function decode(cards: string): Card[] {
  return (cards.match(/../g) ?? []) as Card[];
}

function hasExactly(count: number, cards: string): boolean {
  return cards.length === 2 * count && new Set(decode(cards)).size === count;
}

const dealSchema = v.pipe(
  v.object({ hand: cardsSchema, replacements: cardsSchema, held: cardsSchema, isDrawn: v.boolean() }),
  v.check(
    ({ hand, replacements, held }) =>
      hasExactly(HAND_SIZE, hand) &&
      hasExactly(2 * HAND_SIZE, hand + replacements) &&
      hasExactly(HAND_SIZE, without(decode(hand), decode(held)).join('') + held),
  ),
);

/** Checks a `cards` record. */
export const savedDealerSchema = v.pipe(
  v.object({
    deck: cardsSchema,
    hand: cardsSchema,
    discards: cardsSchema,
    isPractising: v.boolean(),
    deal: v.optional(dealSchema),
    drew: v.optional(countSchema),
    practised: v.optional(
      v.object({ isBest: v.boolean(), cost: v.pipe(v.number(), v.finite(), v.minValue(0)) }),
    ),
  }),
  v.check(({ deck, hand, discards }) => hasExactly(FULL_DECK.length, deck + hand + discards)),
  v.check(({ isPractising, deal }) => !isPractising || deal !== undefined),
);

/** The dealer as the journal holds it. `drew` and `practised` are the results that led here. */
export type SavedDealer = v.InferOutput<typeof savedDealerSchema>;

/** The record of a dealer. */
export function saveDealer({ table, isPractising, deal }: Dealer): SavedDealer {
  return {
    deck: table.deck.join(''),
    hand: table.hand.join(''),
    discards: table.discards.join(''),
    isPractising,
    deal: deal && {
      hand: deal.hand.join(''),
      replacements: deal.replacements.join(''),
      held: deal.held.join(''),
      isDrawn: deal.isDrawn,
    },
  };
}

/** The dealer that a record describes, or a fresh one. */
export function startDealer(random: Random, saved?: SavedDealer): Dealer {
  const deal = saved?.deal;
  return {
    table: saved
      ? { deck: decode(saved.deck), hand: decode(saved.hand), discards: decode(saved.discards), random }
      : freshTable(random),
    past: [],
    selected: 0,
    typed: '',
    isCoaching: false,
    coached: 0,
    isPractising: saved?.isPractising ?? false,
    deal: deal && {
      ...deal,
      hand: decode(deal.hand),
      replacements: decode(deal.replacements),
      held: decode(deal.held),
    },
    cursor: 0,
    practiceRandom: randomStream(random.key, 'practice'),
  };
}
