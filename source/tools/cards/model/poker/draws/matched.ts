import { sum } from '#lib/list.ts';
import { SUITS } from '../../playing-cards/card.ts';
import { choose } from '../choose.ts';
import { findLine, matchedCategory } from '../pay-lines.ts';
import { countRanks, type RankSet } from '../rank-sets.ts';
import type { Draw } from './draw.ts';

// The ways to choose among the four cards of a rank. Calling `choose` this often would start V8's optimizer,
// which costs a one-shot command more than all the counting.
const CHOOSE = [[1], [1, 1], [1, 2, 1], [1, 3, 3, 1], [1, 4, 6, 4, 1]];

/** The ways to draw `count` singles when a rank of `barred` cards is taken back out of those counted. */
function singlesWithout(singles: readonly number[], barred: number, count: number): number {
  let ways = 1;
  for (let size = 1; size <= count; size++) ways = (singles[size] ?? 0) - barred * ways;
  return ways;
}

/** Adds four of a kind with each card that could be drawn beside it, in a game where that decides the line. */
function addKickers({ game, held, pool, wilds, add }: Draw, set: RankSet, ways: number): void {
  pool.counts.forEach((count, kicker) => {
    if (!((held.ranks | set) & (1 << kicker)))
      add(findLine(game, 'four of a kind', wilds, set, 1 << kicker), ways * count);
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
    if (taken < needed && byRank.some(({ kickers }) => kickers)) addKickers(draw, set, setWays);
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
export function addMatched(draw: Draw): void {
  const { game, held, pool, wilds, needed, singles, add } = draw;
  let left = choose(pool.size - pool.wilds, needed) - (held.matches === 0 ? (singles[needed] ?? 0) : 0);
  const largest = Math.min(SUITS.length, Math.max(...held.counts) + needed);
  for (let size = 2; size <= largest && countRanks(held.paired) <= 1; size++) {
    // A pair in hand must be the set, and a rank that is not in hand can be only if all of it is drawn.
    left -= addSets(draw, held.paired || held.ranks | (size <= needed ? pool.ranks : 0), size);
  }
  const fullHouses = countFullHouses(draw);
  add(findLine(game, 'full house', wilds), fullHouses);
  add(findLine(game, matchedCategory(wilds, 2), wilds), left - fullHouses);
}
