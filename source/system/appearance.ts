/** What the terminal can show, and what the user has asked it not to. */
export interface Appearance {
  readonly isAscii: boolean;
  readonly hasColour: boolean;
}

const STAND_INS: Record<string, string> = {
  '+': '╭╮╰╯├┤┬┴┼└┌┐┘╔╗╚╝',
  '-': '─–−·',
  '=': '═',
  '|': '│║',
  '#': '■█▉▊▋▌▅▆▇',
  ':': '▒░▍▎▏',
  '"': '▀',
  o: '▄',
  _: '▁▂▃',
  '<': '←‹',
  '>': '→›',
  '^': '↑',
  v: '↓',
  '~': '…↵',
  x: '×',
  c: '♣',
  d: '♦',
  h: '♥',
  s: '♠',
};

const ASCII = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, glyphs]) => [...glyphs].map((glyph) => [glyph, ascii] as const)),
);

/** Decides on ASCII and colour. ASCII is automatic in a locale that is set and is not UTF-8. */
export function appearanceOf(env: NodeJS.ProcessEnv, wantsAscii: boolean): Appearance {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return {
    isAscii: wantsAscii || Boolean(locale && !/utf-?8/i.test(locale)),
    hasColour: !env.NO_COLOR && env.FORCE_COLOR !== '0',
  };
}

/** Swaps each character that is not ASCII for its stand-in, or for a question mark in each of its cells. */
export function toAscii(text: string, widthOf: (character: string) => number = () => 1): string {
  return text.replace(/[^\0-\x7f]/gu, (character) => ASCII.get(character) ?? '?'.repeat(widthOf(character)));
}

/** Removes colour from styled text. Bold, dim and inverse stay, since the caret depends on them. */
export function withoutColour(text: string): string {
  return text.replace(/\x1b\[(?:[349]|10)\dm/g, '');
}
