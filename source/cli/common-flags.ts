import type { Flag } from './command.ts';

/** The options that every command takes. */
export const COMMON_FLAGS: readonly Flag[] = [
  {
    syntax: '--seed <text>',
    description: 'start a fresh game that this text decides, so that it can be repeated',
  },
  { syntax: '--save', description: 'record results, even in a script or with --seed' },
  { syntax: '--no-save', description: 'start fresh, and save nothing' },
  { syntax: '--plain', description: 'use a prompt in place of the dashboard, as for a screen reader' },
  { syntax: '--json', description: 'give each answer as one line of JSON' },
  { syntax: '--ascii', description: 'draw with ASCII only' },
  { syntax: '--no-mouse', description: 'ignore the mouse, so that dragging selects text' },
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
