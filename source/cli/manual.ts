import { capitalize } from '#lib/text.ts';
import { VERSION } from '#lib/version.ts';
import { type Catalog, type CatalogEntry, entriesOf } from './catalog.ts';
import type { Context, Flag } from './command.ts';
import { ABOUT_FLAGS, COMMON_FLAGS } from './common-flags.ts';
import { EXIT } from './exit.ts';
import { describeFlag, flagsOf, helpFor, listed, OVERVIEW, unwrapped, usageOf } from './help.ts';
import { PAGE_WIDTH } from './output.ts';

/** The environment variables that most users might set. */
export const ENVIRONMENT: readonly Flag[] = [
  { syntax: 'PARLOR_HOME', description: 'keep saved data in this folder, in place of the usual one' },
  { syntax: 'NO_COLOR', description: 'turn colour off, if it is set to anything' },
  { syntax: 'TERM', description: 'give a prompt with no line editing, if it is "dumb"' },
];

const STATUSES: readonly Flag[] = [
  {
    syntax: `${EXIT.ok}`,
    description: 'Parlor finished, or the program that read its output stopped reading',
  },
  {
    syntax: `${EXIT.refused}`,
    description: 'a line was refused, a question has no answer, or there was an error',
  },
  { syntax: `${EXIT.usage}`, description: 'a command, an option or a value was wrong' },
  { syntax: `${EXIT.interrupted}`, description: 'Ctrl+C ended a script, a calculation or the prompt' },
];

const ESCAPES: Record<string, string> = {
  '\\': 'e',
  '-': '-',
  "'": '(aq',
  '`': '(ga',
  '~': '(ti',
  '^': '(ha',
};

// Roff would typeset quotes and dashes, so that an example could not be pasted, and takes a first dot for a request.
function escaped(text: string): string {
  const code = (character: string): string =>
    character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0') ?? '';
  return text
    .replace(/[\\\-'`~^]|[^\0-\x7f]/gu, (character) => `\\${ESCAPES[character] ?? `[u${code(character)}]`}`)
    .replace(/^\./gm, '\\&.');
}

/** Lines that are indented keep their shape, and the others are filled. */
function prose(text: string): string {
  return `.PP\n${escaped(text).replace(/^ .*(\n .*)*/gm, '.EX\n$&\n.EE')}`;
}

function item(flag: Flag): string {
  const term = escaped(flag.syntax).replace(/<(.+?)>/g, '\\fI$1\\fB');
  return `.TP\n\\fB${term}\\fR\n${escaped(capitalize(describeFlag(flag)))}.`;
}

function manPage(catalog: Catalog): string {
  const commandParts = (entry: CatalogEntry): string[] => [
    `.SS parlor ${escaped(usageOf(entry))}`,
    prose(`${capitalize(entry.command.summary)}.\n${unwrapped(entry.command.manual)}`),
    ...flagsOf(entry).map(item),
    prose(`Example:\n  ${entry.command.example}`),
  ];
  const sections = {
    NAME: [escaped(`parlor - ${OVERVIEW.summary}`)],
    SYNOPSIS: [prose('parlor [command] [options]')],
    DESCRIPTION: [prose(OVERVIEW.manual)],
    OPTIONS: [...COMMON_FLAGS, ...Object.values(ABOUT_FLAGS)].map(item),
    COMMANDS: entriesOf(catalog).flatMap(commandParts),
    ENVIRONMENT: ENVIRONMENT.map(item),
    'EXIT STATUS': STATUSES.map(item),
  };
  const body = Object.entries(sections).flatMap(([title, parts]) => [`.SH ${title}`, ...parts]);
  // No hyphens but those that are typed, and no stretched lines.
  return `.TH PARLOR 1 "" "Parlor ${VERSION}" "User Commands"\n.nr HY 0\n.ds AD l\n.nh\n.ad l\n${body.join('\n')}\n`;
}

function plainManual(catalog: Catalog): string {
  const pages = [undefined, ...entriesOf(catalog)].map((entry) => helpFor(entry, catalog));
  const lists = `${listed('Environment:', ENVIRONMENT)}\n\n${listed('Exit status:', STATUSES)}\n`;
  return [...pages, lists].join(`\n${'-'.repeat(PAGE_WIDTH)}\n`);
}

/** Prints the whole reference, from the definitions of the commands, as plain text or as a man page. */
export function printManual({ flags, output }: Context, catalog: Catalog): number {
  const manual = flags.man ? manPage(catalog) : plainManual(catalog);
  output.verbatim(manual, { manual });
  return EXIT.ok;
}
