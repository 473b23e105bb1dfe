import { range } from '../../../lib/list.ts';
import type { Size } from '../../../lib/size.ts';
import { type Card, cardLabel, isRed, suitSymbol } from '../../../models/playing-cards/card.ts';
import { blankCells, type Cells, type Palette, type Pixels, paint, write } from './cells.ts';
import { COURT_SKETCHES, courtFigure, isCourt } from './courts.ts';
import { aceSuit, pipPlaces, smallSuit } from './pips.ts';

/** The sizes that a card is drawn at, the largest first. */
export const FACE_SIZES: readonly Size[] = [
  { width: 21, height: 15 },
  { width: 13, height: 9 },
  { width: 11, height: 7 },
  { width: 9, height: 7 },
  { width: 7, height: 5 },
  { width: 5, height: 3 },
  { width: 5, height: 1 },
];

/** The colours of the card table, from the 256-colour palette. A face brings its own paper, so they suit any theme. */
export const COLOURS = { felt: 22, paper: 231, red: 160, black: 16, blue: 25, gold: 220 } as const;

const FIGURE: Palette = { y: 178, s: 223, k: COLOURS.black, m: 167, g: 247, h: 94, e: 28 };
const RED_CARD: Palette = { ...FIGURE, p: COLOURS.red, r: COLOURS.red, b: COLOURS.blue };
const BLACK_CARD: Palette = { ...FIGURE, p: COLOURS.black, r: COLOURS.blue, b: COLOURS.red };

/** From this width a card's pips are pictures, and below it characters. */
const PICTURED_PIPS_WIDTH = 21;

/** A card without print. Where there is room, a pixel of felt rounds each corner. */
function blankCard(size: Size): Cells {
  const cells = blankCells(size, COLOURS.paper);
  const corners = [`f${'.'.repeat(size.width - 2)}f`];
  if (size.height >= 9)
    for (const y of [0, 2 * size.height - 1]) paint(cells, 0, y, corners, { f: COLOURS.felt });
  return cells;
}

function writePips(cells: Cells, card: Card, { width, height }: Size, rows: number, ink?: number): void {
  const reach = { across: Math.floor(width / 4), down: (rows - 1) / 2 };
  for (const { across, down } of pipPlaces(card, rows)) {
    // Rounding away from the middle keeps the top and the bottom alike.
    const y = (height - 1) / 2 + Math.sign(down) * Math.round(Math.abs(down) * reach.down);
    write(cells, (width - 1) / 2 + across * reach.across, y, suitSymbol(card), ink);
  }
}

/** A card's face in solid colour, to lie on the felt. */
export function solidFace(card: Card, size: Size): Cells {
  const { width, height } = size;
  const cells = blankCard(size);
  const [rank, label] = [card.charAt(0), cardLabel(card)];
  const palette = isRed(card) ? RED_CARD : BLACK_CARD;
  const place = (pixels: Pixels, right = 0, down = 0): void => {
    const x = (width - (pixels[0]?.length ?? 0)) / 2 + right;
    paint(cells, x, height - Math.ceil(pixels.length / 2) + down, pixels, palette);
  };

  const figure = isCourt(rank) ? courtFigure(rank, width - 2, 2 * (height - 2)) : undefined;
  if (figure) place(figure);
  else if (rank === 'A' && height >= 5) place(aceSuit(card, width - 4));
  else if (width >= PICTURED_PIPS_WIDTH)
    for (const { across, down } of pipPlaces(card, height))
      place(smallSuit(card), 6 * across, Math.round(9 * down));
  else if (height > 1) writePips(cells, card, size, height - 2, palette.p);

  const margin = height === 3 ? 0 : 1;
  write(cells, margin, 0, label, palette.p, true);
  if (height > 1) write(cells, width - margin - label.length, height - 1, label, palette.p, true);
  return cells;
}

/** The back of a card in solid colour. */
export function solidBack(size: Size): Cells {
  const cells = blankCard(size);
  const lattice = range(2 * size.height - 2).map((y) =>
    range(size.width - 2)
      .map((x) => ((x + y) % 4 === 0 || (x - y) % 4 === 0 ? 'l' : 'b'))
      .join(''),
  );
  paint(cells, 1, 1, lattice, { b: COLOURS.blue, l: 68 });
  return cells;
}

function outline(size: Size, filling: string): Cells {
  const cells = blankCells(size);
  const row = (left: string, middle: string, right: string): string =>
    left + middle.repeat(size.width - 2) + right;
  for (const y of range(size.height)) write(cells, 0, y, row('│', filling, '│'));
  write(cells, 0, 0, row('╭', '─', '╮'));
  write(cells, 0, size.height - 1, size.height > 1 ? row('╰', '─', '╯') : row('[', filling, ']'));
  return cells;
}

/** A card's face in outline, for a terminal without colour or without block characters. */
export function outlineFace(card: Card, size: Size, ink?: number): Cells {
  const { width, height } = size;
  const cells = outline(size, ' ');
  const [rank, label] = [card.charAt(0), cardLabel(card)];
  if (height < 5) {
    write(cells, 1, (height - 1) / 2, label.padStart(3), ink, true);
    return cells;
  }
  if (isCourt(rank)) {
    const sketch = COURT_SKETCHES[rank].slice(0, height - 2);
    for (const [row, text] of sketch.entries())
      write(cells, (width - text.length) / 2, (height - sketch.length) / 2 + row, text, ink);
  } else writePips(cells, card, size, height > 9 ? height - 4 : height - 2, ink);
  write(cells, 1, 0, label, ink, true);
  write(cells, width - 1 - label.length, height - 1, label, ink, true);
  return cells;
}

/** The back of a card in outline. */
export function outlineBack(size: Size): Cells {
  return outline(size, '▒');
}
