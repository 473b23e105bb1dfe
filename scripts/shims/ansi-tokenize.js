// The three functions with which Ink turns styled text into cells and back. The package compares sets
// of styles at every cell; here a run of cells shares one list, and is passed over by identity.
import { NARROW, STYLE } from './narrow.js';

const INTENSITIES = [1, 2];
const ENDINGS = { 1: 22, 2: 22, 3: 23, 4: 24, 7: 27, 9: 29 };

function endingOf(code) {
  if (ENDINGS[code]) return ENDINGS[code];
  const tens = Math.floor(code / 10);
  if (code % 10 > 7) return undefined;
  return { 3: 39, 9: 39, 4: 49, 10: 49 }[tens];
}

function restyle(styles, code) {
  const ending = endingOf(code);
  if (ending === undefined) return code === 0 ? [] : styles.filter((style) => endingOf(style) !== code);
  const kept = styles.filter((style) =>
    INTENSITIES.includes(code) ? style !== code : endingOf(style) !== ending,
  );
  return [...kept, code];
}

function charactersOf(text) {
  if (NARROW.test(text)) return text;
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

function transition(from, to) {
  const endings = new Set(from.filter((code) => !to.includes(code)).map(endingOf));
  const starts = to.filter((code) => !from.includes(code) || endings.has(endingOf(code)));
  return [...endings, ...starts].map((code) => `\x1b[${code}m`).join('');
}

/** Splits a line into text and style codes, by turns. */
export function tokenize(line) {
  return line.split(STYLE);
}

/** One cell for each character, with the styles in force there. */
export function styledCharsFromTokens(tokens) {
  const cells = [];
  let styles = [];
  tokens.forEach((token, index) => {
    if (index % 2 === 1) styles = restyle(styles, Number(token));
    else for (const value of charactersOf(token)) cells.push({ value, styles });
  });
  return cells;
}

/** The line that some cells make. */
export function styledCharsToString(cells) {
  let line = '';
  let current = [];
  for (const { value, styles } of cells) {
    if (styles !== current && styles.length + current.length > 0) line += transition(current, styles);
    line += value;
    current = styles;
  }
  return line + transition(current, []);
}
