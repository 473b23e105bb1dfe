// Ink turns text into cells and back with ansi-tokenize, which compares two lists of codes at every cell.
// Here a cell holds the painter's `CellStyle`, so that equal styles are one object.
import { PLAIN, spansOf } from '#system/terminal/style.ts';
import stringWidth, { narrowWidth } from './string-width.js';

const MOST_LINES = 1000;
const cellsByLine = new Map();

const graphemesOf = (text) =>
  narrowWidth(text) < 0 ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment) : text;

/** Ink only hands the tokens on to `styledCharsFromTokens`, so the line itself will do. */
export const tokenize = (line) => line;

/** The cells of a line. Most lines were in the last frame too. */
export function styledCharsFromTokens(line) {
  let cells = cellsByLine.get(line);
  if (cells) return cells;
  cells = [];
  for (const { text, style } of spansOf(line))
    for (const value of graphemesOf(text)) {
      const last = cells.at(-1);
      const isRepeat = last?.value === value && last.styles === style;
      cells.push(isRepeat ? last : { value, styles: style, width: stringWidth(value) });
    }
  if (cellsByLine.size >= MOST_LINES) cellsByLine.clear();
  cellsByLine.set(line, cells);
  return cells;
}

/** A row of cells as text. */
export function styledCharsToString(cells) {
  let line = '';
  let pen = PLAIN;
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    const cell = cells[start];
    // Runs of one cell, such as blanks and borders, make up most of a screen.
    while (cells[end] === cell) end += 1;
    // Ink's own blank has an empty list of styles.
    const style = Array.isArray(cell.styles) ? PLAIN : cell.styles;
    if (style !== pen) line += pen.close + style.open;
    line += cell.value.repeat(end - start);
    pen = style;
  }
  return line + pen.close;
}
