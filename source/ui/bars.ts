import { clamp } from '#lib/list.ts';
import { paint, type Tone } from './theme.ts';

/** A horizontal bar, to half a cell. It is thin, so that bars in neighbouring rows stay apart. Any share above zero shows. */
export function bar(share: number, width: number): string {
  const halves = clamp(Math.round(share * width * 2), share > 0 ? 1 : 0, Math.max(0, width) * 2);
  return '━'.repeat(Math.floor(halves / 2)) + '╸'.repeat(halves % 2);
}

/** A table's cell that is drawn as a bar, with an upright mark at another share if one is given. */
export function barCell(share: number, tone: Tone = 'accent', mark?: number): (width: number) => string {
  return (width) => {
    const cells = bar(share, width);
    if (mark === undefined) return paint[tone](cells);
    const place = clamp(Math.ceil(mark * width) - 1, 0, width - 1);
    return (
      paint[tone](cells.padEnd(place).slice(0, place)) +
      paint.strong('│') +
      paint[tone](cells.slice(place + 1))
    );
  };
}
