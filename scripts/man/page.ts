import { type Catalog, type Entry, entriesOf } from '#cli/catalog.ts';
import type { Flag } from '#cli/command.ts';
import { ABOUT_FLAGS, COMMON_FLAGS } from '#cli/common-flags.ts';
import { EXIT } from '#cli/exit.ts';
import { OVERVIEW } from '#cli/program.ts';
import { capitalize, listChoices } from '#lib/text.ts';
import { VERSION } from '#lib/version.ts';

const ENVIRONMENT = [
  ['PARLOR_HOME', 'The folder for saved data, in place of the data folder of the platform.'],
  ['NO_COLOR', 'Turns colour off.'],
  ['TERM', 'If it is "dumb", Parlor runs in line mode, with no editing at the prompt.'],
];

const STATUSES = [
  [EXIT.ok, 'Done, or the reader of standard output went away.'],
  [
    EXIT.refused,
    'A line of a script was refused, a calculation has no answer, or an unexpected error occurred.',
  ],
  [EXIT.usage, 'A wrong option or value.'],
  [EXIT.interrupted, 'Ctrl+C in line mode.'],
];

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

function syntaxOf({ syntax }: Flag): string {
  return `\\fB${escaped(syntax).replace(/<(.+?)>/g, '\\fI$1\\fB')}\\fR`;
}

function flagItem(flag: Flag): string {
  const choices = flag.choices ? `: ${listChoices(flag.choices)}` : '';
  return `.TP\n${syntaxOf(flag)}\n${escaped(`${capitalize(flag.description)}${choices}.`)}`;
}

function items(rows: readonly (readonly (string | number)[])[]): string[] {
  return rows.map(([name, meaning]) => `.TP\n.B ${name}\n${escaped(String(meaning))}`);
}

// Lines that are indented keep their shape, and the others are filled as a paragraph.
function prose(text: string): string {
  const body = escaped(text)
    .replace(/^ .*(\n .*)*/gm, '.EX\n$&\n.EE')
    .replace(/\n\n/g, '\n.PP\n');
  return `.PP\n${body}`;
}

function commandSection({ id, command: { summary, manual, example, flags, operands } }: Entry): string[] {
  return [
    `.SS parlor ${id}${operands ? ` ${syntaxOf(operands)}` : ''}`,
    escaped(`${capitalize(summary)}.`),
    prose(manual),
    ...[...(operands ? [operands] : []), ...flags].map(flagItem),
    prose(`Example:\n  ${example}`),
  ];
}

/** The man page, in roff, from the definitions of the commands. */
export function manPage(catalog: Catalog): string {
  return [
    `.TH PARLOR 1 "" "Parlor ${VERSION}" "User Commands"`,
    // No hyphens but those that are typed, and no stretched lines.
    '.nr HY 0\n.ds AD l\n.nh\n.ad l',
    `.SH NAME\nparlor \\- ${escaped(OVERVIEW.summary)}`,
    '.SH SYNOPSIS\n\\fBparlor\\fR [\\fIcommand\\fR] [\\fIoptions\\fR]',
    '.SH DESCRIPTION',
    escaped('With no command, Parlor opens its dashboard, where ? gives help, : opens the menu and q quits.'),
    prose(OVERVIEW.manual),
    '.SH OPTIONS\nThese go with any command, or with none.',
    ...[...COMMON_FLAGS, ...Object.values(ABOUT_FLAGS)].map(flagItem),
    '.SH COMMANDS',
    ...entriesOf(catalog).flatMap(commandSection),
    '.SH ENVIRONMENT',
    ...items(ENVIRONMENT),
    '.SH EXIT STATUS',
    ...items(STATUSES),
    '',
  ].join('\n');
}
