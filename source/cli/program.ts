import { Argument, Command as Commander, CommanderError, InvalidArgumentError, Option } from 'commander';
import { nearMiss } from '#lib/suggest.ts';
import { capitalize, listChoices, normalizeWords, printable, quote } from '#lib/text.ts';
import { VERSION } from '#lib/version.ts';
import { type Catalog, commandNames, type Entry, entriesOf } from './catalog.ts';
import type { Flag, Flags, GivenFlag } from './command.ts';
import { ABOUT_FLAGS, COMMON_FLAGS, longName } from './common-flags.ts';
import { EXIT } from './exit.ts';
import type { ProcessHost } from './host.ts';
import { wrapProse } from './output.ts';

/** What the arguments ask for. A bare `parlor` has no entry. */
export interface Invocation {
  readonly entry: Entry | undefined;
  readonly flags: Flags;
  readonly flagsInOrder: readonly GivenFlag[];
  readonly operands: readonly string[];
  /** What to say of options that do nothing. */
  readonly warnings: readonly string[];
}

/** The width of help and of the manual in a pipe or a file. */
export const PAGE_WIDTH = 80;
const WIDEST_HELP = 100;
const COMMON_HEADING = 'Options for every command:';

/** What `parlor --help` and the manual say of Parlor as a whole. */
export const OVERVIEW = {
  summary: 'four small tools in a terminal dashboard, with the mathematics behind them',
  manual: [
    'With no command, Parlor opens its dashboard, where ? gives help and q quits.',
    "A tool's name opens it on that tab, and --plain gives a prompt instead.",
    'Through a pipe, a tool answers a line at a time.',
  ].join(' '),
  example: 'parlor rpsls --opponent learner',
  help: 'print the options of a command',
} as const;

/** Why a word is not taken as a command, with the one that was probably meant. */
function unknownCommand(typed: string, catalog: Catalog): string {
  const names = [...entriesOf(catalog).map(({ id }) => id), 'help'];
  const word = normalizeWords(typed);
  const meant = names.includes(word) ? word : nearMiss(word, names);
  return `${quote(typed)} is not a command. ${meant ? `Did you mean ${meant}?` : `Try ${commandNames(catalog)}.`}`;
}

/** Why a word that is neither an option nor a value is refused. */
function unexpectedWord(word: string, { id, command }: Entry): string {
  const option = [...command.flags, ...COMMON_FLAGS].map(longName).find((name) => name === `--${word}`);
  const advice = option
    ? `Did you mean ${option}?`
    : 'Put a value after its option, in straight quotes if it has a space.';
  return `${id} did not expect ${quote(word)}. ${advice}`;
}

/** A warning if an option that came before a command is another tool's. */
function strayFlagWarning(name: string, entry: Entry, { tools }: Catalog): string[] {
  const hasFlag = ({ command }: Entry): boolean => command.flags.some((flag) => longName(flag) === name);
  const owner = hasFlag(entry) ? undefined : tools.find(hasFlag);
  return owner ? [`${name} does nothing in ${entry.id}: it is an option of ${owner.id}.`] : [];
}

/** A warning if `--seed` took what looks like the next option for its text. */
function swallowedFlagWarnings(argv: readonly string[]): string[] {
  return argv
    .filter((word, index) => argv[index - 1] === '--seed' && /^(--[a-z]|-[a-z]$)/i.test(word))
    .map((word) => `--seed took ${quote(word)} as the seed. Give it a text before the next option.`);
}

// Commander would take the next option as the value, and then complain of whatever follows that.
function requireValue(value: string): string {
  if (/^--[a-z]/.test(value)) throw new InvalidArgumentError('Give it a value before the next option.');
  return value;
}

/** What help and the manual say of a flag, with its choices. */
export function describeFlag({ description, choices }: Flag): string {
  return choices ? `${description}: ${listChoices(choices)}` : description;
}

function optionFor(flag: Flag): Option {
  const option = new Option(flag.syntax, describeFlag(flag));
  if (COMMON_FLAGS.includes(flag)) option.helpGroup(COMMON_HEADING);
  if (flag.choices) return option.choices(flag.choices);
  // A seed can be any text at all.
  return option.required && option.name() !== 'seed' ? option.argParser(requireValue) : option;
}

function argumentFor(flag: Flag): Argument {
  const argument = new Argument(flag.syntax, describeFlag(flag));
  return flag.choices ? argument.choices(flag.choices) : argument;
}

/** A command's `manual` without the line breaks that fall within its sentences. Indented lines keep theirs. */
export function unwrapped(manual: string): string {
  return manual.replace(/(?<=^\S.*[^.:\n])\n(?=\S)/gm, ' ');
}

function withManual(parser: Commander, { manual, example }: { manual: string; example: string }): Commander {
  return parser.addHelpText('after', () => {
    const width = parser.configureOutput().getOutHelpWidth?.();
    return `\n${wrapProse(unwrapped(manual), width)}\n\nExample:\n  ${example}`;
  });
}

