import stringWidth from 'string-width';
import { memoize } from '#lib/memo.ts';
import { type Appearance, toAscii } from '../appearance.ts';
import { CellStyle, type Span } from './style.ts';

type Rgb = readonly [red: number, green: number, blue: number];

const BLACK = 0;
const RED = 1;
const GREEN = 2;
const YELLOW = 3;
const BLUE = 4;
const MAGENTA = 5;
const CYAN = 6;
const WHITE = 7;
const BRIGHT = 8;

/** Each basic colour, with the hue in degrees at which it ends. */
const HUES = [
  [20, RED],
  [70, YELLOW],
  [170, GREEN],
  [195, CYAN],
  [260, BLUE],
  [335, MAGENTA],
] as const;

/** The relative luminance of the sixteen colours in a default xterm. */
const LUMINANCE = [0, 0.13, 0.44, 0.57, 0.06, 0.17, 0.48, 0.78, 0.21, 0.21, 0.72, 0.93, 0.17, 0.28, 0.79, 1];
const LEAST_CONTRAST = 3;

function rgbOf(index: number): Rgb {
  if (index >= 232) {
    const grey = 8 + 10 * (index - 232);
    return [grey, grey, grey];
  }
  const level = (place: number): number => {
    const step = Math.floor((index - 16) / place) % 6;
    return step === 0 ? 0 : 55 + 40 * step;
  };
  return [level(36), level(6), level(1)];
}

function nearestGrey(lightness: number): number {
  if (lightness < 64) return BLACK;
  if (lightness < 160) return BLACK + BRIGHT;
  return lightness < 224 ? WHITE : WHITE + BRIGHT;
}

// By hue, because the nearest colour by distance is grey for most mid-tones.
function basicColour(index: number): number {
  if (index < 16) return index;
  const [red, green, blue] = rgbOf(index);
  const most = Math.max(red, green, blue);
  const least = Math.min(red, green, blue);
  const lightness = (most + least) / 2;
  if (most - least <= 40) return nearestGrey(lightness);
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((angle * 180) / Math.PI + 360) % 360;
  const colour = HUES.find(([end]) => hue < end)?.[1] ?? RED;
  // The darker blue cannot be read on black.
  return colour === BLUE || lightness > 170 ? colour + BRIGHT : colour;
}

function colourIn(code: string): number | undefined {
  if (code === '') return undefined;
  const [first = 0, , index = 0] = code.split(';').map(Number);
  return first % 10 === 8 ? basicColour(index) : (first % 10) + (first >= 90 ? BRIGHT : 0);
}

function codeFor(colour: number | undefined, base: 30 | 40): string {
  return colour === undefined ? '' : String(colour < BRIGHT ? base + colour : base + 60 + colour - BRIGHT);
}

function contrast(one: number, other: number): number {
  const ratio = ((LUMINANCE[one] ?? 0) + 0.05) / ((LUMINANCE[other] ?? 0) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function legibleOn(paper: number, ink: number | undefined): number {
  const shades = ink === undefined ? [] : [ink, ink ^ BRIGHT];
  return [...shades, WHITE + BRIGHT].find((shade) => contrast(shade, paper) >= LEAST_CONTRAST) ?? BLACK;
}

/** A style of a picture or a chart, in the sixteen basic colours. */
function pictureInSixteen({ foreground, background, attributes }: CellStyle): CellStyle {
  return CellStyle.of(codeFor(colourIn(foreground), 30), codeFor(colourIn(background), 40), attributes);
}

/** A style of text in the sixteen basic colours. Ink that would be lost on its background changes shade. */
function textInSixteen(style: CellStyle): CellStyle {
  const paper = colourIn(style.background);
  if (paper === undefined) return pictureInSixteen(style);
  const ink = legibleOn(paper, colourIn(style.foreground));
  // These terminals draw bold as the bright shade, which would undo the choice of a dark one.
  const attributes = style.attributes.filter((code) => code !== '1' || ink >= BRIGHT);
  return CellStyle.of(codeFor(ink, 30), codeFor(paper, 40), attributes);
}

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
const withoutColour = memoize(({ attributes }: CellStyle) => CellStyle.of('', '', attributes));
const asPicture = memoize(pictureInSixteen);
const asText = memoize(textInSixteen);

function adaptText({ text, style }: Span, { isAscii, colours, hasFineBlocks }: Appearance): string {
  // A cell that two colours fill stays full where only one of them can be drawn.
  const isFilled = style.foreground !== '' && style.background !== '' && (colours === 0 || isAscii);
  const shape = isFilled ? text.replace(STACKED_BLOCKS, '█') : text;
  if (isAscii) return toAscii(shape, stringWidth);
  return hasFineBlocks ? shape : toCoarse(shape);
}

function adaptStyle({ text, style }: Span, { colours }: Appearance): CellStyle {
  if (colours === 256) return style;
  if (colours === 0) return withoutColour(style);
  return ONLY_BLOCKS.test(text) ? asPicture(style) : asText(style);
}

/** Spans in Unicode and 256 colours, as a terminal that may have less can show them. Widths stay the same. */
export function adapt(spans: readonly Span[], appearance: Appearance): readonly Span[] {
  if (appearance.colours === 256 && appearance.hasFineBlocks && !appearance.isAscii) return spans;
  return spans.map((span) => ({ text: adaptText(span, appearance), style: adaptStyle(span, appearance) }));
}
