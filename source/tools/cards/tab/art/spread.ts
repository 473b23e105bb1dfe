import type { Point } from '#lib/input.ts';
import { at, clamp, range } from '#lib/list.ts';
import type { Size } from '#lib/size.ts';
import type { Surface } from '#ui/canvas.tsx';
import { rowOf, shortened } from '#ui/cells.ts';
import { COLOURS, type Colour, styled } from '#ui/theme.ts';
import type { Card } from '../../model/playing-cards/card.ts';
import { type Game, wildCards } from '../../model/poker/games.ts';
import { FACE_SIZES, FELT, markWild, outlineBack, outlineFace, solidBack, solidFace } from './face.ts';

/** A card as it lies on the table. */
interface LaidCard {
  /** Without one it lies face down. */
  readonly card?: Card;
  readonly caption: string;
  readonly isRaised: boolean;
}

/** Some cards on the table. Where they do not all fit, the page with the `focus` is shown. */
export interface Spread {
  readonly cards: readonly LaidCard[];
  readonly focus: number;
  /** The game whose wild cards are marked, if one is being played. */
  readonly game?: Game | undefined;
}

/** A hand over its positions. The cards `held` are raised, with `word` under them. */
export function heldSpread(
  hand: readonly Card[],
  held: readonly Card[],
  word: string,
  cursor?: number,
): Spread {
  const cards = hand.map((card, index): LaidCard => {
    const isRaised = held.includes(card);
    const caption = `${index === cursor ? '▲ ' : ''}${isRaised ? word : index + 1}`;
    return { card, caption, isRaised };
  });
  return { cards, focus: cursor ?? 0 };
}

/** The room that one card takes: its face, a row above to be raised into if there is one, and its caption. */
interface Slot extends Point {
  readonly index: number;
  readonly face: Size;
  readonly lift: number;
}

/** The row at the top that the title takes. It also keeps a raised card clear of the felt's edge. */
const TITLE_ROWS = 1;
const TITLE_COLOUR: Colour = 194;

/** The colours of a caption. That of a raised card stands out. */
const CAPTIONS = {
  plain: { onFelt: 151, bare: COLOURS.grey },
  raised: { onFelt: 220, bare: COLOURS.blue },
};

function slotsOf({ cards, focus }: Spread, size: Size): Slot[] {
  const width = size.width;
  const height = size.height - TITLE_ROWS;
  const grids = FACE_SIZES.map((face) => ({
    face,
    columns: Math.max(1, Math.floor((width + 1) / (face.width + 1))),
    rows: Math.floor(height / (face.height + 1)),
  }));
  const grid =
    grids.find(({ columns, rows }) => columns * rows >= cards.length) ?? at(grids, grids.length - 1);
  const { face } = grid;
  const capacity = grid.columns * Math.max(1, grid.rows);
  const first = focus - (focus % capacity);
  const shown = cards.slice(first, first + capacity);
  const columns = Math.min(shown.length, grid.columns);
  const rows = Math.ceil(shown.length / grid.columns);
  const lift = Number(rows * (face.height + 2) <= height);
  const gap = clamp(Math.floor((width - columns * face.width) / (columns + 1)), 1, 2);
  const step = { x: face.width + gap, y: lift + face.height + 1 };
  const left = Math.floor((width - columns * step.x + gap) / 2);
  const top = TITLE_ROWS + Math.max(0, Math.floor((height - rows * step.y) / 2));
  return shown.map((_, place) => ({
    index: first + place,
    face,
    lift,
    x: left + (place % columns) * step.x,
    y: top + Math.floor(place / columns) * step.y,
  }));
}

/** The rows of every face that has been drawn. There are only so many cards and sizes. */
const drawnFaces = new Map<string, readonly string[]>();

function faceRows(card: Card | undefined, wild: boolean, size: Size, hasShading: boolean): readonly string[] {
  const key = `${card} ${wild} ${size.width}x${size.height} ${hasShading}`;
  const known = drawnFaces.get(key);
  if (known) return known;
  const drawFace = hasShading ? solidFace : outlineFace;
  const drawBack = hasShading ? solidBack : outlineBack;
  const picture = card ? drawFace(card, size) : drawBack(size);
  if (card && wild) markWild(picture, card, size);
  const rows = picture.map(rowOf);
  drawnFaces.set(key, rows);
  return rows;
}

/** The felt: a title, a note where it fits, and the cards, as large as will fit, each over its caption. */
export function drawSpread(spread: Spread, title: string, note: string, surface: Surface): string[] {
  const { width, height, hasShading } = surface;
  const background = hasShading ? FELT : undefined;
  const rows = range(height).map(() => ({ text: '', end: 0 }));
  // Each row is filled from left to right, with felt up to where the next thing starts.
  const put = (x: number, y: number, text: string, cells: number): void => {
    const row = at(rows, y);
    row.text += styled({ background }, ' '.repeat(x - row.end)) + text;
    row.end = x + cells;
  };
  const print = (x: number, y: number, text: string, colour: Colour | undefined, isBold: boolean): void =>
    put(x, y, styled({ colour, background, isBold }, text), text.length);

  const margin = hasShading ? 1 : 0;
  const titleColour = hasShading ? TITLE_COLOUR : undefined;
  const room = width - 2 * margin;
  print(margin, 0, shortened(title, room), titleColour, true);
  if (title.length + note.length < room) print(margin + room - note.length, 0, note, titleColour, false);
  const wilds = spread.game ? wildCards(spread.game) : [];
  for (const { index, face, lift, x, y } of slotsOf(spread, surface)) {
    const { card, caption, isRaised } = at(spread.cards, index);
    const top = isRaised ? y : y + lift;
    const wild = card !== undefined && wilds.includes(card);
    for (const [row, text] of faceRows(card, wild, face, hasShading).entries())
      put(x, top + row, text, face.width);
    const text = caption.length > face.width ? caption.replace(' ', '').slice(0, face.width) : caption;
    const colour = CAPTIONS[isRaised ? 'raised' : 'plain'][hasShading ? 'onFelt' : 'bare'];
    print(x + Math.floor((face.width - text.length) / 2), y + lift + face.height, text, colour, isRaised);
  }
  for (const y of range(height)) put(width, y, '', 0);
  return rows.map(({ text }) => text);
}

/** The index of the card that is drawn at a point, if one is. */
export function cardAt(spread: Spread, size: Size, point: Point): number | undefined {
  return slotsOf(spread, size).find(
    ({ face, lift, x, y }) =>
      point.x >= x && point.x < x + face.width && point.y >= y && point.y <= y + lift + face.height,
  )?.index;
}
