import * as v from 'valibot';
import { countSchema } from '#core/model.ts';
import { ORIGINS } from './deal.ts';
import { DRILLS } from './drills.ts';
import type { Card } from './playing-cards/card.ts';
import { FULL_DECK } from './playing-cards/deck.ts';
import { DEFAULT_GAME, GAME_IDS, gameOf, HAND_SIZE } from './poker/games.ts';
import { MAX_PAY } from './poker/pays.ts';

/** The cards of a record, which writes them as two characters each. */
export function decodeCards(cards: string): Card[] {
  return (cards.match(/../g) ?? []) as Card[];
}

// The length comes first, and a failure here is one of type, so that no later check ever reads a huge string.
const cardsSchema = v.custom<string>(
  (cards) =>
    typeof cards === 'string' && cards.length <= 2 * FULL_DECK.length && /^([2-9TJQKA][cdhs])*$/.test(cards),
);

const paysSchema = v.custom<number[]>(
  (pays) => Array.isArray(pays) && pays.every((pay) => Number.isInteger(pay) && pay >= 0 && pay <= MAX_PAY),
);

function hasExactly(count: number, cards: string): boolean {
  return cards.length === 2 * count && new Set(decodeCards(cards)).size === count;
}

function isPartOf(hand: string, cards: string): boolean {
  return hasExactly(cards.length / 2, cards) && decodeCards(cards).every((card) => hand.includes(card));
}

const gameSchema = v.pipe(
  v.object({ id: v.picklist(GAME_IDS), pays: paysSchema }),
  v.check(({ id, pays }) => pays.length === gameOf(id).lines.length),
);

const dealSchema = v.pipe(
  v.object({
    hand: cardsSchema,
    replacements: cardsSchema,
    held: cardsSchema,
    isDrawn: v.boolean(),
    origin: v.optional(v.picklist(ORIGINS)),
  }),
  v.check(
    ({ hand, replacements, held }) =>
      hasExactly(HAND_SIZE, hand) && hasExactly(2 * HAND_SIZE, hand + replacements) && isPartOf(hand, held),
  ),
);

const practisedSchema = v.pipe(
  v.object({ isBest: v.boolean(), cost: v.pipe(v.number(), v.minValue(0)), best: v.optional(cardsSchema) }),
  v.check(({ isBest, cost }) => !isBest || cost === 0),
);

/** Checks a `cards` record. One without a `game` is of 9/6 Jacks or Better. */
export const savedDealerSchema = v.pipe(
  v.object({
    deck: cardsSchema,
    hand: cardsSchema,
    discards: cardsSchema,
    isPractising: v.boolean(),
    deal: v.optional(dealSchema),
    game: v.optional(gameSchema),
    ownGame: v.optional(gameSchema),
    drill: v.optional(v.picklist(DRILLS)),
    drew: v.optional(v.pipe(countSchema, v.maxValue(FULL_DECK.length))),
    practised: v.optional(practisedSchema),
  }),
  v.check(({ deck, hand, discards }) => hasExactly(FULL_DECK.length, deck + hand + discards)),
  v.check(({ isPractising, deal }) => !isPractising || deal !== undefined),
  v.check(({ practised, deal }) => isPartOf(deal?.hand ?? '', practised?.best ?? '')),
  // No hold can give up more than the highest pay.
  v.check(
    ({ practised, game }) => !practised || (game ?? DEFAULT_GAME).pays.some((pay) => pay >= practised.cost),
  ),
);
