import { sum } from '#lib/list.ts';
import { SUITS } from '../playing-cards/card.ts';
import { choose } from './choose.ts';
import { type Game, HAND_SIZE } from './games.ts';
import { findLine, lineOfRanks, matchedCategory, unmatchedCategory } from './pay-lines.ts';
import { ACE, countRanks, FIVE, type Profile, type RankSet, straightTo } from './rank-sets.ts';

/** The draws that bring one number of wild cards, and the tally that they are added to. */
interface Draw {
  readonly game: Game;
  readonly held: Profile;
  readonly pool: Profile;
  /** The wild cards in the final hand. */
  readonly wilds: number;
  /** The number of natural cards to draw. */
  readonly needed: number;
  /** Item `k` is the number of ways to draw `k` cards of different ranks, none of which is in the hand. */
  readonly singles: readonly number[];
  add(line: number, ways: number): void;
}

/** Item `k`, up to `most`, is the number of ways to draw `k` cards of different ranks among some. */
function countSingles(pool: Profile, ranks: RankSet, most: number): number[] {
  const singles = [1, 0, 0, 0, 0, 0];
  for (let rest = ranks; rest !== 0 && most > 0; rest &= rest - 1) {
    const available = pool.counts[31 - Math.clz32(rest & -rest)] ?? 0;
    for (let size = most; size > 0; size--)
      singles[size] = (singles[size] ?? 0) + (singles[size - 1] ?? 0) * available;
  }
  return singles;
}

// `CHOOSE[n][k]` is `choose(n, k)` for the four cards of a rank. Calling that function this often would start
// V8's optimizer, which would take a single command longer than all the counting does.
const CHOOSE = [[1], [1, 1], [1, 2, 1], [1, 3, 3, 1], [1, 4, 6, 4, 1]];

/** What `singles[count]` would be if one of its ranks, which has `barred` cards left, could not be drawn. */
function singlesWithout(singles: readonly number[], barred: number, count: number): number {
  let ways = 1;
  for (let size = 1; size <= count; size++) ways = (singles[size] ?? 0) - barred * ways;
  return ways;
}

/** Adds four of a kind with each card that could be drawn beside it, in a game where that decides the line. */
function addKickers({ game, held, pool, wilds, add }: Draw, set: RankSet, ways: number): void {
  pool.counts.forEach((count, kicker) => {
    const isInHand = ((held.ranks | set) & (1 << kicker)) !== 0;
    if (!isInHand) add(findLine(game, 'four of a kind', wilds, set, 1 << kicker), ways * count);
  });
}

/** Adds the draws after which one of `ranks` is there `size` times, and no other twice. It gives their number. */
function addSets(draw: Draw, ranks: RankSet, size: number): number {
  const { game, held, pool, wilds, needed, singles, add } = draw;
  const category = matchedCategory(wilds, choose(size, 2));
  const byRank = game.lines.filter((line) => line.category === category && (line.ranks ?? line.kickers));
  let total = 0;
  for (let rest = ranks; rest !== 0; rest &= rest - 1) {
    const set = rest & -rest;
    const rank = 31 - Math.clz32(set);
    const available = pool.counts[rank] ?? 0;
    const taken = size - (held.counts[rank] ?? 0);
    if (taken > needed) continue;
    const setWays = CHOOSE[available]?.[taken] ?? 0;
    const ways = setWays * singlesWithout(singles, held.ranks & set ? 0 : available, needed - taken);
    total += ways;
    if (byRank.length === 0) continue;
    const dependsOnDrawnKicker = taken < needed && byRank.some(({ kickers }) => kickers);
    if (dependsOnDrawnKicker) addKickers(draw, set, setWays);
    else add(findLine(game, category, wilds, set, held.ranks & ~set), ways);
  }
  if (byRank.length === 0) add(findLine(game, category, wilds), total);
  return total;
}

/** The number of draws that end in three natural cards of one rank and two of another. */
function countFullHouses({ held, pool, wilds }: Draw): number {
  if (wilds > 0 || countRanks(held.ranks) > 2) return 0;
  const waysToHave = (size: number): number[] =>
    held.counts.map((inHand, rank) => CHOOSE[pool.counts[rank] ?? 0]?.[size - inHand] ?? 0);
  const pairs = waysToHave(2);
  const allPairs = sum(pairs);
  return sum(
    waysToHave(3).map((threes, rank) => {
      const otherHeld = held.ranks & ~(1 << rank);
      if (otherHeld === 0) return threes * (allPairs - (pairs[rank] ?? 0));
      return countRanks(otherHeld) === 1 ? threes * (pairs[Math.log2(otherHeld)] ?? 0) : 0;
    }),
  );
}

/** Adds the draws that end with a natural pair or more. Two pairs are what is left when the rest are counted. */
function addMatched(draw: Draw): void {
  const { game, held, pool, wilds, needed, singles, add } = draw;
  const unmatched = held.matches === 0 ? (singles[needed] ?? 0) : 0;
  let left = choose(pool.size - pool.wilds, needed) - unmatched;
  const largest = Math.min(SUITS.length, Math.max(...held.counts) + needed);
  const hasTwoPairs = countRanks(held.paired) > 1;
  for (let size = 2; size <= largest && !hasTwoPairs; size++) {
    // A pair in hand must be the set. A rank that is not in hand can be the set only if all of it is drawn.
    const drawable = size <= needed ? pool.ranks : 0;
    left -= addSets(draw, held.paired || held.ranks | drawable, size);
  }
  const fullHouses = countFullHouses(draw);
  add(findLine(game, 'full house', wilds), fullHouses);
  add(findLine(game, matchedCategory(wilds, 2), wilds), left - fullHouses);
}

