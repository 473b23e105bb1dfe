/** What the terminal can show, and what the user has asked it not to. */
export interface Appearance {
  readonly isAscii: boolean;
  readonly colours: 0 | 16 | 256;
  /** Whether the font has the half and eighth blocks. One that lacks them lacks the suits too. */
  readonly hasFineBlocks: boolean;
}

/** Each ASCII character, with the characters that it stands in for. */
const STAND_INS: Record<string, string> = {
  '+': '╭╮╰╯├┤┬┴┼└┌┐┘╔╗╚╝╠╣╦╩╬┏┓┗┛┣┫┳┻╋╞╡╪╟╢╫╤╧┿╂±✓',
  '-': '─┄┅┈┉╌╍╴╶╸╺‐‑‒–—−·↔▬',
  '=': '━═≡',
  '|': '│┃║┆┇┊┋╎╏╵╷╹╻↕▐▕▮',
  '#': '■█▉▊▋▌▅▆▇▓▙▛▜▟▣◼',
  '%': '░',
  ':': '▒▍▎▏▚▞',
  '"': '▀▔“”″',
  "'": '▘▝‘’′',
  '.': '▖▗∙⋅◦▫',
  '*': '•●◆◉▪★◐◑',
  o: '▄○◇□◯◌◎☆°',
  _: '▁▂▃',
  '<': '←‹«≤◀◄◂◁⇐',
  '>': '→›»≥▶►▸▷⇒↳',
  '^': '↑▲▴△⇑',
  v: '↓▼▾▽⇓',
  '/': '╱↗↙÷',
  '\\': '╲↘↖',
  '~': '…↵≈',
  '!': '≠',
  ' ': '\xa0',
  x: '×╳✗✕',
  c: '♣♧',
  d: '♦♢',
  h: '♥♡',
  s: '♠♤',
};

const NO_COLOUR_TERMINALS = /^(dumb|vt\d+)\b|-(m|mono)$/;
const BASIC_TERMINALS = /^(linux|screen|ansi|cons\d+|cygwin|rxvt|wsvt\d+)\b|-(8|16|88)?color$/;

const BY_CHARACTER = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, glyphs]) => [...glyphs].map((glyph) => [glyph, ascii] as const)),
);

function standInFor(character: string): string | undefined {
  return BY_CHARACTER.get(character) ?? (/[\u2500-\u257f]/.test(character) ? '+' : undefined);
}

function coloursOf(env: NodeJS.ProcessEnv): Appearance['colours'] {
  const { TERM: terminal = '', FORCE_COLOR: forced } = env;
  if (env.NO_COLOR || forced === '0' || forced === 'false') return 0;
  if (forced === '1') return 16;
  if (forced === '2' || forced === '3') return 256;
  const isForced = Boolean(forced) || (env.CLICOLOR_FORCE || '0') !== '0';
  const isRefused = env.CLICOLOR === '0' || env.NODE_DISABLE_COLORS || NO_COLOUR_TERMINALS.test(terminal);
  if (isRefused && !isForced) return 0;
  return BASIC_TERMINALS.test(terminal) && !terminal.includes('256') ? 16 : 256;
}

// Many UTF-8 locales, such as en_IN, name no character set. `@euro` is the old name of Latin-9.
function isUnicodeLocale(locale: string): boolean {
  return /utf-?8|\.65001$/i.test(locale) || !/^(C|POSIX|US-ASCII)$|\.|@euro$/.test(locale);
}

/** Decides on characters and colours. ASCII is automatic in the C locale, and in one that names another character set than UTF-8. */
export function appearanceOf(env: NodeJS.ProcessEnv, wantsAscii: boolean): Appearance {
  return {
    isAscii: wantsAscii || !isUnicodeLocale(env.LC_ALL || env.LC_CTYPE || env.LANG || ''),
    colours: coloursOf(env),
    hasFineBlocks: !/^(screen\.)?linux\b/.test(env.TERM ?? ''),
  };
}

/** Swaps each character that is not ASCII for its stand-in, or for a question mark in each of its cells. */
export function toAscii(text: string, widthOf: (character: string) => number = () => 1): string {
  return text.replace(/[^\0-\x7f]/gu, (character) => standInFor(character) ?? '?'.repeat(widthOf(character)));
}
