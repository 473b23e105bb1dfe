import chalk, { type ChalkInstance } from 'chalk';
import type { TextProps } from 'ink';

/** An index into the terminal's palette of 256 colours. */
export type Colour = number;

/** Mid-tones that keep a contrast of 3:1 on light and dark backgrounds alike, which the first 16 colours do not. */
export const COLOURS = {
  blue: 32,
  green: 29,
  olive: 64,
  red: 167,
  amber: 130,
  violet: 133,
  grey: 244,
} as const satisfies Record<string, Colour>;

/** How a run of text looks. */
export interface Style {
  readonly colour?: Colour | undefined;
  readonly background?: Colour | undefined;
  readonly isBold?: boolean | undefined;
  readonly isInverse?: boolean | undefined;
}

const STYLES = {
  plain: {},
  strong: { isBold: true },
  muted: { colour: COLOURS.grey },
  accent: { colour: COLOURS.blue },
  key: { colour: COLOURS.blue, isBold: true },
  // Inverse, where a background would be lost with the colour.
  focus: { colour: COLOURS.blue, isBold: true, isInverse: true },
  good: { colour: COLOURS.green },
  bad: { colour: COLOURS.red },
  win: { colour: COLOURS.green, isBold: true },
  loss: { colour: COLOURS.red, isBold: true },
  caution: { colour: COLOURS.amber, isBold: true },
  rival: { colour: COLOURS.violet },
} satisfies Record<string, Style>;

/** A meaning that text can have. */
export type Tone = keyof typeof STYLES;

function byTone<Value>(convert: (style: Style) => Value): Record<Tone, Value> {
  const entries = Object.entries(STYLES).map(([tone, style]) => [tone, convert(style)]);
  return Object.fromEntries(entries) as Record<Tone, Value>;
}

const brushes = new Map<number, ChalkInstance>();

/** A number that is the same for styles that look the same, and 0 for plain text. */
function styleKey({ colour = -1, background = -1, isBold, isInverse }: Style): number {
  return ((colour + 1) * 257 + background + 1) * 4 + (isBold ? 2 : 0) + (isInverse ? 1 : 0);
}

function brushFor({ colour, background, isBold, isInverse }: Style): ChalkInstance {
  let brush = colour === undefined ? chalk : chalk.ansi256(colour);
  if (background !== undefined) brush = brush.bgAnsi256(background);
  if (isBold) brush = brush.bold;
  return isInverse ? brush.inverse : brush;
}

/** Text in a style, as a string. */
export function styled(style: Style, text: string): string {
  const key = styleKey(style);
  if (key === 0) return text;
  const brush = brushes.get(key) ?? brushFor(style);
  brushes.set(key, brush);
  return brush(text);
}

/** Each tone as a function of a string, for the cells of a table or a canvas: `paint.win('You')`. */
export const paint: Record<Tone, (text: string) => string> = byTone((style) => (text) => styled(style, text));

/** A colour as Ink's props take it. */
export function inkColour(colour: Colour): string {
  return `ansi256(${colour})`;
}

/** Each tone as the props of a `Text`: `<Text {...TONES.win}>`. */
export const TONES: Record<Tone, TextProps> = byTone(({ colour, isBold, isInverse }) => ({
  color: colour === undefined ? undefined : inkColour(colour),
  bold: isBold,
  inverse: isInverse,
}));
