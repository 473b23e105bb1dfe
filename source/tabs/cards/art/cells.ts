import { range } from '../../../lib/list.ts';
import type { Size } from '../../../lib/size.ts';

/** Rows of pixels, a letter each. A cell of the terminal shows two, one above the other. */
export type Pixels = readonly string[];

/** The colours of the letters in some pixels, from the 256-colour palette. A letter without one is see-through. */
export type Palette = Readonly<Record<string, number>>;

/** One cell of a picture. Without colours it takes the terminal's own. */
export interface Cell {
  readonly character: string;
  readonly ink?: number | undefined;
  readonly paper?: number | undefined;
  readonly isBold?: boolean | undefined;
}

/** A picture being drawn, row by row. */
export type Cells = Cell[][];

/** An empty picture. */
export function blankCells({ width, height }: Size, paper?: number): Cells {
  return range(height).map(() => Array<Cell>(width).fill({ character: ' ', paper }));
}

/** Writes text on a picture's own paper. Whatever falls outside is left out. */
export function write(cells: Cells, x: number, y: number, text: string, ink?: number, isBold = false): void {
  const row = cells[y] ?? [];
  [...text].forEach((character, offset) => {
    const under = row[x + offset];
    if (under) row[x + offset] = { character, ink, paper: under.paper, isBold };
  });
}

/** Paints pixels on a picture. `y` counts pixels, so two to a row. */
export function paint(cells: Cells, x: number, y: number, pixels: Pixels, palette: Palette): void {
  pixels.forEach((letters, down) => {
    const row = cells[(y + down) >> 1] ?? [];
    [...letters].forEach((letter, across) => {
      const [under, colour] = [row[x + across], palette[letter]];
      if (!under || colour === undefined) return;
      const isLower = (y + down) % 2 === 1;
      const ink = isLower ? (under.character === '▀' ? under.ink : under.paper) : colour;
      const paper = isLower ? colour : under.paper;
      row[x + across] = ink === paper ? { character: ' ', paper } : { character: '▀', ink, paper };
    });
  });
}

/** Lays one picture on another. */
export function lay(cells: Cells, x: number, y: number, picture: readonly (readonly Cell[])[]): void {
  picture.forEach((row, down) => {
    const under = cells[y + down] ?? [];
    row.forEach((cell, across) => {
      if (under[x + across]) under[x + across] = cell;
    });
  });
}
