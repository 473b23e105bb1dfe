import { sum } from '../../lib/list.ts';
import { choose } from './choose.ts';
import { type Game, HAND_SIZE } from './games.ts';
import { findLine, matchedCategory, unmatchedCategory } from './pay-lines.ts';
import { ACE, countRanks, FIVE, type Profile, type RankSet, reachableTop, straightTo } from './rank-sets.ts';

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

// The ways to choose among the four cards of a rank. Calling `choose` this often would start V8's optimizer,
// which costs a one-shot command more than all the counting.
const CHOOSE = [[1], [1, 1], [1, 2, 1], [1, 3, 3, 1], [1, 4, 6, 4, 1]];

function countSingles(held: Profile, pool: Profile): number[] {
  const singles = [1, 0, 0, 0, 0, 0];
  for (let rank = 0; rank <= ACE; rank++) {
    if (held.ranks & (1 << rank)) continue;
    const available = pool.counts[rank] ?? 0;
    for (let size = HAND_SIZE - held.size; size > 0; size--)
      singles[size] = (singles[size] ?? 0) + (singles[size - 1] ?? 0) * available;
  }
  return singles;
}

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
function addMatched(draw: Draw): void {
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

/** Adds the draws that end with no natural pair. It lists the straights, and counts the flushes and the rest. */
function addUnmatched({ game, held, pool, wilds, needed, singles, add }: Draw): void {
  const flushSuits = pool.suits.filter((_, suit) => held.suits[suit] === held.ranks);
  const lineFor = (top: number, isFlush: boolean): number =>
    findLine(game, unmatchedCategory(wilds, top, isFlush), wilds);
  let flushes = 0;
  for (const ranks of flushSuits) flushes += choose(countRanks(ranks), needed);
  let others = (singles[needed] ?? 0) - flushes;

  function addStraight(top: number, drawn: RankSet): void {
    let ways = 1;
    for (let rank = 0; rank <= ACE; rank++) if (drawn & (1 << rank)) ways *= pool.counts[rank] ?? 0;
    const suited = flushSuits.filter((ranks) => (ranks & drawn) === drawn).length;
    add(lineFor(top, true), suited);
    add(lineFor(top, false), ways - suited);
    flushes -= suited;
    others -= ways - suited;
  }

  for (let top = FIVE; top <= ACE; top++) {
    if (held.ranks & ~straightTo(top)) continue;
    // Wild cards fill any of the missing ranks. Cards that fit several straights count for the best.
    const missing = straightTo(top) & ~held.ranks & pool.ranks;
    for (let drawn = missing; ; drawn = (drawn - 1) & missing) {
      if (countRanks(drawn) === needed && reachableTop(held.ranks | drawn) === top) addStraight(top, drawn);
      if (drawn === 0 || wilds === 0) break;
    }
  }
  add(lineFor(-1, true), flushes);
  add(lineFor(-1, false), others);
}

/**
 * How many ways to fill `held` up to five cards from `pool` land on each line of a game, and last, on nothing.
 * It counts them in about a hundred steps, where dealing every draw would take up to 1,533,939 hands.
 */
export function countDraws(game: Game, held: Profile, pool: Profile): number[] {
  const tally = new Array<number>(game.lines.length + 1).fill(0);
  const singles = countSingles(held, pool);
  const toDraw = HAND_SIZE - held.size;
  for (let drawnWilds = 0; drawnWilds <= Math.min(pool.wilds, toDraw); drawnWilds++) {
    const wildWays = choose(pool.wilds, drawnWilds);
    const add = (line: number, ways: number): void => {
      tally[line] = (tally[line] ?? 0) + wildWays * ways;
    };
    const draw: Draw = {
      game,
      held,
      pool,
      wilds: held.wilds + drawnWilds,
      needed: toDraw - drawnWilds,
      singles,
      add,
    };
    addMatched(draw);
    if (held.matches === 0) addUnmatched(draw);
  }
  return tally;
}