function emptyProgram({ sink, columns }: ProcessHost): Commander {
  const errorLine = (text: string): string =>
    printable(
      `parlor: ${text
        .replace(/^error: /, '')
        .trim()
        .replace(/\n/g, ' ')}`,
    );
  return withManual(new Commander('parlor'), OVERVIEW)
    .description(`Parlor: ${OVERVIEW.summary}`)
    .usage('[command] [options]')
    .addHelpOption(optionFor(ABOUT_FLAGS.help).helpGroup(COMMON_HEADING))
    .configureHelp({
      // Commander would add the choices again, in quotation marks.
      optionDescription: ({ description }) => description,
      argumentDescription: ({ description }) => description,
      commandDescription: (parser) => `${capitalize(parser.description())}.`,
      minWidthToWrap: 10,
    })
    .enablePositionalOptions()
    .allowExcessArguments()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => sink(1, text),
      writeErr: (text) => sink(2, text),
      getOutHelpWidth: () => Math.min(columns?.(1) ?? PAGE_WIDTH, WIDEST_HELP),
      outputError: (text, write) => write(`${wrapProse(errorLine(text), columns?.(2))}\n`),
    });
}

/** The arguments with the hyphens of options put back, where a word processor or a web page made dashes of them. */
function withHyphens(argv: readonly string[], catalog: Catalog): string[] {
  const isOption = (name: string): boolean =>
    [COMMON_FLAGS, Object.values(ABOUT_FLAGS), ...entriesOf(catalog).map(({ command }) => command.flags)]
      .flat()
      .some((flag) => longName(flag) === name);
  return argv.map((word, index) => {
    const [, dashes, name, value] = /^([\p{Pd}−]+)([a-z][\p{Pd}a-z]*)(=.*)?$/isu.exec(word) ?? [];
    const isLiteral = argv[index - 1] === '--seed' || argv.slice(0, index).includes('--');
    if (!name || isLiteral) return word;
    // One plain hyphen stands for two only before an option's name, since it can also start a value.
    if (dashes === '-' ? !isOption(`--${name}`) : /^[-a-z]*$/i.test(dashes + name)) return word;
    return `${name.length === 1 ? '-' : '--'}${name.replace(/\p{Pd}/gu, '-')}${value ?? ''}`;
  });
}

/** Parses the arguments. Where that is all there is to do (help, or a mistake) it gives the exit status. */
export function parseArguments(
  typed: readonly string[],
  catalog: Catalog,
  host: ProcessHost,
): Invocation | number {
  const argv = withHyphens(typed, catalog);
  const program = emptyProgram(host);
  const flagsInOrder: GivenFlag[] = [];
  const leadingFlags = new Set<string>();
  let invocation: Invocation | number = EXIT.usage;

  function addOption(parser: Commander, option: Option): void {
    const name = option.attributeName();
    parser.addOption(option).on(`option:${option.name()}`, () => {
      flagsInOrder.push({ name, value: parser.getOptionValue(name) });
      if (parser === program) leadingFlags.add(`--${option.name()}`);
    });
  }

  function accept(parser: Commander, entry?: Entry): void {
    for (const flag of [...(entry?.command.flags ?? []), ...COMMON_FLAGS]) addOption(parser, optionFor(flag));
    parser
      .optionsGroup(COMMON_HEADING)
      .version(VERSION, ABOUT_FLAGS.version.syntax, ABOUT_FLAGS.version.description)
      .action(() => {
        const operands = entry?.command.operands;
        const extra = operands?.syntax.includes('...') ? undefined : parser.args[operands ? 1 : 0];
        if (extra !== undefined)
          parser.error(entry ? unexpectedWord(extra, entry) : unknownCommand(extra, catalog));
        const flags = Object.fromEntries(flagsInOrder.map(({ name, value }) => [name, value]));
        const strays = entry
          ? [...leadingFlags].flatMap((name) => strayFlagWarning(name, entry, catalog))
          : [];
        const warnings = [...swallowedFlagWarnings(argv), ...strays];
        invocation = { entry, flags, flagsInOrder, operands: parser.args, warnings };
      });
  }

  for (const entry of entriesOf(catalog)) {
    const { command } = entry;
    const parser = withManual(program.command(entry.id).description(command.summary), command);
    if (command.operands) parser.addArgument(argumentFor(command.operands));
    // Only a command that is named needs its options, and making them all would slow every start.
    if (argv.includes(entry.id)) accept(parser, entry);
    // A flag that sets a tool up also works on a bare `parlor`, which has every tab.
    for (const flag of command.setup ? command.flags : []) addOption(program, optionFor(flag).hideHelp());
  }
  withManual(program.command('help [command]'), { manual: OVERVIEW.manual, example: 'parlor help invest' })
    .description(OVERVIEW.help)
    .allowUnknownOption()
    .action((name: string | undefined) => {
      const parser =
        name === undefined || name.startsWith('-')
          ? program
          : program.commands.find((parser) => parser.name() === name);
      (parser ?? program.error(unknownCommand(name ?? '', catalog))).help();
    });
  accept(program);

  try {
    program.parse(argv, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  }
  return invocation;
}
