import { at, range, sum } from '#lib/list.ts';
import { type Card, without } from '../playing-cards/card.ts';
import { countDraws } from './count-draws.ts';
import { type Game, HAND_SIZE } from './games.ts';
import { type PayLine, payLineAt } from './pay-lines.ts';
import { FULL_BET, forFullBet } from './pays.ts';
import { profileOf } from './rank-sets.ts';

/** The number of ways to hold some of five cards. Each is a number below this, with a bit for each card kept. */
export const HOLD_COUNT: number = 2 ** HAND_SIZE;

/** One choice of cards to keep, with everything that can come of it. */
export interface Hold {
  readonly cards: readonly Card[];
  /** How many draws land on each line of the game, and last, on nothing. */
  readonly ways: readonly number[];
  readonly draws: number;
  /** The average return for one coin. It is one division of whole numbers, so holds that tie are exactly equal. */
  readonly ev: number;
}

/** The cards of a hand whose bits are set in `kept`. */
export function keptCards(hand: readonly Card[], kept: number): Card[] {
  return hand.filter((_, index) => kept & (1 << index));
}

function holdOf(game: Game, cards: readonly Card[], ways: readonly number[]): Hold {
  const draws = sum(ways);
  const coinsWon = sum(game.pays.map((pay, line) => forFullBet(pay) * at(ways, line)));
  return { cards, ways, draws, ev: coinsWon / (FULL_BET * draws) };
}

/** What comes of keeping some cards, and drawing the rest from a deck that has enough. */
export function valueHold(game: Game, cards: readonly Card[], deck: readonly Card[]): Hold {
  const { wildRanks } = game;
  return holdOf(game, cards, countDraws(game, profileOf(cards, wildRanks), profileOf(deck, wildRanks)));
}

/**
 * All 32 holds of five cards, the best first, and among equals the one that keeps most. Where a draw
 * outlasts the deck, it goes on into the discards and the cards just thrown, as the dealer does.
 */
export function rankHolds(
  game: Game,
  hand: readonly Card[],
  deck: readonly Card[] = without(game.deck, hand),
  discards: readonly Card[] = [],
): Hold[] {
  const pool = profileOf(deck, game.wildRanks);
  const holds = range(HOLD_COUNT).map((kept): Hold => {
    const cards = keptCards(hand, kept);
    const isDeckEnough = cards.length + deck.length >= HAND_SIZE;
    if (isDeckEnough) return holdOf(game, cards, countDraws(game, profileOf(cards, game.wildRanks), pool));
    const reshuffled = [...discards, ...without(hand, cards)];
    return { ...valueHold(game, [...cards, ...deck], reshuffled), cards };
  });
  return holds.sort((a, b) => b.ev - a.ev || b.cards.length - a.cards.length);
}

/** The lines that a hold can reach, the lowest first, with the number of draws that end on each. */
export function outcomesOf(game: Game, hold: Hold): (PayLine & { ways: number })[] {
  return hold.ways
    .map((ways, line) => ({ ...payLineAt(game, line), ways }))
    .filter(({ ways }) => ways > 0)
    .reverse();
}

/** The best of some ranked holds that is worth less than the first, unless they all tie. */
export function runnerUp(holds: readonly Hold[]): Hold | undefined {
  return holds.find(({ ev }) => ev < at(holds, 0).ev);
}

/** Whether two holds keep the same cards. */
export function isSameHold(first: readonly Card[], second: readonly Card[]): boolean {
  return first.length === second.length && without(first, second).length === 0;
}

/** The one of a hand's holds that keeps some cards. */
export function findHold(holds: readonly Hold[], kept: readonly Card[]): Hold {
  const place = holds.findIndex(({ cards }) => isSameHold(cards, kept));
  return at(holds, place);
}

/** The average return, for one coin, that keeping some cards gives up against the best of some ranked holds. */
export function costOf(holds: readonly Hold[], kept: readonly Card[]): number {
  return at(holds, 0).ev - findHold(holds, kept).ev;
}
