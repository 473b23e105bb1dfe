import { spansOf } from '#system/terminal/style.ts';
import { narrowWidth } from './string-width.js';

/** As the slice-ansi package, which is loaded only for text that is not narrow. */
export default function sliceAnsi(line, from, to = Infinity) {
  if (narrowWidth(line) < 0) return require('slice-ansi').default(line, from, to);
  let slice = '';
  let start = 0;
  for (const { text, style } of spansOf(line)) {
    const part = text.slice(Math.max(0, from - start), Math.max(0, Math.ceil(to) - start));
    if (part) slice += style.open + part + style.close;
    start += text.length;
  }
  return slice;
}
