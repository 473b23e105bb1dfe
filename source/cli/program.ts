import { Argument, Command as Commander, CommanderError, InvalidArgumentError, Option } from 'commander';
import { nearMiss } from '#lib/suggest.ts';
import { normalizeWords, printable, quote } from '#lib/text.ts';
import { VERSION } from '#lib/version.ts';
import { type Catalog, commandNames, type Entry, entriesOf } from './catalog.ts';
import type { Flag, Flags, GivenFlag } from './command.ts';
import { ABOUT_FLAGS, COMMON_FLAGS, longName } from './common-flags.ts';
import { EXIT } from './exit.ts';
import type { Sink } from './host.ts';

/** What the arguments ask for. A bare `parlor` has no entry. */
export interface Invocation {
  readonly entry: Entry | undefined;
  readonly flags: Flags;
  readonly flagsInOrder: readonly GivenFlag[];
  readonly operands: readonly string[];
  /** What to say of options that do nothing. */
  readonly warnings: readonly string[];
}

/** What `parlor --help` and the man page say of Parlor as a whole. */
export const OVERVIEW = {
  summary: 'four small tools in a terminal dashboard, with the mathematics behind them',
  manual: [
    "In a terminal, a tool's name opens the dashboard on its tab, and --plain gives",
    'a prompt instead. Through a pipe, a tool answers a line at a time.',
    '"parlor help COMMAND" gives the options of a command.',
  ].join('\n'),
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

function optionFor({ syntax, description, choices }: Flag): Option {
  const option = new Option(syntax, description);
  if (choices) return option.choices(choices);
  // A seed can be any text at all.
  return option.required && option.name() !== 'seed' ? option.argParser(requireValue) : option;
}

function argumentFor({ syntax, description, choices }: Flag): Argument {
  const argument = new Argument(syntax, description);
  return choices ? argument.choices(choices) : argument;
}

function withManual(parser: Commander, { manual, example }: { manual: string; example: string }): Commander {
  return parser.addHelpText('after', `\n${manual}\n\nExample:\n  ${example}`);
}

function emptyProgram(sink: Sink): Commander {
  const oneLine = (text: string): string =>
    printable(
      text
        .replace(/^error: /, '')
        .trim()
        .replace(/\n/g, ' '),
    );
  return withManual(new Commander('parlor'), OVERVIEW)
    .description(`Parlor: ${OVERVIEW.summary}.`)
    .usage('[command] [options]')
    .helpOption(ABOUT_FLAGS.help.syntax, ABOUT_FLAGS.help.description)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => sink(1, text),
      writeErr: (text) => sink(2, text),
      outputError: (text, write) => write(`parlor: ${oneLine(text)}\n`),
    });
}

/** Parses the arguments. Where that is all there is to do (help, or a mistake) it gives the exit status. */
export function parseArguments(argv: readonly string[], catalog: Catalog, sink: Sink): Invocation | number {
  const program = emptyProgram(sink);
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
    parser.version(VERSION, ABOUT_FLAGS.version.syntax, ABOUT_FLAGS.version.description).action(() => {
      if (!entry && parser.args[0] !== undefined) parser.error(unknownCommand(parser.args[0], catalog));
      const flags = Object.fromEntries(flagsInOrder.map(({ name, value }) => [name, value]));
      const strays = entry ? [...leadingFlags].flatMap((name) => strayFlagWarning(name, entry, catalog)) : [];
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
    .allowExcessArguments()
    .allowUnknownOption()
    .action((name: string | undefined) => {
      const parser =
        name === undefined || name.startsWith('-')
          ? program
          : program.commands.find((parser) => parser.name() === name);
      (parser ?? program.error(unknownCommand(name ?? '', catalog))).help();
    });
  accept(program.allowExcessArguments());

  try {
    program.parse(argv, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  }
  return invocation;
}
