import { range } from '#lib/list.ts';

/** How values map to rows. The label of the lowest row would be `bottom * unit`. */
export interface Scale {
  /** The value that one row spans. */
  readonly unit: number;
  readonly bottom: number;
  /** Every so many rows, a row's label is a round value. */
  readonly rowsPerTick: number;
  /** How far up its row a label's value lies: 0 at the foot, or 0.5 in the middle. */
  readonly lift: number;
}

const ROUND_STEPS = [1, 2, 2.5, 5];

/** One label alone gives no sense of size, so a picture this many times smaller is better. */
const LONE_LABEL_COST = 1000;

/** Round numbers in rising order, from a little under `least`. */
export function roundNumbersFrom(least: number, steps: readonly number[] = ROUND_STEPS): number[] {
  const power = Math.floor(Math.log10(least));
  return range(4).flatMap((more) => steps.map((step) => step * 10 ** (power + more)));
}

/** The scale that draws `low` to `high` largest in some rows, with round values for its labels. */
export function scaleFor(low: number, high: number, rows: number, lift: number): Scale {
  const span = high > low ? high - low : Math.max(1, Math.abs(high));
  // Labels stand a row apart, unless that would leave a low chart with only one.
  const closest = rows < 4 ? 1 : Math.max(2, Math.ceil(rows / 6));
  const steps = roundNumbersFrom((span / rows) * closest);
  let best: Scale = { unit: span / rows, bottom: (low / span) * rows, rowsPerTick: rows, lift: 0 };
  let leastCost = Number.POSITIVE_INFINITY;
  for (let rowsPerTick = closest; rowsPerTick <= Math.max(closest, rows * 0.6); rowsPerTick++) {
    for (const step of steps) {
      const unit = step / rowsPerTick;
      const bottom = Math.floor(low / unit + lift + 1e-9);
      const fits = unit * rows >= span && (bottom + rows - lift) * unit >= high;
      const hasTwoLabels = Math.floor((bottom + rows - 1) / rowsPerTick) > Math.ceil(bottom / rowsPerTick);
      const cost = unit * (hasTwoLabels ? 1 : LONE_LABEL_COST);
      if (!fits || cost >= leastCost) continue;
      leastCost = cost;
      best = { unit, bottom, rowsPerTick, lift };
    }
  }
  return best;
}
