import * as v from 'valibot';
import { countSchema } from '#core/model.ts';
import { type Random, randomStream } from '#lib/random.ts';
import { type Deal, ORIGINS } from './deal.ts';
import { DRILLS } from './drills.ts';
import { type Card, FULL_DECK, JOKER } from './playing-cards/card.ts';
import { DEFAULT_GAME, GAME_IDS, type Game, gameOf, HAND_SIZE } from './poker/games.ts';
import { FULL_BET, forFullBet, MAX_PAY, ROYAL_LINE } from './poker/pays.ts';
import { HOLD_COUNT } from './poker/rank-holds.ts';
import { MOST_CENTS } from './poker/stake.ts';
import { type Cards, NEW_SITTING } from './state.ts';
import { freshTable } from './table.ts';

/** The cards of a record, which writes them as two characters each. */
export function decodeCards(cards: string): Card[] {
  return (cards.match(/../g) ?? []) as Card[];
}

// A failed `custom` stops the pipe, so no later check ever reads a huge string.
const cardsSchema = v.custom<string>(
  (cards) =>
    typeof cards === 'string' &&
    cards.length <= 2 * FULL_DECK.length &&
    /^([2-9TJQKA][cdhs]|Jk)*$/.test(cards),
);

/** Whether a figure is a pay for one coin. The royal's is a fifth of a whole number, and any other is whole. */
function isPay(pay: unknown, line: number): boolean {
  if (typeof pay !== 'number' || pay < 0 || pay > MAX_PAY) return false;
  return line === ROYAL_LINE ? forFullBet(pay) / FULL_BET === pay : Number.isInteger(pay);
}

const paysSchema = v.custom<number[]>((pays) => Array.isArray(pays) && pays.every(isPay));
const royalSchema = v.custom<number>((pay) => isPay(pay, ROYAL_LINE));

function isFromDeck(deck: readonly Card[], cards: string): boolean {
  return decodeCards(cards).every((card) => deck.includes(card));
}

function hasExactly(count: number, cards: string): boolean {
  return cards.length === 2 * count && new Set(decodeCards(cards)).size === count;
}

function isPartOf(hand: string, cards: string): boolean {
  return hasExactly(cards.length / 2, cards) && decodeCards(cards).every((card) => hand.includes(card));
}

const gameSchema = v.pipe(
  v.object({ id: v.picklist(GAME_IDS), pays: paysSchema, fullBetRoyal: v.optional(royalSchema) }),
  v.check(({ id, pays }) => pays.length === gameOf(id).lines.length),
);

const dealSchema = v.pipe(
  v.object({
    id: v.optional(v.pipe(v.string(), v.maxLength(64))),
    hand: cardsSchema,
    replacements: cardsSchema,
    held: cardsSchema,
    warned: v.optional(v.pipe(v.array(cardsSchema), v.maxLength(HOLD_COUNT)), []),
    isDrawn: v.boolean(),
    origin: v.optional(v.picklist(ORIGINS), 'fair'),
  }),
  v.check(
    ({ hand, replacements, held, warned }) =>
      hasExactly(HAND_SIZE, hand) &&
      hasExactly(2 * HAND_SIZE, hand + replacements) &&
      [held, ...warned].every((hold) => isPartOf(hand, hold)),
  ),
);

const practisedSchema = v.pipe(
  v.object({ isBest: v.boolean(), cost: v.pipe(v.number(), v.minValue(0)), best: v.optional(cardsSchema) }),
  v.check(({ isBest, cost }) => !isBest || cost === 0),
);

