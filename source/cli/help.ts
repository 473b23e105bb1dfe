import { capitalize, listChoices, wrapLine } from '#lib/text.ts';
import { type Catalog, type CatalogEntry, entriesOf } from './catalog.ts';
import type { Flag } from './command.ts';
import { ABOUT_FLAGS, COMMON_FLAGS } from './common-flags.ts';
import { PAGE_WIDTH } from './output.ts';

const WIDEST_HELP = 100;
/** With less room than this beside the terms of a list, each meaning goes under its term. */
const NARROWEST_MEANING = 30;

/** What `parlor --help` and the manual say of Parlor as a whole. */
export const OVERVIEW = {
  summary: 'four small tools in a terminal dashboard, and the mathematics behind them',
  manual: [
    'With no command, Parlor opens its dashboard, where ? gives help and q quits.',
    'Name a tool to start on its tab, or add --plain to get a prompt instead.',
    'If you pipe lines into a tool, it answers each of them.',
  ].join(' '),
  example: 'parlor rpsls --opponent learner',
  help: 'print the options of a command',
} as const;

/** What help and the manual say of a flag. Its choices come before any last remark in brackets. */
export function describeFlag({ description, choices }: Flag): string {
  return choices ? description.replace(/( \(.*\))?$/, `: ${listChoices(choices)}$&`) : description;
}

/** A command's name, with its operands if it has any. */
export function usageOf({ id, command: { operands } }: CatalogEntry): string {
  return operands ? `${id} ${operands.syntax}` : id;
}

/** A command's operands and its own options, as help and the manual list them. */
export function flagsOf({ command: { operands, flags } }: CatalogEntry): readonly Flag[] {
  return operands ? [operands, ...flags] : flags;
}

/** A command's `manual` without the line breaks that fall within its sentences. Indented lines keep theirs. */
export function unwrapped(manual: string): string {
  return manual.replace(/(?<=^\S.*[^.:\n])\n(?=\S)/gm, ' ');
}

/** Terms beside their meanings, under a heading. */
export function listed(heading: string, items: readonly Flag[], width = PAGE_WIDTH): string {
  const margin = Math.max(...items.map(({ syntax }) => `  ${syntax}  `.length));
  const isStacked = width - margin < NARROWEST_MEANING;
  const lines = items.map((item) => {
    const meaning = wrapLine(' '.repeat(isStacked ? 4 : margin) + describeFlag(item), width);
    const term = `  ${item.syntax}`;
    return isStacked ? `${term}\n${meaning}` : term + meaning.slice(term.length);
  });
  return [heading, ...lines].join('\n');
}

function programLists(catalog: Catalog, width: number): string[] {
  const commands = [
    ...entriesOf(catalog).map((entry) => ({ syntax: usageOf(entry), description: entry.command.summary })),
    { syntax: 'help [command]', description: OVERVIEW.help },
  ];
  return [
    listed('Commands:', commands, width),
    listed('Options for every command:', [...COMMON_FLAGS, ...Object.values(ABOUT_FLAGS)], width),
  ];
}

function commandLists(entry: CatalogEntry, width: number): string[] {
  const common = '  parlor --help lists the options that every command takes, such as --json.';
  return [`${listed('Options:', flagsOf(entry), width)}\n${wrapLine(common, width)}`];
}

/** What `--help` prints for a command, or for Parlor as a whole, in a terminal of some width or in a pipe. */
export function helpFor(entry: CatalogEntry | undefined, catalog: Catalog, columns = PAGE_WIDTH): string {
  const width = Math.min(columns, WIDEST_HELP);
  const { summary, manual, example } = entry?.command ?? OVERVIEW;
  return [
    wrapLine(`Usage: parlor ${entry ? usageOf(entry) : '[command]'} [options]`, width, 2),
    wrapLine(`${capitalize(summary)}.`, width),
    unwrapped(manual).replace(/.+/g, (line) => wrapLine(line, width, line.startsWith(' ') ? 2 : 0)),
    ...(entry ? commandLists(entry, width) : programLists(catalog, width)),
    `Example:\n  ${example}\n`,
  ].join('\n\n');
}
