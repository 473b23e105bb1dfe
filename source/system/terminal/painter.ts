import stringWidth from 'string-width';
import type { Appearance } from '../appearance.ts';
import { adapt } from './adapt.ts';
import { type CellStyle, PLAIN, type Span, spansOf } from './style.ts';

/** A line with one character and one style for each column. */
interface Cells {
  readonly characters: string;
  readonly styles: readonly CellStyle[];
}

/** One line of the screen. */
interface ScreenLine {
  /** The line as the frame had it. */
  readonly source: string;
  readonly spans: readonly Span[];
  /** Worked out when the line is first compared. It is null if some character does not take one column. */
  cells?: Cells | null;
}

const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const CLEAR_SCREEN = '\x1b[2J';
const CLEAR_LINE = '\x1b[K';

// Rewriting this many unchanged cells costs no more than moving the cursor past them.
const SHORT_GAP = 3;

function moveTo(row: number, column: number): string {
  return `\x1b[${row + 1};${column + 1}H`;
}

function cellsOf(spans: readonly Span[]): Cells | null {
  let characters = '';
  const styles: CellStyle[] = [];
  for (const { text, style } of spans) {
    characters += text;
    while (styles.length < characters.length) styles.push(style);
  }
  // A wide character and a combining one could add up to the right width.
  const isSimple = !/[\p{M}\u2e80-\u{10ffff}]/u.test(characters) && stringWidth(characters) === styles.length;
  return isSimple ? { characters, styles } : null;
}

function wholeLine(row: number, spans: readonly Span[]): string {
  let bytes = moveTo(row, 0) + CLEAR_LINE;
  let pen = PLAIN;
  for (const { text, style } of spans) {
    bytes += pen.changeTo(style) + text;
    pen = style;
  }
  return bytes + pen.changeTo(PLAIN);
}

function changedCells(row: number, old: Cells, fresh: Cells): string {
  const width = fresh.characters.length;
  let bytes = '';
  let pen = PLAIN;
  let cursor = Number.NEGATIVE_INFINITY;
  for (let column = 0; column < width; column++) {
    const isSameStyle = old.styles[column] === fresh.styles[column];
    if (isSameStyle && old.characters.charCodeAt(column) === fresh.characters.charCodeAt(column)) continue;
    if (column - cursor > SHORT_GAP) {
      bytes += moveTo(row, column);
      cursor = column;
    }
    for (; cursor <= column; cursor++) {
      const style = fresh.styles[cursor] ?? PLAIN;
      bytes += pen.changeTo(style) + fresh.characters[cursor];
      pen = style;
    }
  }
  bytes += pen.changeTo(PLAIN);
  // What is left of a longer line is erased. Spaces written over it would be copied with the text.
  return old.characters.length > width ? bytes + moveTo(row, width) + CLEAR_LINE : bytes;
}

function changesTo(row: number, before: ScreenLine | undefined, after: ScreenLine): string {
  // A blank line has nothing in common with another, as when a dialog opens or closes.
  if (!before?.source || !after.source) return wholeLine(row, after.spans);
  if (before.cells === undefined) before.cells = cellsOf(before.spans);
  after.cells = cellsOf(after.spans);
  return before.cells && after.cells
    ? changedCells(row, before.cells, after.cells)
    : wholeLine(row, after.spans);
}

/** Works out the fewest writes that turn the screen into a frame: the changed parts of changed lines. */
export class Painter {
  readonly #appearance: Appearance;
  #shown: readonly ScreenLine[] = [];
  #mustClear = false;

  constructor(appearance: Appearance) {
    this.#appearance = appearance;
  }

  /** Forgets what is on screen, so that the next frame is painted whole, on a cleared screen. */
  forget(): void {
    this.#shown = [];
    this.#mustClear = true;
  }

  /** The bytes that show a frame, as one synchronized update; nothing if nothing changed. */
  paint(frame: string): string {
    let update = this.#mustClear ? PLAIN.reset + CLEAR_SCREEN : '';
    const sources = frame.split('\n');
    while (sources.length < this.#shown.length) sources.push('');
    this.#shown = sources.map((source, row) => {
      const before = this.#shown[row];
      if (before?.source === source) return before;
      const line = { source, spans: adapt(spansOf(source), this.#appearance) };
      update += changesTo(row, before, line);
      return line;
    });
    this.#mustClear = false;
    return update === '' ? '' : BEGIN_UPDATE + update + END_UPDATE;
  }
}
