import sliceAnsi from 'slice-ansi';
import stringWidth from 'string-width';
import { isPlainAscii } from '#lib/text.ts';
import type { Style } from './theme.ts';

/** One cell of a picture. */
export interface Cell extends Style {
  readonly text: string;
}

/** A cell with nothing in it. */
export const BLANK: Cell = { text: ' ' };

/** The codes that change one style to another. */
function transition(from: Style, to: Style): string {
  let codes = '';
  if (to.colour !== from.colour) codes += to.colour === undefined ? '\x1b[39m' : `\x1b[38;5;${to.colour}m`;
  if (to.background !== from.background)
    codes += to.background === undefined ? '\x1b[49m' : `\x1b[48;5;${to.background}m`;
  if (!to.isBold !== !from.isBold) codes += to.isBold ? '\x1b[1m' : '\x1b[22m';
  if (!to.isInverse !== !from.isInverse) codes += to.isInverse ? '\x1b[7m' : '\x1b[27m';
  return codes;
}

/** A row of cells as a string. It sets only what changes from cell to cell, since every later step pays for each code. */
export function rowOf(cells: readonly Cell[]): string {
  const pieces: string[] = [];
  let last = BLANK;
  for (const cell of cells) {
    if (cell !== last) pieces.push(transition(last, cell));
    pieces.push(cell.text);
    last = cell;
  }
  return pieces.join('') + transition(last, BLANK);
}

/** At most `width` cells of some text from a column on. A wide character that would straddle the end is left out. */
export function sliceCells(text: string, start: number, width: number): string {
  if (isPlainAscii(text)) return text.slice(start, start + Math.max(0, width));
  const slice = sliceAnsi(text, start, start + width);
  return stringWidth(slice) > width ? sliceAnsi(text, start, start + width - 1) : slice;
}

/** Text cut to a width, with an ellipsis if anything was cut. */
export function shortened(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  return width < 1 ? '' : `${sliceCells(text, 0, width - 1)}…`;
}

/** Plain text cut to a width by leaving out its middle, since names often differ only at their ends. */
export function withoutMiddle(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  const endWidth = Math.floor(width / 2);
  const end = sliceCells(text, stringWidth(text) - endWidth, endWidth);
  return shortened(text, width - endWidth) + end;
}

/** Text, styled or not, padded to a width. */
export function padded(text: string, width: number, align: 'left' | 'right' | 'centre' = 'left'): string {
  const spare = Math.max(0, width - stringWidth(text));
  const before = { left: 0, right: spare, centre: Math.floor(spare / 2) }[align];
  return ' '.repeat(before) + text + ' '.repeat(spare - before);
}
