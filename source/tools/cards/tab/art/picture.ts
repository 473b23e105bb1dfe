import { range } from '#lib/list.ts';
import type { Size } from '#lib/size.ts';
import type { Cell } from '#ui/cells.ts';
import { pixelCell } from '#ui/pixels.ts';
import type { Colour, Style } from '#ui/theme.ts';

/** Rows of pixels, a letter each. A cell of the terminal shows two, one above the other. */
export type Sprite = readonly string[];

/** The colours of a sprite's letters. A letter without one is see-through. */
export type Palette = Readonly<Record<string, Colour>>;

/** Rows of cells that are being drawn on. Whatever is drawn outside them is left out. */
export type Picture = Cell[][];

/** An empty picture. Without a background it has the terminal's own. */
export function blankPicture({ width, height }: Size, background?: Colour): Picture {
  const blank: Cell = { text: ' ', background };
  return range(height).map(() => Array<Cell>(width).fill(blank));
}

/** Writes text on a picture's own background. */
export function write(picture: Picture, x: number, y: number, text: string, style: Style = {}): void {
  const row = picture[y] ?? [];
  [...text].forEach((character, offset) => {
    const under = row[x + offset];
    if (under) row[x + offset] = { ...style, text: character, background: under.background };
  });
}

/** Paints a sprite on a picture that has a background. `y` counts pixels, so two to a row. */
export function stamp(picture: Picture, x: number, y: number, sprite: Sprite, palette: Palette): void {
  sprite.forEach((letters, down) => {
    const row = picture[Math.floor((y + down) / 2)] ?? [];
    [...letters].forEach((letter, across) => {
      const under = row[x + across];
      const colour = palette[letter];
      if (!under || colour === undefined) return;
      const isUpperPixel = (y + down) % 2 === 0;
      const upper = isUpperPixel ? colour : under.background;
      const lower = isUpperPixel ? (under.colour ?? under.background) : colour;
      row[x + across] = upper === lower ? { text: ' ', background: upper } : pixelCell(upper, lower, true);
    });
  });
}
