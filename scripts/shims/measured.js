// Ink measures a text several times in a frame, and again in every frame that still shows it.
// These answers are kept until the end of the frame after their last use, so memory stays level.
import { narrowWidth } from './narrow.js';
import stringWidth from './string-width.js';

let current = new Map();
let previous = new Map();

function measure(text) {
  if (!text.includes('\n')) {
    const width = narrowWidth(text);
    return { lines: [text], width: width < 0 ? stringWidth(text) : width, isNarrow: width >= 0 };
  }
  const block = { lines: text.split('\n'), width: 0, isNarrow: true };
  for (const line of block.lines) {
    const { width, isNarrow } = measured(line);
    block.width = Math.max(block.width, width);
    block.isNarrow &&= isNarrow;
  }
  return block;
}

/** The lines of a text, the width of the widest, and whether all of it is narrow. */
export function measured(text) {
  let result = current.get(text);
  if (!result) {
    result = previous.get(text) ?? measure(text);
    current.set(text, result);
  }
  return result;
}

/** Forgets the texts that the frame just drawn did not use. */
export function endFrame() {
  [previous, current] = [current, new Map()];
}

/** As the widest-line package. */
export default function widestLine(text) {
  return measured(text).width;
}
