// Ink measures a text several times in a frame, and again in every frame that still shows it.
// The answers are kept in two generations of a bounded size, so memory stays level.
import { narrowWidth } from './narrow.js';
import stringWidth from './string-width.js';

// Enough for every picture of a game, so that one that comes back is not measured again.
const GENERATION_SIZE = 1500;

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

/** Forgets the texts that have not been used for a generation. */
export function endFrame() {
  if (current.size > GENERATION_SIZE) [previous, current] = [current, new Map()];
}

/** As the widest-line package. */
export default function widestLine(text) {
  return measured(text).width;
}
