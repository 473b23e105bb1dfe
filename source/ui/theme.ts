import type { TextProps } from 'ink';

/**
 * The meanings that text can have. They use the terminal's own foreground and palette, and leave out
 * yellow and blue, one of which is unreadable on most backgrounds.
 */
export const TONES = {
  plain: {},
  strong: { bold: true },
  muted: { dimColor: true },
  accent: { color: 'cyan' },
  key: { color: 'cyan', bold: true },
  focus: { inverse: true, bold: true },
  good: { color: 'green' },
  bad: { color: 'red' },
  win: { color: 'green', bold: true },
  loss: { color: 'red', bold: true },
  rival: { color: 'magenta' },
} as const satisfies Record<string, TextProps>;

/** A meaning that text can have. */
export type Tone = keyof typeof TONES;
