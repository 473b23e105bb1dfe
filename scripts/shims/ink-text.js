import cliTruncate from 'cli-truncate';
import wrapAnsi from 'wrap-ansi';
import { measured } from './measured.js';
import { narrowWidth, sliceNarrow } from './narrow.js';
import { wrapNarrow } from './wrap-narrow.js';

const ELLIPSIS_POSITIONS = { 'truncate-start': 'start', 'truncate-middle': 'middle' };

/** The size of some text, as Ink measures it. */
export function measureText(text) {
  const { width, lines } = measured(text);
  return { width, height: text === '' ? 0 : lines.length };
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
