import { capitalize, wrapLine } from '#lib/text.ts';
import { VERSION } from '#lib/version.ts';
import { type Catalog, type Entry, entriesOf } from './catalog.ts';
import type { Context, Flag } from './command.ts';
import { ABOUT_FLAGS, COMMON_FLAGS } from './common-flags.ts';
import { EXIT } from './exit.ts';
import { describeFlag, flagsOf, OVERVIEW, PAGE_WIDTH, unwrapped, usageOf } from './help.ts';
import { wrapProse } from './output.ts';

/** How one form of the manual writes each kind of part. */
interface Typesetter {
  section(title: string): string;
  command(usage: string): string;
  /** Lines that are indented keep their shape, and the others are filled. */
  prose(text: string): string;
  item(term: string | number, meaning: string): string;
}

const ESCAPES: Record<string, string> = {
  '\\': '\\e',
  '-': '\\-',
  "'": '\\(aq',
  '`': '\\(ga',
  '~': '\\(ti',
  '^': '\\(ha',
};

// Roff would typeset quotes and dashes, so that an example could not be pasted, and takes a first dot for a request.
function escaped(text: string): string {
  const code = (character: string): string =>
    character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0') ?? '';
  return text
    .replace(/[\\\-'`~^]|[^\0-\x7f]/gu, (character) => ESCAPES[character] ?? `\\[u${code(character)}]`)
    .replace(/^\./gm, '\\&.');
}

const ROFF: Typesetter = {
  section: (title) => `.SH ${title}`,
  command: (usage) => `.SS ${escaped(usage)}`,
  prose: (text) => `.PP\n${escaped(text).replace(/^ .*(\n .*)*/gm, '.EX\n$&\n.EE')}`,
  item: (term, meaning) =>
    `.TP\n\\fB${escaped(String(term)).replace(/<(.+?)>/g, '\\fI$1\\fB')}\\fR\n${escaped(meaning)}`,
};

const PLAIN_TEXT: Typesetter = {
  section: (title) => `\n${title}`,
  command: (usage) => `\n${usage}\n${'-'.repeat(usage.length)}`,
  prose: (text) => wrapProse(text, PAGE_WIDTH - 2).replace(/^/gm, '  '),
  item: (term, meaning) => `  ${term}\n${wrapLine(`      ${meaning}`, PAGE_WIDTH)}`,
};

function typeset(catalog: Catalog, { section, command, prose, item }: Typesetter): string {
  const flagItem = (flag: Flag): string => item(flag.syntax, `${capitalize(describeFlag(flag))}.`);
  const commandParts = (entry: Entry): string[] => [
    command(`parlor ${usageOf(entry)}`),
    prose(`${capitalize(entry.command.summary)}.\n${unwrapped(entry.command.manual)}`),
    ...flagsOf(entry).map(flagItem),
    prose(`Example:\n  ${entry.command.example}`),
  ];
  return [
    section('NAME'),
    prose(`parlor - ${OVERVIEW.summary}`),
    section('SYNOPSIS'),
    prose('parlor [command] [options]'),
    section('DESCRIPTION'),
    prose(OVERVIEW.manual),
    section('OPTIONS'),
    prose('These go with any command, or with none.'),
    ...[...COMMON_FLAGS, ...Object.values(ABOUT_FLAGS)].map(flagItem),
    section('COMMANDS'),
    ...entriesOf(catalog).flatMap(commandParts),
    section('ENVIRONMENT'),
    item('PARLOR_HOME', 'The folder for saved data, in place of the data folder of the platform.'),
    item('NO_COLOR', 'Turns colour off.'),
    item('TERM', 'If it is "dumb", Parlor runs in line mode, with no editing at the prompt.'),
    section('EXIT STATUS'),
    item(EXIT.ok, 'Done, or the reader of standard output went away.'),
    item(
      EXIT.refused,
      'A line of a script was refused, a calculation has no answer, or an unexpected error occurred.',
    ),
    item(EXIT.usage, 'A wrong command, option or value.'),
    item(
      EXIT.interrupted,
      'What a shell reports after Ctrl+C in line mode, where Parlor dies of the signal.',
    ),
  ].join('\n');
}

// No hyphens but those that are typed, and no stretched lines.
const ROFF_HEADER = `.TH PARLOR 1 "" "Parlor ${VERSION}" "User Commands"\n.nr HY 0\n.ds AD l\n.nh\n.ad l`;

/** Prints the whole reference, from the definitions of the commands, as plain text or as a man page. */
export function printManual({ flags, output }: Context, catalog: Catalog): number {
  const manual = flags.man
    ? `${ROFF_HEADER}\n${typeset(catalog, ROFF)}\n`
    : `Parlor ${VERSION}\n${typeset(catalog, PLAIN_TEXT)}\n`;
  output.verbatim(manual, { manual });
  return EXIT.ok;
}
