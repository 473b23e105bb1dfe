import { type ReactNode, useMemo } from 'react';
import type { Trend } from '#core/statistics.ts';
import { at } from '#lib/list.ts';
import { COLOURS } from '../theme.ts';
import { Chart } from './chart.tsx';
import type { ChartSpec } from './spec.ts';

// The theme's colours are all about as light as each other, so none of them would stand out on another.
const BAND_COLOUR = 60;
const CURVE_ON_BAND = 208;

/** The index of the first of some rising numbers that is at least `x`, or their count if none is. */
function firstAtLeast(numbers: readonly number[], x: number): number {
  let low = 0;
  let high = numbers.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (at(numbers, middle) < x) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A curve through some points, straight between them. */
export function throughPoints(
  positions: readonly number[],
  values: readonly number[],
): (x: number) => number | undefined {
  return (x) => {
    const next = firstAtLeast(positions, x);
    if (next === 0 || next === positions.length) return values[next];
    const before = at(positions, next - 1);
    const after = at(positions, next);
    return (
      at(values, next - 1) + ((at(values, next) - at(values, next - 1)) * (x - before)) / (after - before)
    );
  };
}

function specOf({ label, axis, positions, values, reference, band }: Trend): ChartSpec {
  const first = positions[0] ?? 0;
  const last = positions.at(-1) ?? first;
  return {
    from: first < last ? first : last - 1,
    to: last,
    axis,
    mayOmitZero: true,
    areas: band && [
      {
        label: band.label,
        colour: BAND_COLOUR,
        low: throughPoints(positions, band.low),
        high: throughPoints(positions, band.high),
      },
    ],
    curves: [
      ...(reference
        ? [{ label: reference.label, colour: COLOURS.green, isThin: true, at: () => reference.value }]
        : []),
      { label, colour: band ? CURVE_ON_BAND : COLOURS.blue, at: throughPoints(positions, values) },
    ],
  };
}

/** A figure over time, beside perfect play or inside the band of chance. */
export function TrendChart({
  trend,
  minHeight,
}: {
  readonly trend: Trend;
  readonly minHeight?: number;
}): ReactNode {
  return <Chart spec={useMemo(() => specOf(trend), [trend])} minHeight={minHeight} />;
}
