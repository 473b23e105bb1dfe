import cliTruncate from 'cli-truncate';
import wrapAnsi from 'wrap-ansi';
import { narrowWidth, sliceNarrow } from './narrow.js';
import stringWidth from './string-width.js';
import { wrapNarrow } from './wrap-narrow.js';

const ELLIPSIS_POSITIONS = { 'truncate-start': 'start', 'truncate-middle': 'middle' };

/** The size of some text, as Ink measures it, with no cache. */
export function measureText(text) {
  const lines = text === '' ? [] : text.split('\n');
  return { width: Math.max(0, ...lines.map(stringWidth)), height: lines.length };
}

function truncate(text, columns, position) {
  const width = narrowWidth(text);
  if (width < 0 || position !== 'end' || Number.isNaN(columns))
    return cliTruncate(text, columns, { position });
  if (columns < 1) return '';
  if (width <= columns) return text;
  return columns === 1 ? '…' : sliceNarrow(text, 0, Math.ceil(columns - 1), '…');
}

/** Text fitted to a width, as Ink fits it, with no cache. */
export function wrapText(text, width, manner) {
  if (manner === 'wrap') return wrapNarrow(text, width) ?? wrapAnsi(text, width, { trim: false, hard: true });
  return manner.startsWith('truncate') ? truncate(text, width, ELLIPSIS_POSITIONS[manner] ?? 'end') : text;
}
