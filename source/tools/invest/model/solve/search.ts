import { Decimal } from '#lib/decimal.ts';
import type { Task } from '#lib/task.ts';
import { estimatedSurplus, type Puzzle, trialOf } from './goal.ts';

const MOST_STEPS = 200;

/** A surplus this small, as a share of the target, is none. */
const CLOSE_ENOUGH = 1e-20;

/** How far an estimate is taken to be from the answer, at most, as a share of it. */
const ESTIMATE_ERROR = 1e-10;

/** Bisection, in floating point. It halves on a scale of magnitudes, since a sum may be a cent or a trillion. */
function* estimateOf(puzzle: Puzzle, from: number, to: number): Task<number> {
  const isShortAtFirst = estimatedSurplus(puzzle, from) < 0;
  let low = Math.asinh(from);
  let high = Math.asinh(to);
  while (high - low > ESTIMATE_ERROR / 10) {
    const middle = (low + high) / 2;
    const isShort = estimatedSurplus(puzzle, Math.sinh(middle)) < 0;
    if (isShort === isShortAtFirst) low = middle;
    else high = middle;
    yield 0;
  }
  return Math.sinh(low);
}

/** A value that has been tried, and how far from the target it left the plan. */
interface Probe {
  readonly value: Decimal;
  readonly gap: number;
}

function* probe(puzzle: Puzzle, value: Decimal): Task<Probe> {
  const { surplus } = yield* trialOf(puzzle, value);
  const ratio = surplus.div(puzzle.plan.target.plus(1));
  // Compound growth spans hundreds of orders of magnitude, and is nearly a straight line on this scale.
  return { value, gap: ratio.e > 300 ? ratio.s * ratio.e * Math.LN10 : Math.asinh(ratio.toNumber()) };
}

/** False position with the Anderson-Björck rule, in decimals. The answer never leaves the bracket. */
function* settle(puzzle: Puzzle, low: Decimal, high: Decimal): Task<Decimal | undefined> {
  let older = yield* probe(puzzle, low);
  let newer = yield* probe(puzzle, high);
  if (Math.abs(newer.gap) < CLOSE_ENOUGH) return high;
  if (Math.sign(older.gap) === Math.sign(newer.gap)) return undefined;
  // Where the surplus jumps past zero, the bracket closes on the jump. No term is finer than a tick.
  const finest = puzzle.unknown === 'years' ? 4e-14 : 1e-35;
  for (let step = 0; step < MOST_STEPS && Math.abs(newer.gap) >= CLOSE_ENOUGH; step++) {
    const width = older.value.minus(newer.value);
    const move = width.times(newer.gap / (newer.gap - older.gap));
    if ((puzzle.unknown === 'years' ? move.times(2) : width).abs().lt(finest)) break;
    const next = yield* probe(puzzle, newer.value.plus(move));
    const progress = 1 - next.gap / newer.gap;
    const damping = progress > 0.01 ? progress : 0.5;
    older = Math.sign(next.gap) === Math.sign(newer.gap) ? { ...older, gap: older.gap * damping } : newer;
    newer = next;
  }
  return newer.value;
}

/**
 * The value between two others at which a puzzle's surplus is zero, or nothing if it has one sign at both.
 * Floating point says where to look, and decimals settle it, from the whole range if the estimate was wrong.
 */
export function* findCrossing(
  puzzle: Puzzle,
  from: Decimal | number,
  to: Decimal | number,
): Task<Decimal | undefined> {
  const low = new Decimal(from);
  const high = new Decimal(to);
  const estimate = yield* estimateOf(puzzle, low.toNumber(), high.toNumber());
  const near = (side: number): Decimal =>
    new Decimal(estimate + side * ESTIMATE_ERROR * (1 + Math.abs(estimate))).clamp(low, high);
  return (yield* settle(puzzle, near(-1), near(1))) ?? (yield* settle(puzzle, low, high));
}

/**
 * The first count from 1 to `last` that passes a test. Counts are tried `stride` apart, and the stride that ends on
 * one that passes is then halved until it is found.
 */
export function* firstPassing(
  last: number,
  stride: number,
  passes: (count: number) => Task<boolean>,
): Task<number | undefined> {
  for (let failing = 0; failing < last; failing += stride) {
    let passing = Math.min(failing + stride, last);
    if (!(yield* passes(passing))) continue;
    while (passing - failing > 1) {
      const middle = Math.floor((failing + passing) / 2);
      if (yield* passes(middle)) passing = middle;
      else failing = middle;
    }
    return passing;
  }
  return undefined;
}
