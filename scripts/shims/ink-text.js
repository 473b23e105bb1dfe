import cliTruncate from 'cli-truncate';
import wrapAnsi from 'wrap-ansi';
import stringWidth from './string-width.js';

const ELLIPSIS_POSITIONS = { 'truncate-start': 'start', 'truncate-middle': 'middle' };

/** The size of some text, as Ink measures it, with no cache. */
export function measureText(text) {
  const lines = text === '' ? [] : text.split('\n');
  return { width: Math.max(0, ...lines.map(stringWidth)), height: lines.length };
}

/** Text fitted to a width, as Ink fits it, with no cache. */
export function wrapText(text, width, manner) {
  if (manner === 'wrap') return wrapAnsi(text, width, { trim: false, hard: true });
  return manner.startsWith('truncate')
    ? cliTruncate(text, width, { position: ELLIPSIS_POSITIONS[manner] ?? 'end' })
    : text;
}
