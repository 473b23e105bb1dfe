import { counted, grouped } from '../../lib/format.ts';
import { type Range, rangeLabel, sizeOf } from '../../models/guess/search.ts';
import { apart, centred, type Line, toned } from '../../ui/line.ts';

/** The part of 1 to `max` that a range covers. It is never thinner than a cell, unless it is empty. */
export function rangeBar(range: Range, max: number, width: number): Line {
  if (sizeOf(range) === 0) return [toned('muted', '·'.repeat(width))];
  const start = Math.floor(((range.low - 1) / max) * width);
  const end = Math.max(start + 1, Math.round((range.high / max) * width));
  return [
    toned('muted', '·'.repeat(start)),
    toned('accent', '■'.repeat(end - start)),
    toned('muted', '·'.repeat(width - end)),
  ];
}

/** The bar of what is left, and under it the range in figures. */
export function rangeLines(range: Range, max: number, width: number): Line[] {
  const size = sizeOf(range);
  const full = size === 0 ? 'No number is left' : `${rangeLabel(range)} · ${counted(size, 'number')} left`;
  const end = grouped(max);
  const hasEnds = full.length + 2 * end.length + 4 <= width;
  const figures = hasEnds
    ? apart(
        [toned('muted', '1'.padEnd(end.length)), ...centred([full], width - 2 * end.length - 2)],
        [toned('muted', end)],
        width,
      )
    : centred([full.length <= width ? full : `${rangeLabel(range)} left`], width);
  return [rangeBar(range, max, width), figures];
}
