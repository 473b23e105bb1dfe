import { paint } from '#ui/theme.ts';
import { type Range, sizeOf } from '../model/search.ts';

/** The part of 1 to `max` that a range covers. It is never thinner than a cell, unless it is empty. */
export function rangeBar(range: Range, max: number, width: number): string {
  if (sizeOf(range) === 0) return paint.muted('·'.repeat(width));
  const start = Math.floor(((range.low - 1) / max) * width);
  const end = Math.max(start + 1, Math.round((range.high / max) * width));
  return (
    paint.muted('·'.repeat(start)) +
    paint.accent('━'.repeat(end - start)) +
    paint.muted('·'.repeat(width - end))
  );
}