/** Checks a `cards` record. One without a `game` is of 9/6 Jacks or Better. */
export const savedCardsSchema = v.pipe(
  v.object({
    deck: cardsSchema,
    hand: cardsSchema,
    discards: cardsSchema,
    isPractising: v.boolean(),
    deal: v.optional(dealSchema),
    game: v.optional(gameSchema, { id: DEFAULT_GAME.id, pays: DEFAULT_GAME.pays }),
    ownGame: v.optional(gameSchema),
    drill: v.optional(v.picklist(DRILLS), 'fair'),
    warns: v.optional(v.boolean(), false),
    bet: v.optional(v.pipe(countSchema, v.minValue(1), v.maxValue(MOST_CENTS))),
    drew: v.optional(v.pipe(countSchema, v.maxValue(FULL_DECK.length))),
    practised: v.optional(practisedSchema),
  }),
  v.check(({ deck, hand, discards }) => hasExactly(FULL_DECK.length, deck + hand + discards)),
  // Looking for the joker is much quicker than checking every card, and a journal may have a million records.
  v.check(({ deck, hand, discards }) => !(deck + hand + discards).includes(JOKER)),
  v.check(({ deal, game }) => !deal || isFromDeck(gameOf(game.id).deck, deal.hand + deal.replacements)),
  v.check(({ isPractising, deal }) => !isPractising || deal !== undefined),
  v.check(({ practised, deal }) => isPartOf(deal?.hand ?? '', practised?.best ?? '')),
  // No hold can give up more than the highest pay.
  v.check(({ practised, game }) => !practised || game.pays.some((pay) => pay >= practised.cost)),
);

/** Cards as the journal holds it. `drew` and `practised` are the results that led here. */
export type SavedCards = v.InferOutput<typeof savedCardsSchema>;

function saveGame({ id, pays, fullBetRoyal }: Game): SavedCards['game'] {
  return { id, pays: [...pays], fullBetRoyal };
}

/** The record of a state. */
export function saveCards({
  table,
  isPractising,
  deal,
  game,
  ownGame,
  drill,
  warns,
  bet,
}: Cards): SavedCards {
  return {
    deck: table.deck.join(''),
    hand: table.hand.join(''),
    discards: table.discards.join(''),
    isPractising,
    deal: deal && {
      ...deal,
      hand: deal.hand.join(''),
      replacements: deal.replacements.join(''),
      held: deal.held.join(''),
      warned: deal.warned.map((hold) => hold.join('')),
    },
    game: saveGame(game),
    ownGame: ownGame && saveGame(ownGame),
    drill,
    warns,
    bet,
  };
}

/** A game as a record holds it. */
export function decodeGame({ id, pays, fullBetRoyal }: SavedCards['game']): Game {
  return { ...gameOf(id, pays), fullBetRoyal };
}

/** A practice hand as a record holds it. */
export function decodeDeal(deal: NonNullable<SavedCards['deal']>): Deal {
  return {
    ...deal,
    hand: decodeCards(deal.hand),
    replacements: decodeCards(deal.replacements),
    held: decodeCards(deal.held),
    warned: deal.warned.map(decodeCards),
  };
}

/** The state that a record describes, or a fresh one. */
export function startCards(random: Random, saved?: SavedCards, runId?: string): Cards {
  const game = saved ? decodeGame(saved.game) : DEFAULT_GAME;
  // A hand that was saved without an id is known by its ten cards.
  const deal = saved?.deal && {
    ...decodeDeal(saved.deal),
    id: saved.deal.id ?? saved.deal.hand + saved.deal.replacements,
  };
  return {
    table: saved
      ? {
          deck: decodeCards(saved.deck),
          hand: decodeCards(saved.hand),
          discards: decodeCards(saved.discards),
          random,
        }
      : freshTable(random),
    past: [],
    game,
    ownGame: saved?.ownGame && decodeGame(saved.ownGame),
    isPractising: saved?.isPractising ?? false,
    drill: saved?.drill ?? 'fair',
    warns: saved?.warns ?? false,
    bet: saved?.bet,
    deal,
    lastPlayed: deal?.isDrawn ? { game, deal } : undefined,
    sitting: NEW_SITTING,
    books: {},
    runId,
    shoe: {
      fair: randomStream(random.key, 'practice'),
      drill: randomStream(random.key, 'drill'),
    },
  };
}
