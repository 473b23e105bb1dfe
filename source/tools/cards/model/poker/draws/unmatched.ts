import { choose } from '../choose.ts';
import { HAND_SIZE } from '../games.ts';
import { findLine, unmatchedCategory } from '../pay-lines.ts';
import { ACE, countRanks, FIVE, type RankSet, straightTo } from '../rank-sets.ts';
import { countSingles, type Draw } from './draw.ts';

/** A number of draws, and how many of them make a flush. */
interface Split {
  all: number;
  suited: number;
}

/** The flush draws that bring `required`, which is one rank or none, and their other cards from `optional`. */
function countSuited({ held, pool, needed }: Draw, required: RankSet, optional: RankSet): number {
  let suited = 0;
  pool.suits.forEach((ranks, suit) => {
    if (held.suits[suit] === held.ranks && (ranks & required) === required)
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

/** Adds the draws that end with no natural pair: those that make each straight, and then the rest. */
export function addUnmatched(draw: Draw): void {
  const { game, held, wilds, needed, singles, add } = draw;
  const addSplit = (top: number, { all, suited }: Split): void => {
    if (suited > 0) add(findLine(game, unmatchedCategory(wilds, top, true), wilds), suited);
    if (all > 0) add(findLine(game, unmatchedCategory(wilds, top, false), wilds), all - suited);
  };
  const rest = { all: singles[needed] ?? 0, suited: countSuited(draw, 0, ~held.ranks) };
  // With wild cards, ranks may fit several straights. They count for the best, which starts at their lowest
  // or is ace high. An ace alone is therefore never low.
  for (let top = wilds === HAND_SIZE - 1 ? FIVE + 1 : FIVE; top <= ACE; top++) {
    const straight = straightTo(top);
    if (held.ranks & ~straight) continue;
    const bottom = top === ACE ? 0 : straight & ~straightTo(top + 1);
    const [required, optional] = [bottom & ~held.ranks, straight & ~bottom & ~held.ranks];
    if (required && needed === 0) continue;
    const straights = {
      all: countInAnySuits(draw, required, optional),
      suited: countSuited(draw, required, optional),
    };
    addSplit(top, straights);
    rest.all -= straights.all;
    rest.suited -= straights.suited;
  }
  addSplit(-1, rest);
}
