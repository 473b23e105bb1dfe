import stringWidth from 'string-width';
import { memoize } from '#lib/memo.ts';
import { type Appearance, toAscii } from '../appearance.ts';
import { pictureInSixteen, textInSixteen } from './sixteen-colours.ts';
import { type Span, Style } from './style.ts';

const ONLY_BLOCKS = /^[ \u2580-\u259f]*$/;
/** Blocks that show the foreground and the background one above the other. */
const STACKED_BLOCKS = /[▀▁▂▃▄▅▆▇]/g;

/** The blocks that the Linux console's fonts lack, and those that they have in their place. */
const COARSE: readonly (readonly [RegExp, string])[] = [
  [/[▁▂]/g, '_'],
  [/[▏▎▕▔▖▗▘▝]/g, '░'],
  [/[▀▃▄▅▍▌▋▐▚▞▓]/g, '▒'],
  [/[▆▇▊▉▙▛▜▟]/g, '█'],
];

/** The symbols that those fonts lack. They have one suit, which takes its letter to match the other three. */
const MISSING_SYMBOLS = /(?![←-↓−≈≠≤≥─-╿█░▒■▮▲▴▶▸▼▾◀◂●✗])[\u2190-\u27ff]/g;

function toCoarse(text: string): string {
  const blocks = COARSE.reduce((done, [fine, coarse]) => done.replace(fine, coarse), text);
  return blocks.replace(MISSING_SYMBOLS, (symbol) => toAscii(symbol));
}

// Bold, dim and inverse stay, since the caret and the focus depend on them.
const withoutColour = memoize(({ attributes }: Style) => Style.of('', '', attributes));
const asPicture = memoize(pictureInSixteen);
const asText = memoize(textInSixteen);

function adaptText({ text, style }: Span, { isAscii, colours, hasFineBlocks }: Appearance): string {
  // A cell that two colours fill stays full where only one of them can be drawn.
  const isFilled = style.foreground !== '' && style.background !== '' && (colours === 0 || isAscii);
  const shape = isFilled ? text.replace(STACKED_BLOCKS, '█') : text;
  if (isAscii) return toAscii(shape, stringWidth);
  return hasFineBlocks ? shape : toCoarse(shape);
}

function adaptStyle({ text, style }: Span, { colours }: Appearance): Style {
  if (colours === 256) return style;
  if (colours === 0) return withoutColour(style);
  return ONLY_BLOCKS.test(text) ? asPicture(style) : asText(style);
}

/** Spans in Unicode and 256 colours, as a terminal that may have less can show them. Widths stay the same. */
export function adapt(spans: readonly Span[], appearance: Appearance): readonly Span[] {
  if (appearance.colours === 256 && appearance.hasFineBlocks && !appearance.isAscii) return spans;
  return spans.map((span) => ({ text: adaptText(span, appearance), style: adaptStyle(span, appearance) }));
}
