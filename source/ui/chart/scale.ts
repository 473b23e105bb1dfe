import { range } from '../../lib/list.ts';

/** How values map to rows. The bottom edge of the lowest row stands for `bottom * unit`. */
export interface Scale {
  /** The value that one row spans. */
  readonly unit: number;
  readonly bottom: number;
  /** Every so many rows, a row's bottom edge is a round value. */
  readonly rowsPerTick: number;
}

const ROUND_STEPS = [1, 2, 2.5, 5];

/** Round numbers in rising order, from a little under `least`. */
export function roundNumbersFrom(least: number, steps: readonly number[] = ROUND_STEPS): number[] {
  const power = Math.floor(Math.log10(least));
  return range(4).flatMap((more) => steps.map((step) => step * 10 ** (power + more)));
}

/** The scale that draws `low` to `high` largest in some rows, with round values on the edges of rows. */
export function scaleFor(low: number, high: number, rows: number): Scale {
  const span = high > low ? high - low : Math.max(1, Math.abs(high));
  const closest = Math.min(rows, Math.max(2, Math.ceil(rows / 6)));
  const scales = range(Math.max(1, Math.floor(rows * 0.6) - closest + 1)).flatMap((more) => {
    const rowsPerTick = closest + more;
    return roundNumbersFrom((span / rows) * rowsPerTick).map((step) => {
      const unit = step / rowsPerTick;
      return { unit, bottom: Math.floor(low / unit + 1e-9), rowsPerTick };
    });
  });
  const fitting = scales.filter(({ unit, bottom }) => unit * rows >= span && (bottom + rows) * unit >= high);
  // One label alone gives no sense of size.
  const lacksLabels = ({ bottom, rowsPerTick }: Scale): number =>
    Number(Math.floor((bottom + rows - 1) / rowsPerTick) <= Math.ceil(bottom / rowsPerTick));
  return (
    fitting.sort((a, b) => lacksLabels(a) - lacksLabels(b) || a.unit - b.unit)[0] ?? {
      unit: span / rows,
      bottom: (low / span) * rows,
      rowsPerTick: rows,
    }
  );
}
