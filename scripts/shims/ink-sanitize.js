import { measured } from './measured.js';

/** As Ink's own, which parses every text for sequences to remove. Narrow text has none. */
export default function sanitizeAnsi(text) {
  return measured(text).isNarrow ? text : require('ink:build/sanitize-ansi.js').default(text);
}
