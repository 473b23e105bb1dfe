/** As Ink's own, which parses every text for sequences to remove. Text with nothing but styles needs none of that. */
export default function sanitizeAnsi(text) {
  const hasOtherControls = /\x1b(?!\[[\d;]+m)|[\x80-\x9f]/.test(text);
  return hasOtherControls ? require('ink:build/sanitize-ansi.js').default(text) : text;
}