/** The flush draws that bring `required`, which is one rank or none, and their other cards from `optional`. */
function countSuited({ held, pool, needed }: Draw, required: RankSet, optional: RankSet): number {
  let suited = 0;
  pool.suits.forEach((ranks, suit) => {
    const hasAllHeld = held.suits[suit] === held.ranks;
    const hasRequired = (ranks & required) === required;
    if (hasAllHeld && hasRequired)
      suited += choose(countRanks(ranks & optional), required ? needed - 1 : needed);
  });
  return suited;
}

/** As `countSuited`, for draws of different ranks in any suits. */
function countInAnySuits({ pool, needed }: Draw, required: RankSet, optional: RankSet): number {
  const others = required ? needed - 1 : needed;
  const requiredWays = required ? (pool.counts[Math.log2(required)] ?? 0) : 1;
  return requiredWays * (countSingles(pool, optional, others)[others] ?? 0);
}

/** Some draws that end with no natural pair, and in one straight or in none. */
interface UnmatchedDraws {
  /** The top rank of their straight, or -1. */
  readonly top: number;
  readonly all: number;
  /** How many of them are flushes. */
  readonly suited: number;
}

/** The draws of `allowed` ranks that end in each straight. */
function countStraights(draw: Draw, allowed: RankSet): UnmatchedDraws[] {
  const { held, needed } = draw;
  const straights: UnmatchedDraws[] = [];
  for (let top = FIVE; top <= ACE; top++) {
    const straight = straightTo(top);
    if (held.ranks & ~straight) continue;
    // With wild cards, a hand may fit several straights. It counts for the highest, so unless that is ace high,
    // the hand must have its bottom card.
    const bottom = top === ACE ? 0 : straight & ~straightTo(top + 1);
    const required = bottom & ~held.ranks;
    const optional = straight & ~bottom & ~held.ranks & allowed;
    const canDrawRequired = needed > 0 && (required & allowed) !== 0;
    if (required && !canDrawRequired) continue;
    const all = countInAnySuits(draw, required, optional);
    straights.push({ top, all, suited: countSuited(draw, required, optional) });
  }
  return straights;
}

/** The hands that have only `allowed` ranks, and no natural pair, straight or flush. */
function countPlain(draw: Draw, allowed: RankSet): number {
  const { held, pool } = draw;
  if (held.ranks & ~allowed) return 0;
  const drawable = pool.ranks & allowed & ~held.ranks;
  const unsuited = countInAnySuits(draw, 0, drawable) - countSuited(draw, 0, drawable);
  return unsuited - sum(countStraights(draw, allowed).map(({ all, suited }) => all - suited));
}

/**
 * Adds the `count` draws that end with no natural pair, straight or flush. A wild card matches any other card of
 * such a hand, so a line such as kings or better takes every hand that has one of its ranks.
 */
function addPlain(draw: Draw, count: number): void {
  const { game, wilds, add } = draw;
  const category = matchedCategory(wilds, 0);
  let allowed = ~0;
  let left = count;
  for (const line of game.lines) {
    if (line.category !== category || line.ranks === undefined) continue;
    const withoutItsRanks = countPlain(draw, allowed & ~line.ranks);
    add(findLine(game, category, wilds, allowed & line.ranks), left - withoutItsRanks);
    allowed &= ~line.ranks;
    left = withoutItsRanks;
  }
  add(findLine(game, category, wilds), left);
}

/** Adds the draws that end with no natural pair: the straights, then the flushes, and then the rest. */
function addUnmatched(draw: Draw): void {
  const { game, held, wilds, needed, singles, add } = draw;
  const addAs = (top: number, isFlush: boolean, ways: number): void => {
    if (ways > 0) add(findLine(game, unmatchedCategory(wilds, top, isFlush), wilds), ways);
  };
  let flushes = countSuited(draw, 0, ~held.ranks);
  let plain = (singles[needed] ?? 0) - flushes;
  for (const { top, all, suited } of countStraights(draw, ~0)) {
    addAs(top, true, suited);
    addAs(top, false, all - suited);
    flushes -= suited;
    plain -= all - suited;
  }
  addAs(-1, true, flushes);
  addPlain(draw, plain);
}

/** Adds the draws that end with four wild cards, whose line depends at most on the rank of the fifth card. */
function addFourWilds({ game, held, pool, wilds, add }: Draw): void {
  const fifthCards = held.ranks ? held : pool;
  fifthCards.counts.forEach((count, rank) => {
    add(lineOfRanks(game, { wilds, matches: 0, ranks: 1 << rank, paired: 0 }, true), count);
  });
}

/**
 * How many ways to fill `held` up to five cards from `pool` land on each line of a game, and last, on nothing.
 * It counts them in about a hundred steps, where dealing every draw would take up to 1,533,939 hands.
 */
export function countDraws(game: Game, held: Profile, pool: Profile): number[] {
  const tally = new Array<number>(game.lines.length + 1).fill(0);
  const toDraw = HAND_SIZE - held.size;
  const singles = countSingles(pool, pool.ranks & ~held.ranks, toDraw);
  for (let drawnWilds = 0; drawnWilds <= Math.min(pool.wilds, toDraw); drawnWilds++) {
    const wildWays = choose(pool.wilds, drawnWilds);
    const add = (line: number, ways: number): void => {
      tally[line] = (tally[line] ?? 0) + wildWays * ways;
    };
    const wilds = held.wilds + drawnWilds;
    const needed = toDraw - drawnWilds;
    const draw: Draw = { game, held, pool, wilds, needed, singles, add };
    if (wilds === HAND_SIZE - 1) addFourWilds(draw);
    else {
      addMatched(draw);
      if (held.matches === 0) addUnmatched(draw);
    }
  }
  return tally;
}
