import { range } from '#lib/list.ts';
import type { Size } from '#lib/size.ts';
import { BLANK, type Cell, rowOf } from './cells.ts';
import type { Colour } from './theme.ts';

/** The colour of a pixel, or nothing where the terminal's own background shows. */
export type Pixels = (x: number, y: number) => Colour | undefined;

/** The cell that shows two pixels, one above the other. Without shading it only tells set from unset. */
export function pixelCell(upper: Colour | undefined, lower: Colour | undefined, hasShading: boolean): Cell {
  if (upper === undefined) return lower === undefined ? BLANK : { text: '▄', colour: lower };
  if (lower === undefined) return { text: '▀', colour: upper };
  return upper === lower || !hasShading
    ? { text: '█', colour: upper }
    : { text: '▄', colour: lower, background: upper };
}

/** A picture of some size in pixels as rows of text. A cell holds two pixels, which are about square. */
export function pixelRows({ width, height }: Size, pixels: Pixels, hasShading: boolean): string[] {
  const columns = range(width);
  return range(Math.ceil(height / 2)).map((row) =>
    rowOf(
      columns.map((x) =>
        pixelCell(pixels(x, 2 * row), 2 * row + 1 < height ? pixels(x, 2 * row + 1) : undefined, hasShading),
      ),
    ),
  );
}
