import { at, range } from '#lib/list.ts';
import type { Task } from '#lib/task.ts';
import { type Card, cardAt } from '../playing-cards/card.ts';
import { choose } from './choose.ts';
import { type Game, HAND_SIZE } from './games.ts';
import { eachNextPattern, missingFrom, PATTERNS_PER_SLICE, type Patterns, RANK_COUNT } from './patterns.ts';
import { FULL_BET, forFullBet } from './pays.ts';
import { HOLD_COUNT } from './rank-holds.ts';
import { countRanks } from './rank-sets.ts';
import { type Suiting, suitingsOf } from './suitings.ts';

/** For each set of a hand's cards, 1 if it has an even number of them, and otherwise -1. */
export const SIGNS: Int8Array = Int8Array.from(range(HOLD_COUNT), (cards) => (-1) ** countRanks(cards));

/** The units that keep every count for a game's deck a whole number, so that ties are exact. */
export interface Scale {
  /** The number of five-card hands in the deck. */
  readonly deals: number;
  /** The least number that every hold's number of draws divides. */
  readonly commonDraws: number;
  /** For each hold, how many of `commonDraws` one of its draws stands for. */
  readonly drawWeights: Float64Array;
  /** The value of a hold that returns one coin for each coin. */
  readonly coin: number;
}

function greatestDivisor(first: number, second: number): number {
  return second === 0 ? first : greatestDivisor(second, first % second);
}

/** The units for a game's deck. */
export function scaleOf({ deck }: Game): Scale {
  const draws = range(HOLD_COUNT).map((hold) =>
    choose(deck.length - HAND_SIZE, HAND_SIZE - countRanks(hold)),
  );
  const commonDraws = draws.reduce((common, count) => (common * count) / greatestDivisor(common, count));
  return {
    deals: choose(deck.length, HAND_SIZE),
    commonDraws,
    drawWeights: Float64Array.from(draws, (count) => commonDraws / count),
    coin: FULL_BET * commonDraws,
  };
}

/** Deals that play alike. Its arrays have an item for each hold, and are reused for the next deal. */
export interface DealKind {
  readonly ranks: readonly number[];
  readonly suiting: Suiting;
  readonly patterns: Int32Array;
  /** Each hold's average return, times the `coin` of the game's `Scale`. */
  readonly values: Float64Array;
  /** The hold that perfect play makes: of the best, the one that keeps most. */
  readonly best: number;
}

const MIXES_PER_SLICE = 8;

/** The cards of one of the deals. */
export function cardsOfDeal({ ranks, suiting }: Pick<DealKind, 'ranks' | 'suiting'>): Card[] {
  return ranks.map((rank, place) =>
    cardAt(
      rank,
      suiting.inSuits.findIndex((cards) => (cards & (1 << place)) !== 0),
    ),
  );
}

/** For each pattern, what all the hands that contain it pay together, for five coins each. */
function* totalPays(game: Game, table: Patterns): Task<Float64Array> {
  const totals = new Float64Array(table.lines.length);
  for (let pattern = totals.length - 1; pattern >= 0; pattern--) {
    const missing = missingFrom(table, pattern);
    let total = missing === 0 ? forFullBet(game.pays[at(table.lines, pattern)] ?? 0) : 0;
    if (missing > 0)
      eachNextPattern(game, table, pattern, (next, cards) => {
        total += cards * (totals[next] ?? 0);
      });
    // A hand is reached once through each of its missing cards.
    totals[pattern] = total / Math.max(1, missing);
    if (pattern % PATTERNS_PER_SLICE === 0) yield 0;
  }
  return totals;
}

/** Fills in the pattern of each hold, when as few of them are suited as can be. */
function findPatterns(ranks: readonly number[], { mixes, extended }: Patterns, patterns: Int32Array): void {
  patterns[0] = 1;
  for (let place = 0, card = 1; place < HAND_SIZE; place++, card *= 2) {
    for (let others = 0; others < card; others++) {
      const mixOfOthers = (patterns[others] ?? 0) >> 1;
      const mix = extended[mixOfOthers * RANK_COUNT + (ranks[place] ?? 0)] ?? 0;
      const mustBeSuited = (mixes[mix]?.naturals ?? 0) <= 1;
      patterns[others | card] = 2 * mix + Number(mustBeSuited);
    }
  }
}

/**
 * Adds what the hands that contain some cards pay to the value of each hold among them. A hold's draws are the
 * hands that contain it, less those with one thrown card, plus those with two, and so on.
 */
function addToHolds(values: Float64Array, drawWeights: Float64Array, cards: number, pays: number): void {
  for (let hold = cards; ; hold = (hold - 1) & cards) {
    values[hold] = (values[hold] ?? 0) + pays * (SIGNS[cards ^ hold] ?? 0) * (drawWeights[hold] ?? 0);
    if (hold === 0) return;
  }
}

function bestOf(values: Float64Array): number {
  let best = 0;
  for (let hold = 1; hold < HOLD_COUNT; hold++) {
    const lead = (values[hold] ?? 0) - (values[best] ?? 0);
    if (lead > 0 || (lead === 0 && countRanks(hold) > countRanks(best))) best = hold;
  }
  return best;
}

/** Visits every kind of deal with the exact value of its 32 holds. `suiting.count` deals are of that kind. */
export function* eachDeal(game: Game, table: Patterns, visit: (deal: DealKind) => void): Task<void> {
  const totals = yield* totalPays(game, table);
  const { drawWeights } = scaleOf(game);
  const unsuitedPatterns = new Int32Array(HOLD_COUNT);
  const patterns = new Int32Array(HOLD_COUNT);
  const unsuited = new Float64Array(HOLD_COUNT);
  const values = new Float64Array(HOLD_COUNT);

  // The holds are valued once for the ranks, and each suiting then corrects the few that it makes suited.
  function visitSuitings(ranks: readonly number[]): void {
    findPatterns(ranks, table, unsuitedPatterns);
    unsuited.fill(0);
    for (let hold = 0; hold < HOLD_COUNT; hold++)
      addToHolds(unsuited, drawWeights, hold, totals[unsuitedPatterns[hold] ?? 0] ?? 0);
    for (const suiting of suitingsOf(ranks, game.wildRanks)) {
      values.set(unsuited);
      patterns.set(unsuitedPatterns);
      for (let index = 0; index < suiting.suitedHolds.length; index++) {
        const hold = suiting.suitedHolds[index] ?? 0;
        const pattern = patterns[hold] ?? 0;
        addToHolds(values, drawWeights, hold, (totals[pattern + 1] ?? 0) - (totals[pattern] ?? 0));
        patterns[hold] = pattern + 1;
      }
      visit({ ranks, suiting, patterns, values, best: bestOf(values) });
    }
  }

  const hands = table.mixes.filter(({ list }) => list.length === HAND_SIZE);
  for (let index = 0; index < hands.length; index++) {
    visitSuitings(at(hands, index).list);
    if (index % MIXES_PER_SLICE === 0) yield index / hands.length;
  }
}
