import { at, range } from '#lib/list.ts';
import type { Task } from '#lib/task.ts';
import { type Card, RANKS, SUITS } from '../playing-cards/card.ts';
import { cardAt, FULL_DECK } from '../playing-cards/deck.ts';
import { choose } from './choose.ts';
import { type Game, HAND_SIZE } from './games.ts';
import { eachNextPattern, PATTERNS_PER_SLICE, type Patterns } from './patterns.ts';
import { HOLD_COUNT } from './rank-holds.ts';
import { countRanks, type RankSet } from './rank-sets.ts';

/** All the ways to give suits to five ranks that leave the same holds suited. They play alike. */
export interface Suiting {
  /** One of the ways: a suit for each card. */
  readonly suits: readonly number[];
  /** A bit for each of the 32 holds: whether its cards, wild ones aside, are of one suit. */
  readonly suitedHolds: number;
  readonly count: number;
}

// Both arguments have a bit for each card: whether it has the rank of the card before it, and whether it is wild.
function listSuitings(repeats: number, wilds: number): Suiting[] {
  const found = new Map<number, Suiting>();
  const suits: number[] = [];
  const suitsInHold = new Uint8Array(HOLD_COUNT);

  function assign(place: number, suitedHolds: number): void {
    if (place === HAND_SIZE) {
      const same = found.get(suitedHolds);
      found.set(suitedHolds, {
        suits: same?.suits ?? [...suits],
        suitedHolds,
        count: (same?.count ?? 0) + 1,
      });
      return;
    }
    const card = 1 << place;
    // Cards of one rank take their suits in rising order, so that no deal is counted twice.
    for (let suit = repeats & card ? (suits[place - 1] ?? 0) + 1 : 0; suit < SUITS.length; suit++) {
      suits[place] = suit;
      let suited = suitedHolds;
      for (let others = 0; others < card; others++) {
        const present = (suitsInHold[others] ?? 0) | (wilds & card ? 0 : 1 << suit);
        suitsInHold[others | card] = present;
        if ((present & (present - 1)) === 0) suited |= 1 << (others | card);
      }
      assign(place + 1, suited);
    }
  }

  // Holding nothing counts as suited.
  assign(0, 1);
  return [...found.values()];
}

const listed = new Map<number, Suiting[]>();

/** The suitings of five ranks in rising order. They depend only on which ranks repeat and which are wild. */
function suitingsOf(ranks: readonly number[], wildRanks: RankSet): readonly Suiting[] {
  let repeats = 0;
  let wilds = 0;
  ranks.forEach((rank, place) => {
    if (place > 0 && rank === ranks[place - 1]) repeats |= 1 << place;
    if (wildRanks & (1 << rank)) wilds |= 1 << place;
  });
  const key = repeats * HOLD_COUNT + wilds;
  const suitings = listed.get(key) ?? listSuitings(repeats, wilds);
  listed.set(key, suitings);
  return suitings;
}

/** The least number that every hold's number of draws divides. Returns times this are whole numbers. */
export const COMMON_DRAWS = 7_669_695;

/** The number of cards that each of the 32 holds keeps. */
export const HOLD_SIZES: readonly number[] = range(HOLD_COUNT).map(countRanks);

/** For each hold, how many of `COMMON_DRAWS` one of its draws stands for. */
export const DRAW_WEIGHTS: readonly number[] = HOLD_SIZES.map(
  (size) => COMMON_DRAWS / choose(FULL_DECK.length - HAND_SIZE, HAND_SIZE - size),
);

/** Deals that play alike. Its arrays have an item for each hold, and are reused for the next deal. */
export interface DealKind {
  readonly ranks: readonly number[];
  readonly suiting: Suiting;
  readonly patterns: Int32Array;
  /** Each hold's average return, times `COMMON_DRAWS`. */
  readonly values: Float64Array;
  /** The hold that perfect play makes: of the best, the one that keeps most. */
  readonly best: number;
}

const MIXES_PER_SLICE = 8;

/** The cards of one of the deals. */
export function cardsOfDeal({ ranks, suiting }: Pick<DealKind, 'ranks' | 'suiting'>): Card[] {
  return ranks.map((rank, place) => cardAt(rank, at(suiting.suits, place)));
}

/** For each pattern, what all the hands that contain it pay together. */
function* totalPays(game: Game, table: Patterns): Task<Float64Array> {
  const totals = new Float64Array(table.examples.length);
  for (let pattern = totals.length - 1; pattern >= 0; pattern--) {
    const missing = HAND_SIZE - (table.examples[pattern]?.length ?? HAND_SIZE);
    let total = missing === 0 ? (game.pays[at(table.lines, pattern)] ?? 0) : 0;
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
export function* eachDeal(game: Game, table: Patterns, visit: (deal: DealKind) => void): Task<void> {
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
