import { type CatalogEntry, entriesOf } from '#cli/catalog.ts';
import type { Flag } from '#cli/command.ts';
import { ABOUT_FLAGS, COMMON_FLAGS } from '#cli/common-flags.ts';
import { describeFlag, flagsOf, OVERVIEW, unwrapped } from '#cli/help.ts';
import { ENVIRONMENT } from '#cli/manual.ts';
import { capitalize } from '#lib/text.ts';
import { CATALOG } from '#registry.ts';

const INTRODUCTION = `# Commands and options

<!-- Made from the definitions of the commands by "npm run docs:reference". -->

${marked(OVERVIEW.manual)}

\`parlor manual\` prints what is on this page. [The rules of the command line](command-line.md) cover seeds, saving and exit
statuses.`;

/** Text from a command's help, with its options set as code so that Markdown leaves their dashes alone. */
function marked(text: string): string {
  return text.replace(/(?<![\w-])--[a-z][\w-]*/g, '`$&`').replaceAll('*', '\\*');
}

function table(heading: string, flags: readonly Flag[]): string {
  const rows = flags.map((flag) => `| \`${flag.syntax}\` | ${marked(capitalize(describeFlag(flag)))}. |`);
  return [`| ${heading} | Meaning |`, '|---|---|', ...rows].join('\n');
}

/** A command's own description. Its indented lines keep their shape, and each other line is a paragraph. */
function paragraphs(manual: string): string[] {
  const parts = unwrapped(manual).match(/^ .*(\n .*)*|^.+/gm) ?? [];
  return parts.map((part) => (part.startsWith(' ') ? `\`\`\`text\n${part}\n\`\`\`` : marked(part)));
}

function section(entry: CatalogEntry): string[] {
  const { summary, manual, example } = entry.command;
  return [
    `## parlor ${entry.id}`,
    `${capitalize(summary)}.`,
    ...paragraphs(manual),
    table('Option', flagsOf(entry)),
    `\`\`\`sh\n${example}\n\`\`\``,
  ];
}

/** The manual's page of commands. */
export function commandsPage(): string {
  const parts = [
    INTRODUCTION,
    '## Options for every command',
    table('Option', [...COMMON_FLAGS, ...Object.values(ABOUT_FLAGS)]),
    ...entriesOf(CATALOG).flatMap(section),
    '## Environment variables',
    table('Variable', ENVIRONMENT),
  ];
  return `${parts.join('\n\n')}\n`;
}
