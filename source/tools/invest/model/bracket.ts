import type { Decimal } from '#lib/decimal.ts';

const MOST_STEPS = 200;
const CLOSE_ENOUGH = 1e-17;

// Compound growth spans hundreds of orders of magnitude, and is nearly a straight line on this scale.
function logarithmic(gap: Decimal, scale: Decimal): number {
  const ratio = gap.div(scale);
  return ratio.e > 300 ? ratio.s * ratio.e * Math.LN10 : Math.asinh(ratio.toNumber());
}

/**
 * Finds where `value` reaches `target` between `low` and `high`, or nothing if both ends are on one
 * side of it. False position with the Anderson-Björck rule: the root never leaves the bracket. It stops once
 * that is narrower than `finest`, as it becomes where `value` jumps past the target.
 */
export function findCrossing(
  value: (input: Decimal) => Decimal,
  target: Decimal,
  low: Decimal,
  high: Decimal,
  finest = 1e-35,
): Decimal | undefined {
  const scale = target.plus(1);
  const probe = (input: Decimal): { input: Decimal; gap: number } => ({
    input,
    gap: logarithmic(value(input).minus(target), scale),
  });
  let [older, newer] = [probe(low), probe(high)];
  if (Math.abs(newer.gap) < CLOSE_ENOUGH) return high;
  if (Math.sign(older.gap) === Math.sign(newer.gap)) return undefined;

  for (let step = 0; step < MOST_STEPS && Math.abs(newer.gap) >= CLOSE_ENOUGH; step++) {
    const width = older.input.minus(newer.input);
    if (width.abs().lt(finest)) break;
    const next = probe(newer.input.plus(width.times(newer.gap / (newer.gap - older.gap))));
    const progress = 1 - next.gap / newer.gap;
    older =
      Math.sign(next.gap) === Math.sign(newer.gap)
        ? { ...older, gap: older.gap * (progress > 0.01 ? progress : 0.5) }
        : newer;
    newer = next;
  }
  return newer.input;
}
