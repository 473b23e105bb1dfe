// Ink makes an object of every cell of every frame. Here a row is a list of pieces of styled text, which
// are cut only where they are clipped or covered. A frame with any text that is not narrow is left to Ink.
import { PLAIN, spansOf } from '../../source/system/terminal/style.ts';
import { narrowWidth, sliceNarrow } from './narrow.js';

/** The lines of the last frame, measured. Most of them are in the next one too. */
let lastLines = new Map();

function measure(line) {
  const width = narrowWidth(line);
  if (width <= 0 || !line.includes('\x1b')) return { text: line, width };
  // A wrapped line can leave a style open, which must not run on into its neighbour.
  const { style } = spansOf(`${line} `).at(-1);
  return { text: style === PLAIN ? line : line + style.close, width };
}

function cut({ x, text }, from, to) {
  return { x: from, text: sliceNarrow(text, from - x, to - x), width: to - from };
}

/** Lays a piece over a row, whose pieces are in order and do not overlap. */
function place(row, piece) {
  const end = piece.x + piece.width;
  let first = row.length;
  while (first > 0 && row[first - 1].x + row[first - 1].width > piece.x) first -= 1;
  let next = first;
  while (next < row.length && row[next].x < end) next += 1;
  if (next === first) return void row.splice(first, 0, piece);

  const [left, right] = [row[first], row[next - 1]];
  const pieces = [piece];
  if (left.x < piece.x) pieces.unshift(cut(left, left.x, piece.x));
  if (right.x + right.width > end) pieces.push(cut(right, end, right.x + right.width));
  row.splice(first, next - first, ...pieces);
}

function join(row, frameWidth) {
  let line = '';
  let end = 0;
  for (const { x, text, width } of row) {
    // Ink has no blank cells beyond the frame's edge.
    line += ' '.repeat(Math.max(0, Math.min(x, frameWidth) - end)) + text;
    end = x + width;
  }
  return line.trimEnd();
}

/** Stands in for Ink's `Output`. */
export default class Output {
  #size;
  #rows;
  #clips = [];
  #writes = [];
  #lines = new Map();

  constructor(size) {
    this.#size = size;
    this.#rows = Array.from({ length: size.height }, () => []);
  }

  write(x, y, text, { transformers }) {
    // As in Ink, only the innermost clip counts.
    this.#writes.push({ x, y, text, transformers, clip: this.#clips.at(-1) });
  }

  clip(clip) {
    this.#clips.push(clip);
  }

  unclip() {
    this.#clips.pop();
  }

  get() {
    if (!this.#writes.every((write) => this.#draw(write))) return this.#leaveToInk();
    lastLines = this.#lines;
    return {
      output: this.#rows.map((row) => join(row, this.#size.width)).join('\n'),
      height: this.#rows.length,
    };
  }

  #measured(line) {
    let measured = this.#lines.get(line);
    if (!measured) {
      measured = lastLines.get(line) ?? measure(line);
      this.#lines.set(line, measured);
    }
    return measured;
  }

  /** Draws a block of text, and says whether it was narrow. */
  #draw({ x, y, text, transformers, clip = {} }) {
    const { x1 = -Infinity, x2 = Infinity, y1 = -Infinity, y2 = Infinity } = clip;
    const [left, top] = [Math.max(x, x1), Math.max(y, y1)];
    // Ink drops the whole of a block that starts above the frame.
    if (top < 0) return true;
    const lines = text.split('\n');
    const bottom = Math.min(y + lines.length, y2, this.#rows.length);
    for (let row = top; row < bottom; row++) {
      let line = lines[row - y];
      if (x2 !== Infinity) {
        const { width } = this.#measured(line);
        if (width < 0) return false;
        if (x < x1 || x + width > x2) line = sliceNarrow(line, left - x, x2 - x);
      }
      for (const transform of transformers) line = transform(line, row - top);
      const { text: closed, width } = this.#measured(line);
      if (width < 0) return false;
      const piece = { x: left, text: closed, width };
      if (width > 0 && left + width > 0)
        place(this.#rows[row], left < 0 ? cut(piece, 0, left + width) : piece);
    }
    return true;
  }

  #leaveToInk() {
    const { default: InkOutput } = require('../../node_modules/ink/build/output.js');
    const output = new InkOutput(this.#size);
    for (const { x, y, text, transformers, clip } of this.#writes) {
      output.clip(clip);
      output.write(x, y, text, { transformers });
      output.unclip();
    }
    return output.get();
  }
}
