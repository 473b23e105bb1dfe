import { at, range } from '#lib/list.ts';
import type { Task } from '#lib/task.ts';
import { type Card, RANKS } from '../playing-cards/card.ts';
import { cardAt, FULL_DECK } from '../playing-cards/deck.ts';
import { choose } from './choose.ts';
import { type Game, HAND_SIZE } from './games.ts';
import type { Patterns } from './patterns.ts';
import { HOLD_COUNT } from './rank-holds.ts';
import { countRanks } from './rank-sets.ts';
import { type Suiting, suitingsOf } from './suitings.ts';

/** The least number that every hold's number of draws divides. Returns times this are whole numbers. */
export const COMMON_DRAWS = 7_669_695;

/** The number of cards that each of the 32 holds keeps. */
export const HOLD_SIZES: readonly number[] = range(HOLD_COUNT).map(countRanks);

/** For each hold, how many of `COMMON_DRAWS` one of its draws stands for. */
export const DRAW_WEIGHTS: readonly number[] = HOLD_SIZES.map(
  (size) => COMMON_DRAWS / choose(FULL_DECK.length - HAND_SIZE, HAND_SIZE - size),
);

/** Deals that play alike. Its arrays have an item for each hold, and are reused for the next deal. */
export interface Deal {
  readonly ranks: readonly number[];
  readonly suiting: Suiting;
  readonly patterns: Int32Array;
  /** Each hold's average return, times `COMMON_DRAWS`. */
  readonly values: Float64Array;
  /** The hold that perfect play makes: of the best, the one that keeps most. */
  readonly best: number;
}

const MIXES_PER_SLICE = 8;
const PATTERNS_PER_SLICE = 1024;

/** The cards of one of the deals. */
export function cardsOfDeal({ ranks, suiting }: Pick<Deal, 'ranks' | 'suiting'>): Card[] {
  return ranks.map((rank, place) => cardAt(rank, at(suiting.suits, place)));
}

/** For each pattern, what all the hands that contain it pay together. */
function* totalPays({ pays }: Game, { examples, hands, width }: Patterns): Task<Float64Array> {
  const totals = new Float64Array(examples.length);
  for (let pattern = 0; pattern < totals.length; pattern++) {
    let total = 0;
    for (let line = 0; line < pays.length; line++)
      total += (pays[line] ?? 0) * (hands[pattern * width + line] ?? 0);
    totals[pattern] = total;
    if (pattern % PATTERNS_PER_SLICE === 0) yield 0;
  }
  return totals;
}

/** Fills in the mix of ranks that each hold keeps. */
function findMixes(ranks: readonly number[], extended: Int16Array, mixes: Int32Array): void {
  for (let place = 0, card = 1; place < HAND_SIZE; place++, card *= 2) {
    for (let others = 0; others < card; others++)
      mixes[others | card] = extended[(mixes[others] ?? 0) * RANKS.length + (ranks[place] ?? 0)] ?? 0;
  }
}

/** Takes out of each hold's total the hands with a card that it threw away, by inclusion and exclusion. */
function excludeThrownCards(totals: Float64Array): void {
  for (let card = 1; card < HOLD_COUNT; card *= 2) {
    for (let hold = card; hold < HOLD_COUNT; hold = (hold + 1) | card)
      totals[hold ^ card] = (totals[hold ^ card] ?? 0) - (totals[hold] ?? 0);
  }
}

/** Puts the totals of the holds on one scale, and finds the best. */
function weighHolds(values: Float64Array): number {
  let best = 0;
  for (let hold = 0; hold < HOLD_COUNT; hold++) {
    const value = (values[hold] ?? 0) * (DRAW_WEIGHTS[hold] ?? 0);
    values[hold] = value;
    const lead = value - (values[best] ?? 0);
    if (lead > 0 || (lead === 0 && (HOLD_SIZES[hold] ?? 0) > (HOLD_SIZES[best] ?? 0))) best = hold;
  }
  return best;
}

/** Visits every kind of deal with the exact value of its 32 holds. `suiting.count` deals are of that kind. */
export function* eachDeal(game: Game, table: Patterns, visit: (deal: Deal) => void): Task<void> {
  const totals = yield* totalPays(game, table);
  const mixes = new Int32Array(HOLD_COUNT);
  const patterns = new Int32Array(HOLD_COUNT);
  const values = new Float64Array(HOLD_COUNT);

  function visitSuitings(ranks: readonly number[]): void {
    findMixes(ranks, table.extended, mixes);
    for (const suiting of suitingsOf(ranks, game.wildRanks)) {
      for (let hold = 0; hold < HOLD_COUNT; hold++) {
        const pattern = 2 * (mixes[hold] ?? 0) + ((suiting.suitedHolds >>> hold) & 1);
        patterns[hold] = pattern;
        values[hold] = totals[pattern] ?? 0;
      }
      excludeThrownCards(values);
      visit({ ranks, suiting, patterns, values, best: weighHolds(values) });
    }
  }

  const hands = table.mixes.filter((ranks) => ranks.length === HAND_SIZE);
  for (const [index, ranks] of hands.entries()) {
    visitSuitings(ranks);
    if (index % MIXES_PER_SLICE === 0) yield index / hands.length;
  }
}
