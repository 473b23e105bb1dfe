// Narrow text has only chalk's styles, and characters that take one cell and combine with nothing.
// Its width is its length, so it can be measured and cut without Unicode's tables.
const STYLE = /\x1b\[(?:[1-479]|2[2-479]|[34][0-79]|9[0-7]|10[0-7]|[34]8;5;\d+)m/g;
const NOT_NARROW =
  /[^ -~\xa0-\xac\xae-\u02ff\u2010-\u2027\u2030-\u203a\u20ac\u2190-\u22ff\u2500-\u25fc\u2605\u2606\u2660-\u2667\u2713\u2715\u2717]/;

/** The width of one line of narrow text, or -1 for any other text. */
export function narrowWidth(line) {
  const characters = line.includes('\x1b') ? line.replace(STYLE, '') : line;
  return NOT_NARROW.test(characters) ? -1 : characters.length;
}

/** As the string-width package, which is loaded only for text that is not narrow. */
export default function stringWidth(text) {
  const width = narrowWidth(text);
  return width < 0 ? require('string-width').default(text) : width;
}
