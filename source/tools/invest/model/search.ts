import { Decimal } from '#lib/decimal.ts';
import { surplusEstimator } from './estimate.ts';
import { type Puzzle, trialOf } from './goal.ts';

const MOST_STEPS = 200;

/** A surplus this small, as a share of the target, is none. */
const CLOSE_ENOUGH = 1e-20;

/** How far an estimate is taken to be from the answer, at most, as a share of it. */
const ESTIMATE_ERROR = 1e-10;

/** Bisection, in floating point. */
function estimateOf(puzzle: Puzzle, from: number, to: number): number {
  const surplus = surplusEstimator(puzzle);
  const isShortAtFirst = surplus(from) < 0;
  let [low, high] = [from, to];
  while (high - low > (ESTIMATE_ERROR * (1 + Math.abs(low))) / 10) {
    const middle = (low + high) / 2;
    if (surplus(middle) < 0 === isShortAtFirst) low = middle;
    else high = middle;
  }
  return low;
}

/** False position with the Anderson-Björck rule, in decimals. The answer never leaves the bracket. */
function settle(puzzle: Puzzle, low: Decimal, high: Decimal): Decimal | undefined {
  function probe(value: Decimal): { value: Decimal; gap: number } {
    const ratio = trialOf(puzzle, value).surplus.div(puzzle.plan.target.plus(1));
    // Compound growth spans hundreds of orders of magnitude, and is nearly a straight line on this scale.
    return { value, gap: ratio.e > 300 ? ratio.s * ratio.e * Math.LN10 : Math.asinh(ratio.toNumber()) };
  }

  let [older, newer] = [probe(low), probe(high)];
  if (Math.abs(newer.gap) < CLOSE_ENOUGH) return high;
  if (Math.sign(older.gap) === Math.sign(newer.gap)) return undefined;
  // Where the surplus jumps past zero, the bracket closes on the jump.
  const finest = puzzle.unknown === 'years' ? 1e-14 : 1e-35;
  for (let step = 0; step < MOST_STEPS && Math.abs(newer.gap) >= CLOSE_ENOUGH; step++) {
    const width = older.value.minus(newer.value);
    if (width.abs().lt(finest)) break;
    const next = probe(newer.value.plus(width.times(newer.gap / (newer.gap - older.gap))));
    const progress = 1 - next.gap / newer.gap;
    older =
      Math.sign(next.gap) === Math.sign(newer.gap)
        ? { ...older, gap: older.gap * (progress > 0.01 ? progress : 0.5) }
        : newer;
    newer = next;
  }
  return newer.value;
}

/**
 * The value between two others at which a puzzle's surplus is zero, or nothing if it has one sign at both.
 * Floating point says where to look, and decimals settle it, from the whole range if the estimate was wrong.
 */
export function findCrossing(
  puzzle: Puzzle,
  from: Decimal | number,
  to: Decimal | number,
): Decimal | undefined {
  const [low, high] = [new Decimal(from), new Decimal(to)];
  const estimate = estimateOf(puzzle, low.toNumber(), high.toNumber());
  const near = (side: number): Decimal =>
    new Decimal(estimate + side * ESTIMATE_ERROR * (1 + Math.abs(estimate))).clamp(low, high);
  return settle(puzzle, near(-1), near(1)) ?? settle(puzzle, low, high);
}
