import { range } from '#lib/list.ts';
import type { Size } from '#lib/size.ts';
import { COLOURS, type Colour, type Style } from '#ui/theme.ts';
import { type Card, cardLabel, isRed, JOKER, suitSymbol } from '../../model/playing-cards/card.ts';
import { COURT_SKETCHES, courtFigure, courtOf } from './courts.ts';
import { blankPicture, type Palette, type Picture, type Sprite, stamp, write } from './picture.ts';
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
  { width: 3, height: 1 },
];

/** The colour of the table that solid cards lie on. It and their own paper make them suit any theme. */
export const FELT: Colour = 22;

const PAPER = 231;
const RED = 160;
const BLACK = 16;
const BLUE = 25;
const PALE_BLUE = 68;
const FIGURE: Palette = { y: 178, s: 223, k: BLACK, m: 167, g: 247, h: 94, e: 28 };
const RED_CARD: Palette = { ...FIGURE, p: RED, r: RED, b: BLUE };
const BLACK_CARD: Palette = { ...FIGURE, p: BLACK, r: BLUE, b: RED };

/** From this height a card has a picture between its corners. */
const PICTURE_HEIGHT = 5;
/** From this height a pixel of felt rounds each corner. On a smaller card it would look bitten. */
const ROUNDED_HEIGHT = 9;
/** From this width pips are sprites, set this many pixels from the middle. Below it they are characters. */
const SPRITE_PIPS = { width: 21, across: 6, down: 9 };

/** How a card's label is printed on its paper. */
export function printStyle(card: Card): Style {
  return { colour: isRed(card) ? RED : BLACK, background: PAPER, isBold: true };
}

function blankCard(size: Size): Picture {
  const picture = blankPicture(size, PAPER);
  const corners = [`f${'.'.repeat(size.width - 2)}f`];
  if (size.height >= ROUNDED_HEIGHT)
    for (const y of [0, 2 * size.height - 1]) stamp(picture, 0, y, corners, { f: FELT });
  return picture;
}

function writePips(picture: Picture, card: Card, { width, height }: Size, style: Style): void {
  const rows = height - (height > ROUNDED_HEIGHT ? 4 : 2);
  for (const { across, down } of pipPlaces(card, rows)) {
    // Rounding away from the middle keeps the top and the bottom alike.
    const y = (height - 1) / 2 + Math.sign(down) * Math.round((Math.abs(down) * (rows - 1)) / 2);
    write(picture, (width - 1) / 2 + across * Math.floor(width / 4), y, suitSymbol(card), style);
  }
}

function writeLabel(picture: Picture, card: Card, { width, height }: Size, style: Style): void {
  const label = cardLabel(card);
  if (height < PICTURE_HEIGHT) {
    write(picture, (width - 3) / 2, (height - 1) / 2, label.padStart(3), style);
    return;
  }
  const corner = card === JOKER ? 'JOKER' : label;
  write(picture, 1, 0, corner, style);
  write(picture, width - 1 - corner.length, height - 1, corner, style);
}

/** A card's face in solid colour, to lie on the felt. */
export function solidFace(card: Card, size: Size): Picture {
  const { width, height } = size;
  const picture = blankCard(size);
  const court = courtOf(card);
  const place = (sprite: Sprite, right = 0, down = 0): void => {
    const x = (width - (sprite[0]?.length ?? 0)) / 2 + right;
    const y = height - Math.ceil(sprite.length / 2) + down;
    stamp(picture, x, y, sprite, isRed(card) ? RED_CARD : BLACK_CARD);
  };

  if (height >= PICTURE_HEIGHT) {
    if (court) place(courtFigure(court, width - 2, 2 * (height - 2)));
    else if (card.startsWith('A')) place(aceSuit(card, width - 4));
    else if (width < SPRITE_PIPS.width) writePips(picture, card, size, printStyle(card));
    else
      for (const { across, down } of pipPlaces(card, height))
        place(smallSuit(card), SPRITE_PIPS.across * across, Math.round(SPRITE_PIPS.down * down));
  }
  writeLabel(picture, card, size, printStyle(card));
  return picture;
}

/** Prints WILD across the middle of a card that has the room, unless that would cover a figure. */
export function markWild(picture: Picture, card: Card, { width, height }: Size): void {
  const word = width < 9 ? 'WILD' : 'W I L D';
  const style = { colour: COLOURS.blue, isBold: true };
  if (height >= PICTURE_HEIGHT && !courtOf(card))
    write(picture, Math.floor((width - word.length) / 2), (height - 1) / 2, word, style);
}

/** The back of a card in solid colour. */
export function solidBack(size: Size): Picture {
  const picture = blankCard(size);
  const lattice = range(Math.max(1, 2 * size.height - 2)).map((y) =>
    range(size.width - 2)
      .map((x) => ((x + y) % 4 === 0 || (x - y) % 4 === 0 ? 'l' : 'b'))
      .join(''),
  );
  stamp(picture, 1, 1, lattice, { b: BLUE, l: PALE_BLUE });
  return picture;
}

function outline(size: Size, filling: string): Picture {
  const picture = blankPicture(size);
  const row = (left: string, middle: string, right: string): string =>
    left + middle.repeat(size.width - 2) + right;
  for (const y of range(size.height)) write(picture, 0, y, row('│', filling, '│'));
  write(picture, 0, 0, row('╭', '─', '╮'));
  write(picture, 0, size.height - 1, size.height > 1 ? row('╰', '─', '╯') : row('[', filling, ']'));
  return picture;
}

/** A card's face in outline, for a terminal without colour or without block characters. */
export function outlineFace(card: Card, size: Size): Picture {
  const { width, height } = size;
  const picture = outline(size, ' ');
  const court = courtOf(card);
  const colour = isRed(card) ? COLOURS.red : undefined;
  if (height >= PICTURE_HEIGHT) {
    const sketch = court && COURT_SKETCHES[court].slice(0, height - 2);
    if (!sketch) writePips(picture, card, size, { colour });
    sketch?.forEach((text, row) => {
      write(picture, (width - text.length) / 2, (height - sketch.length) / 2 + row, text, { colour });
    });
  }
  writeLabel(picture, card, size, { colour, isBold: true });
  return picture;
}

/** The back of a card in outline. */
export function outlineBack(size: Size): Picture {
  return outline(size, '▒');
}
