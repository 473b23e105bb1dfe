import type { Flag } from './command.ts';

/** The options that every command takes. */
export const COMMON_FLAGS: readonly Flag[] = [
  { syntax: '--seed <text>', description: 'start fresh; the same seed and inputs give the same game' },
  { syntax: '--save', description: 'resume and record (default in a terminal, without --seed)' },
  { syntax: '--no-save', description: 'neither resume nor record' },
  { syntax: '--plain', description: 'line mode: words and no art, good for screen readers' },
  { syntax: '--json', description: 'line mode with one JSON line for each input line' },
  { syntax: '--ascii', description: 'draw with ASCII only' },
  { syntax: '--no-mouse', description: 'leave the mouse to the terminal' },
];

/** The options that print something about Parlor and exit. */
export const ABOUT_FLAGS = {
  version: { syntax: '-V, --version', description: 'print the version' },
  help: { syntax: '-h, --help', description: 'print the options and an example' },
} as const satisfies Record<string, Flag>;

/** The long name of an option, such as `--max`. */
export function longName({ syntax }: Flag): string {
  return /--[\w-]+/.exec(syntax)?.[0] ?? syntax;
}

/** What an option's value is called, such as `number`, if it takes one. */
export function valueName({ syntax }: Flag): string | undefined {
  return /[<[](.+?)[>\]]/.exec(syntax)?.[1];
}
