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
  add(line: number, ways: number): void;
}

/** Item `k` is the number of ways to draw `k` cards of different ranks, none of which is in the hand. */
type Singles = readonly number[];

function countSingles(held: Profile, pool: Profile): Singles {
  const singles = [1, 0, 0, 0, 0, 0];
  for (let rank = 0; rank <= ACE; rank++) {
    if (held.ranks & (1 << rank)) continue;
    for (let size = HAND_SIZE - held.size; size > 0; size--)
      singles[size] = (singles[size] ?? 0) + (singles[size - 1] ?? 0) * (pool.counts[rank] ?? 0);
  }
  return singles;
}

/** Takes a rank of `available` cards back out of the singles, up to `most` cards drawn. */
function withoutRank(singles: Singles, available: number, most: number): Singles {
  const rest = [1];
  for (let size = 1; size <= most; size++)
    rest.push((singles[size] ?? 0) - available * (rest[size - 1] ?? 0));
  return rest;
}

/** Adds the draws that end with a natural pair or more. It walks the ranks that match, and counts the odd cards. */
function addMatched({ game, held, pool, wilds, add }: Draw, toDraw: number, allSingles: Singles): void {
  function addOddCards(
    needed: number,
    ways: number,
    singles: Singles,
    matches: number,
    paired: RankSet,
  ): void {
    const category = matchedCategory(wilds, matches);
    if (category !== 'four of a kind' || needed !== 1) {
      add(findLine(game, category, wilds, paired, held.ranks & ~paired), ways * (singles[needed] ?? 0));
      return;
    }
    // The rank of the card drawn beside four of a kind can decide the line.
    for (let rank = 0; rank <= ACE; rank++) {
      if ((held.ranks | paired) & (1 << rank)) continue;
      add(findLine(game, category, wilds, paired, 1 << rank), ways * (pool.counts[rank] ?? 0));
    }
  }

  function walk(
    from: number,
    needed: number,
    ways: number,
    singles: Singles,
    matches: number,
    paired: RankSet,
  ): void {
    if (matches > 0) addOddCards(needed, ways, singles, matches, paired);
    for (let rank = from; rank <= ACE && needed > 0; rank++) {
      const available = pool.counts[rank] ?? 0;
      const inHand = held.counts[rank] ?? 0;
      for (let taken = inHand > 0 ? 1 : 2; taken <= available && taken <= needed; taken++) {
        walk(
          rank + 1,
          needed - taken,
          ways * choose(available, taken),
          inHand > 0 ? singles : withoutRank(singles, available, needed - taken),
          matches + inHand * taken + (taken * (taken - 1)) / 2,
          paired | (1 << rank),
        );
      }
    }
  }

  walk(0, toDraw, 1, allSingles, held.matches, held.paired);
}

/** Adds the draws that end with no natural pair. It lists the straights, and counts the flushes and the rest. */
function addUnmatched({ game, held, pool, wilds, add }: Draw, needed: number, singles: Singles): void {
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
    const missing = straightTo(top) & ~held.ranks;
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
 * It counts them in a few hundred steps, where dealing every draw would take up to 1,533,939 hands.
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
    const draw: Draw = { game, held, pool, wilds: held.wilds + drawnWilds, add };
    addMatched(draw, toDraw - drawnWilds, singles);
    if (held.matches === 0) addUnmatched(draw, toDraw - drawnWilds, singles);
  }
  return tally;
}
