import { at, range } from '#lib/list.ts';
import type { Task } from '#lib/task.ts';
import { type Card, cardAt, FULL_DECK, RANKS, SUITS } from '../playing-cards/card.ts';
import { choose } from './choose.ts';
import { type Game, HAND_SIZE } from './games.ts';
import { eachNextPattern, missingFrom, PATTERNS_PER_SLICE, type Patterns } from './patterns.ts';
import { HOLD_COUNT } from './rank-holds.ts';
import { countRanks, type RankSet } from './rank-sets.ts';

/** All the ways to give suits to five ranks that leave the same holds suited. They play alike. */
interface Suiting {
  /** One of the ways: for each suit, a bit for each card that has it. */
  readonly inSuits: Uint8Array;
  /** The holds of two cards or more of one suit, with any wild cards. */
  readonly suitedHolds: Uint8Array;
  count: number;
}

function suitingOf(inSuits: Uint8Array, wilds: number): Suiting {
  const isSuited = (hold: number): boolean =>
    countRanks(hold & ~wilds) > 1 && inSuits.some((cards) => (hold & ~wilds & ~cards) === 0);
  return { inSuits, suitedHolds: new Uint8Array(range(HOLD_COUNT).filter(isSuited)), count: 0 };
}

// Both arguments have a bit for each card: whether it has the rank of the card before it, and whether it is wild.
function listSuitings(repeats: number, wilds: number): Suiting[] {
  const found = new Map<number, Suiting>();
  const inSuits = new Uint8Array(SUITS.length);

  function countSuiting(): void {
    // A bit for each suit's natural cards, where they are two or more.
    let key = 0;
    for (let suit = 0; suit < SUITS.length; suit++) {
      const cards = (inSuits[suit] ?? 0) & ~wilds;
      if (cards & (cards - 1)) key |= 1 << cards;
    }
    const suiting = found.get(key) ?? suitingOf(inSuits.slice(), wilds);
    suiting.count += 1;
    found.set(key, suiting);
  }

  function assign(card: number, lastSuit: number): void {
    // Cards of one rank take their suits in rising order, so that no deal is counted twice.
    for (let suit = repeats & card ? lastSuit + 1 : 0; suit < SUITS.length; suit++) {
      inSuits[suit] = (inSuits[suit] ?? 0) | card;
      if (2 * card < HOLD_COUNT) assign(2 * card, suit);
      else countSuiting();
      inSuits[suit] = (inSuits[suit] ?? 0) ^ card;
    }
  }

  assign(1, 0);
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

/** For each set of a hand's cards, 1 if it has an even number of them, and otherwise -1. */
export const SIGNS: Int8Array = Int8Array.from(range(HOLD_COUNT), (cards) => (-1) ** countRanks(cards));

/** For each hold, how many of `COMMON_DRAWS` one of its draws stands for. */
export const DRAW_WEIGHTS: Float64Array = Float64Array.from(
  range(HOLD_COUNT),
  (hold) => COMMON_DRAWS / choose(FULL_DECK.length - HAND_SIZE, HAND_SIZE - countRanks(hold)),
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
  return ranks.map((rank, place) =>
    cardAt(
      rank,
      suiting.inSuits.findIndex((cards) => (cards & (1 << place)) !== 0),
    ),
  );
}

/** For each pattern, what all the hands that contain it pay together. */
function* totalPays(game: Game, table: Patterns): Task<Float64Array> {
  const totals = new Float64Array(table.lines.length);
  for (let pattern = totals.length - 1; pattern >= 0; pattern--) {
    const missing = missingFrom(table, pattern);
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

/** Fills in the pattern of each hold, when as few of them are suited as can be. */
function findPatterns(ranks: readonly number[], { mixes, extended }: Patterns, patterns: Int32Array): void {
  patterns[0] = 1;
  for (let place = 0, card = 1; place < HAND_SIZE; place++, card *= 2) {
    for (let others = 0; others < card; others++) {
      const mix = extended[((patterns[others] ?? 0) >> 1) * RANKS.length + (ranks[place] ?? 0)] ?? 0;
      patterns[others | card] = 2 * mix + ((mixes[mix]?.naturals ?? 0) > 1 ? 0 : 1);
    }
  }
}

/**
 * Adds what the hands that contain some cards pay to the value of each hold among them. A hold's draws are the
 * hands that contain it, less those with one thrown card, plus those with two, and so on.
 */
function addToHolds(values: Float64Array, cards: number, pays: number): void {
  for (let hold = cards; ; hold = (hold - 1) & cards) {
    values[hold] = (values[hold] ?? 0) + pays * (SIGNS[cards ^ hold] ?? 0) * (DRAW_WEIGHTS[hold] ?? 0);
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
  const [unsuitedPatterns, patterns] = [new Int32Array(HOLD_COUNT), new Int32Array(HOLD_COUNT)];
  const [unsuited, values] = [new Float64Array(HOLD_COUNT), new Float64Array(HOLD_COUNT)];

  // The holds are valued once for the ranks, and each suiting then corrects the few that it makes suited.
  function visitSuitings(ranks: readonly number[]): void {
    findPatterns(ranks, table, unsuitedPatterns);
    unsuited.fill(0);
    for (let hold = 0; hold < HOLD_COUNT; hold++)
      addToHolds(unsuited, hold, totals[unsuitedPatterns[hold] ?? 0] ?? 0);
    for (const suiting of suitingsOf(ranks, game.wildRanks)) {
      values.set(unsuited);
      patterns.set(unsuitedPatterns);
      for (let index = 0; index < suiting.suitedHolds.length; index++) {
        const hold = suiting.suitedHolds[index] ?? 0;
        const pattern = patterns[hold] ?? 0;
        addToHolds(values, hold, (totals[pattern + 1] ?? 0) - (totals[pattern] ?? 0));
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
