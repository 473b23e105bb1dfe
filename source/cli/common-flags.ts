import type { Flag } from './command.ts';

/** The options that every command takes. */
export const COMMON_FLAGS: readonly Flag[] = [
  { syntax: '--seed <text>', description: 'start fresh; the same seed and inputs give the same game' },
  { syntax: '--save', description: 'resume and record, even in a script or with --seed' },
  { syntax: '--no-save', description: 'neither resume nor record' },
  { syntax: '--plain', description: 'a prompt in place of the dashboard; suits screen readers' },
  { syntax: '--json', description: 'give each answer as one line of JSON' },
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
