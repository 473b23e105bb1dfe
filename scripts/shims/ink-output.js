// Ink makes an object of every cell of every frame. Where nothing overlaps or is clipped, which is
// always in Parlor, a row is just its pieces in order. Any other frame is left to Ink.
import stringWidth from './string-width.js';

/** Stands in for Ink's `Output`. */
export default class Output {
  #size;
  #calls = [];

  constructor(size) {
    this.#size = size;
  }

  write(...parameters) {
    this.#calls.push(['write', parameters]);
  }

  clip(...parameters) {
    this.#calls.push(['clip', parameters]);
  }

  unclip() {
    this.#calls.push(['unclip', []]);
  }

  get() {
    const rows = this.#calls.every(([method]) => method === 'write')
      ? this.#pieces().map((pieces) => this.#join(pieces))
      : [undefined];
    if (!rows.includes(undefined)) return { output: rows.join('\n'), height: rows.length };

    const { default: InkOutput } = require('../../node_modules/ink/build/output.js');
    const output = new InkOutput(this.#size);
    for (const [method, parameters] of this.#calls) output[method](...parameters);
    return output.get();
  }

  #pieces() {
    const rows = Array.from({ length: this.#size.height }, () => []);
    for (const [, [x, y, block, { transformers }]] of this.#calls) {
      block.split('\n').forEach((line, index) => {
        const text = transformers.reduce((done, transform) => transform(done, index), line);
        const width = stringWidth(text);
        if (width > 0) rows[y + index]?.push({ x, text, width });
      });
    }
    return rows;
  }

  #join(pieces) {
    let [row, end] = ['', 0];
    for (const { x, text, width } of pieces.sort((a, b) => a.x - b.x)) {
      if (x < end) return undefined;
      row += ' '.repeat(x - end) + text;
      end = x + width;
    }
    return row.trimEnd();
  }
}
