// Ink makes an object of every cell of every frame. Here a row is a list of pieces of styled text, which
// are cut only where they are clipped or covered. A frame with any text that is not narrow is left to Ink.
import { endFrame, measured } from './measured.js';
import { sliceNarrow } from './narrow.js';

// A wrapped line can leave a style open, which must not run on into its neighbour.
const RESET = '\x1b[0m';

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
  if (first === row.length) return void row.push(piece);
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
    const isNarrow = this.#writes.every((write) => this.#draw(write));
    endFrame();
    if (!isNarrow) return this.#leaveToInk();
    return {
      output: this.#rows.map((row) => join(row, this.#size.width)).join('\n'),
      height: this.#rows.length,
    };
  }

  /** Draws a block of text, and says whether it was narrow. */
  #draw({ x, y, text, transformers, clip = {} }) {
    const { x1 = -Infinity, x2 = Infinity, y1 = -Infinity, y2 = Infinity } = clip;
    const [left, top] = [Math.max(x, x1), Math.max(y, y1)];
    // Ink drops the whole of a block that starts above the frame.
    if (top < 0) return true;
    const { lines, width: widest, isNarrow } = measured(text);
    if (!isNarrow) return false;
    const isCut = x < x1 || x + widest > x2;
    const bottom = Math.min(y + lines.length, y2, this.#rows.length);
    for (let row = top; row < bottom; row++) {
      let line = isCut ? sliceNarrow(lines[row - y], left - x, x2 - x) : lines[row - y];
      for (const transform of transformers) line = transform(line, row - top);
      const { width, isNarrow: isStillNarrow } = measured(line);
      if (!isStillNarrow) return false;
      const piece = { x: left, text: line.length > width ? line + RESET : line, width };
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
