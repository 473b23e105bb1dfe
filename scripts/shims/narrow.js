// Narrow text has only chalk's styles, and characters that take one cell and combine with nothing.
// Its width is its length, so it can be measured, cut and wrapped without Unicode's tables.
import { spansOf } from '#system/terminal/style.ts';

const STYLE = /\x1b\[(?:[1-479]|2[2-479]|[34][0-79]|9[0-7]|10[0-7]|[34]8;5;\d+)m/g;
const NOT_NARROW =
  /[^ -~\xa0-\xac\xae-\u02ff\u2010-\u2027\u2030-\u203a\u20ac\u2190-\u22ff\u2500-\u25fc\u2605\u2606\u2660-\u2667\u2713\u2715\u2717]/;

/** The width of one line of narrow text, or -1 for any other text. */
export function narrowWidth(line) {
  const characters = line.includes('\x1b') ? line.replace(STYLE, '') : line;
  return NOT_NARROW.test(characters) ? -1 : characters.length;
}

/** The columns `from` up to `to` of one line of narrow text, and an ending in the last style. Every style is closed. */
export function sliceNarrow(line, from, to, ending = '') {
  let slice = '';
  let start = 0;
  for (const { text, style } of spansOf(line)) {
    const end = start + text.length;
    if (end > from && start < to && from < to) {
      const part = text.slice(Math.max(0, from - start), to - start);
      slice += style.open + part + (end >= to ? ending : '') + style.close;
    }
    start = end;
  }
  return slice;
}
