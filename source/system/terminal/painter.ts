import stringWidth from 'string-width';
import { type Appearance, toAscii, withoutColour } from '../appearance.ts';

interface Cell {
  readonly character: string;
  /** The SGR parameters in force, each after a semicolon. */
  readonly style: string;
}

const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const CLEAR = '\x1b[2J';
const PLAIN = '\x1b[m';
const BLANK: Cell = { character: ' ', style: '' };

// Rewriting this many unchanged cells costs no more than moving the cursor past them.
const SHORT_GAP = 3;

const ENDED_BY: Record<string, RegExp> = {
  22: /;[12](?!\d)/g,
  23: /;3(?!\d)/g,
  24: /;4(?!\d)/g,
  27: /;7(?!\d)/g,
  39: /;[39]\d/g,
};

function restyle(style: string, code: string): string {
  const ended = ENDED_BY[code];
  if (ended) return style.replace(ended, '');
  return `${code.length === 2 ? restyle(style, '39') : style};${code}`;
}

function cellsOf(line: string): Cell[] {
  const cells: Cell[] = [];
  let style = '';
  line.split(/\x1b\[(\d+)m/).forEach((piece, index) => {
    if (index % 2 === 1) style = restyle(style, piece);
    else for (const character of piece) cells.push({ character, style });
  });
  return cells;
}

function moveTo(row: number, column: number): string {
  return `\x1b[${row + 1};${column + 1}H`;
}

function changesTo(row: number, before: string, after: string): string {
  const wholeLine = `${moveTo(row, 0)}\x1b[K${after}`;
  if (before === '') return wholeLine;
  const [old, fresh] = [cellsOf(before), cellsOf(after)];
  const isOneCellEach = stringWidth(before) === old.length && stringWidth(after) === fresh.length;
  if (!isOneCellEach) return wholeLine;

  let [text, style, cursor] = ['', '', Number.NEGATIVE_INFINITY];
  for (let column = 0; column < Math.max(old.length, fresh.length); column++) {
    const [was, is] = [old[column] ?? BLANK, fresh[column] ?? BLANK];
    if (was.character === is.character && was.style === is.style) continue;
    if (column - cursor > SHORT_GAP) {
      text += moveTo(row, column);
      cursor = column;
    }
    for (; cursor <= column; cursor++) {
      const cell = fresh[cursor] ?? BLANK;
      text += cell.style === style ? cell.character : `\x1b[0${cell.style}m${cell.character}`;
      style = cell.style;
    }
  }
  return style === '' ? text : text + PLAIN;
}

/** Works out the fewest writes that turn the screen into a frame: the changed parts of changed lines. */
export class Painter {
  readonly #appearance: Appearance;
  #shown: readonly string[] = [];
  #mustClear = false;

  constructor(appearance: Appearance) {
    this.#appearance = appearance;
  }

  /** Forgets what is on screen. After a resize it may be anything, so it is cleared first. */
  forget(isResized: boolean): void {
    this.#shown = [];
    this.#mustClear = isResized;
  }

  /** The bytes that show a frame, as one synchronized update; nothing if nothing changed. */
  paint(frame: string): string {
    const coloured = this.#appearance.hasColour ? frame : withoutColour(frame);
    const lines = (this.#appearance.isAscii ? toAscii(coloured, stringWidth) : coloured).split('\n');
    const changes = lines.map((line, row) =>
      line === this.#shown[row] ? '' : changesTo(row, this.#shown[row] ?? '', line),
    );
    const update = (this.#mustClear ? CLEAR : '') + changes.join('');
    this.#shown = lines;
    this.#mustClear = false;
    return update === '' ? '' : BEGIN_UPDATE + update + END_UPDATE;
  }
}
