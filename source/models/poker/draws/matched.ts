import { sum } from '../../../lib/list.ts';
import { choose } from '../choose.ts';
import { findLine, matchedCategory } from '../pay-lines.ts';
import { ACE, countRanks } from '../rank-sets.ts';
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

/** Adds the draws after which `rank`, and no other, is there twice or more. It gives their number. */
function addOneSet({ game, held, pool, wilds, needed, singles, add }: Draw, rank: number): number {
  const [set, inHand, available] = [1 << rank, held.counts[rank] ?? 0, pool.counts[rank] ?? 0];
  let total = 0;
  for (let taken = Math.max(0, 2 - inHand); taken <= available && taken <= needed; taken++) {
    const size = inHand + taken;
    const category = matchedCategory(wilds, (size * (size - 1)) / 2);
    const setWays = CHOOSE[available]?.[taken] ?? 0;
    const ways = setWays * singlesWithout(singles, inHand > 0 ? 0 : available, needed - taken);
    total += ways;
    const isKickerDrawn = category === 'four of a kind' && needed - taken === 1;
    if (isKickerDrawn && game.lines.some(({ kickers }) => kickers)) {
      pool.counts.forEach((count, kicker) => {
        if (!((held.ranks | set) & (1 << kicker)))
          add(findLine(game, category, wilds, set, 1 << kicker), setWays * count);
      });
    } else add(findLine(game, category, wilds, set, held.ranks & ~set), ways);
  }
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
  for (let rank = 0; rank <= ACE; rank++) {
    const canBeOnlySet = (held.paired & ~(1 << rank)) === 0 && (held.counts[rank] ?? 0) + needed >= 2;
    if (canBeOnlySet) left -= addOneSet(draw, rank);
  }
  const fullHouses = countFullHouses(draw);
  add(findLine(game, 'full house', wilds), fullHouses);
  add(findLine(game, matchedCategory(wilds, 2), wilds), left - fullHouses);
}
