import chalk from 'chalk';

/**
 * The meanings that text can have. They use the terminal's own foreground and palette, and leave out
 * yellow and blue, one of which is unreadable on most backgrounds.
 */
export const TONES = {
  plain: (text) => text,
  strong: (text) => chalk.bold(text),
  muted: (text) => chalk.dim(text),
  accent: (text) => chalk.cyan(text),
  key: (text) => chalk.cyan.bold(text),
  focus: (text) => chalk.inverse.bold(text),
  good: (text) => chalk.green(text),
  bad: (text) => chalk.red(text),
  win: (text) => chalk.green.bold(text),
  loss: (text) => chalk.red.bold(text),
  rival: (text) => chalk.magenta(text),
} satisfies Record<string, (text: string) => string>;

/** A meaning that text can have. */
export type Tone = keyof typeof TONES;
