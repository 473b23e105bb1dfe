// Wraps narrow text exactly as wrap-ansi does with Ink's options. Its quirks are kept on purpose, so that
// the tests, which run on stock Ink, see the screens that users see.
import { narrowWidth } from './narrow.js';

/** The narrow characters that wrap-ansi takes for emoji, and counts as two cells. */
const COUNTED_TWICE = /[©®↔-↙↩↪▪▫▶◀◻◼♠♣♥♦]/g;
const ENDS = { 1: 22, 2: 22, 3: 23, 4: 24, 7: 27, 9: 29 };

function endOf(code) {
  if (code < 30 || code === 39 || code === 49) return ENDS[code];
  return code < 40 || (code >= 90 && code < 100) ? 39 : 49;
}

/** Adds a word that is longer than a row, and gives the width of the last row. */
function breakWord(rows, used, word, columns) {
  let filled = used;
  for (const [unit] of word.matchAll(/\x1b[^m]*m|./g)) {
    const isCharacter = unit.length === 1;
    if (filled === columns) {
      rows.push('');
      filled = 0;
    }
    rows[rows.length - 1] += unit;
    if (isCharacter) filled += 1;
  }
  // Styles alone do not make a row.
  if (filled > 0) return filled;
  rows.push(rows.splice(-2).join(''));
  return columns;
}

function breakLine(line, columns) {
  const rows = [''];
  let used = 0;
  let isFirst = true;
  const startRow = () => {
    rows.push('');
    used = 0;
  };
  for (const word of line.split(' ')) {
    const extra = word.match(COUNTED_TWICE)?.length ?? 0;
    const width = narrowWidth(word) + extra;
    if (!isFirst) {
      if (used >= columns) startRow();
      rows[rows.length - 1] += ' ';
      used += 1;
    }
    isFirst = false;
    if (width > columns) {
      if (extra > 0 || columns < 1 || !Number.isInteger(columns)) return undefined;
      if (Math.ceil(width / columns) < Math.ceil((used + width) / columns)) startRow();
      used = breakWord(rows, used, word, columns);
    } else {
      if (used + width > columns && used > 0 && width > 0) startRow();
      rows[rows.length - 1] += word;
      used += width;
    }
  }
  return rows;
}

// Only the latest style crosses a break. A 256-colour code is read as the next plain code after it.
function joinRows(rows) {
  const text = rows.join('\n');
  if (rows.length === 1 || !text.includes('\x1b')) return text;
  return text.replace(/\n/g, (newline, at) => {
    const latest = text.lastIndexOf('\x1b', at);
    const code = latest < 0 ? undefined : /\[(\d+)m/.exec(text.slice(latest))?.[1];
    const end = code && endOf(Number(code));
    return end ? `\x1b[${end}m\n\x1b[${code}m` : newline;
  });
}

/** The wrapped text, or nothing where wrap-ansi itself is needed. */
export function wrapNarrow(text, columns) {
  const lines = text.split('\n');
  if (lines.some((line) => narrowWidth(line) < 0) || text.normalize() !== text) return undefined;
  const broken = lines.map((line) => breakLine(line, columns));
  return broken.includes(undefined) ? undefined : broken.map(joinRows).join('\n');
}
