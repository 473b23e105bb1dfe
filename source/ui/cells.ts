import sliceAnsi from 'slice-ansi';
import stringWidth from 'string-width';
import { type Style, styled, styleKey } from './theme.ts';

/** One cell of a picture. */
export interface Cell extends Style {
  readonly text: string;
}

/** A cell with nothing in it. */
export const BLANK: Cell = { text: ' ' };

/** A row of cells as a string, with each run of one style set once. */
export function rowOf(cells: readonly Cell[]): string {
  let row = '';
  let run = '';
  let style = BLANK;
  for (const cell of cells) {
    if (cell !== style && styleKey(cell) !== styleKey(style)) {
      row += styled(style, run);
      run = '';
    }
    style = cell;
    run += cell.text;
  }
  return row + styled(style, run);
}

/** At most `width` cells of some text from a column on. A wide character that would straddle the end is left out. */
export function sliceCells(text: string, start: number, width: number): string {
  if (/^[ -~]*$/.test(text)) return text.slice(start, start + Math.max(0, width));
  const slice = sliceAnsi(text, start, start + width);
  return stringWidth(slice) > width ? sliceAnsi(text, start, start + width - 1) : slice;
}

/** Text cut to a width, with an ellipsis if anything was cut. */
export function shortened(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  return width < 1 ? '' : `${sliceCells(text, 0, width - 1)}…`;
}

/** Text, styled or not, padded to a width. */
export function padded(text: string, width: number, align: 'left' | 'right' | 'centre' = 'left'): string {
  const spare = Math.max(0, width - stringWidth(text));
  const before = { left: 0, right: spare, centre: Math.floor(spare / 2) }[align];
  return ' '.repeat(before) + text + ' '.repeat(spare - before);
}
