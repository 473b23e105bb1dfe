import { type ReactNode, useCallback } from 'react';
import type { Bar } from '#core/statistics.ts';
import { clamp, range } from '#lib/list.ts';
import { Canvas, type Surface } from './canvas.tsx';
import { padded, shortened } from './cells.ts';
import { paint } from './theme.ts';

const WIDEST_BAR = 8;
const EIGHTHS = ' ▁▂▃▄▅▆▇█';

function columnOf({ label, text, share, reference }: Bar, top: number, surface: Surface): string[] {
  const { width, height, hasShading } = surface;
  // One row holds the label, and one the figure over the tallest bar.
  const rows = height - 2;
  const step = hasShading ? 1 : 8;
  const eighths = share > 0 ? step * Math.max(1, Math.round((share / top) * rows * (8 / step))) : 0;
  const marked = reference ? Math.ceil((reference / top) * rows) - 1 : -1;
  const barWidth = clamp(width - 3, 1, WIDEST_BAR);
  const cells = range(rows + 1).map((row) => {
    const filled = clamp(eighths - 8 * row, 0, 8);
    const isFigure = row === Math.ceil(eighths / 8);
    const mark = (count: number): string => (row === marked ? '─'.repeat(count) : '');
    if (filled === 0 && !isFigure) return mark(barWidth + 2);
    const middle = isFigure ? paint.strong(text) : paint.accent(EIGHTHS.charAt(filled).repeat(barWidth));
    return mark(1) + (row === marked ? padded(middle, barWidth, 'centre') : middle) + mark(1);
  });
  return [...cells.reverse(), paint.muted(shortened(label, width - 1))].map((cell) =>
    padded(cell, width, 'centre'),
  );
}

/** Upright bars that fill the spare room, each over its label and under its figure, with a level line at its reference. */
export function Histogram({ bars }: { readonly bars: readonly Bar[] }): ReactNode {
  const draw = useCallback(
    (surface: Surface) => {
      const top = Math.max(...bars.flatMap(({ share, reference = 0 }) => [share, reference])) || 1;
      const width = Math.floor(surface.width / bars.length);
      const columns = bars.map((bar) => columnOf(bar, top, { ...surface, width }));
      return range(surface.height).map((row) =>
        columns
          .map((column) => column[row])
          .join('')
          .trimEnd(),
      );
    },
    [bars],
  );
  return <Canvas draw={draw} minHeight={5} />;
}
