import { Command as Commander, CommanderError, Option } from 'commander';
import { nearMiss } from '#lib/suggest.ts';
import { listChoices, normalizeWords, printable, quote } from '#lib/text.ts';
import { lostStartText } from '#lib/typed-number.ts';
import { VERSION } from '#lib/version.ts';
import { type Catalog, type CatalogEntry, entriesOf, setupFlags } from './catalog.ts';
import type { Flag, Flags, GivenFlag } from './command.ts';
import { ABOUT_FLAGS, COMMON_FLAGS, longName } from './common-flags.ts';
import { EXIT } from './exit.ts';
import { helpFor } from './help.ts';
import type { ProcessHost } from './host.ts';
import { wrapProse } from './output.ts';

/** What the arguments ask for. A bare `parlor` has no entry. */
export interface Invocation {
  readonly entry: CatalogEntry | undefined;
  readonly flags: Flags;
  readonly flagsInOrder: readonly GivenFlag[];
  readonly operands: readonly string[];
  /** What to say of options that do nothing. */
  readonly warnings: readonly string[];
}

class UsageError extends Error {}

function misuse(problem: string): never {
  throw new UsageError(problem);
}

/** The names of the options that a command takes, or a bare `parlor`. */
function optionNames(entry: CatalogEntry | undefined): string[] {
  return [...(entry?.command.flags ?? []), ...COMMON_FLAGS, ...Object.values(ABOUT_FLAGS)].map(longName);
}

function wordMeant(typed: string, words: readonly string[]): string | undefined {
  const word = normalizeWords(typed);
  return words.includes(word) ? word : nearMiss(word, words);
}

function suggestion(typed: string, words: readonly string[]): string {
  const meant = wordMeant(typed, words);
  return meant ? `Did you mean ${meant}?` : `Try ${listChoices(words)}.`;
}

/** The choice that a word is, in upper or lower case. `place` starts the refusal of any other. */
function chosen(typed: string, choices: readonly string[], place = ''): string {
  const word = normalizeWords(typed);
  if (choices.includes(word)) return word;
  return misuse(`${place}${quote(typed)} is not a choice. ${suggestion(typed, choices)}`);
}

function refuseCommand(typed: string, catalog: Catalog): never {
  const names = [...entriesOf(catalog).map(({ id }) => id), 'help'];
  return misuse(`${quote(typed)} is not a command. ${suggestion(typed, names)}`);
}

/** Refuses a word that is neither an option nor a value. */
function refuseWord(word: string, entry: CatalogEntry): never {
  const advice = optionNames(entry).includes(`--${word}`)
    ? `Did you mean --${word}?`
    : 'Put a value after its option, in straight quotes if it has a space.';
  return misuse(`${entry.id} did not expect ${quote(word)}. ${advice}`);
}

/** Refuses a word that looks like an option, and is none of this command's. */
function refuseOption(typed: string, entry: CatalogEntry | undefined, catalog: Catalog): never {
  const name = typed.replace(/=.*/s, '');
  if (optionNames(entry).includes(name)) misuse(`${name} takes no value.`);
  const problem = `${quote(name)} is not an option${entry ? ` of ${entry.id}` : ''}.`;
  const owners = entriesOf(catalog).filter((other) => optionNames(other).includes(name));
  if (owners.length > 0) misuse(`${problem} It goes after ${listChoices(owners.map(({ id }) => id))}.`);
  const meant = wordMeant(name, optionNames(entry));
  if (meant) misuse(`${problem} Did you mean ${meant}?`);
  return misuse(`${problem} See parlor ${entry ? `${entry.id} ` : ''}--help.`);
}

/** A warning if an option that came before a command is another tool's. */
function strayFlagWarning(name: string, entry: CatalogEntry, { tools }: Catalog): string[] {
  const owner = [entry, ...tools].find((other) => optionNames(other).includes(name));
  return owner && owner !== entry
    ? [`${name} does nothing in ${entry.id}: it is an option of ${owner.id}.`]
    : [];
}

/** A warning if `--seed` took what looks like the next option for its text. */
function swallowedFlagWarnings(argv: readonly string[]): string[] {
  return argv
    .filter((word, index) => argv[index - 1] === '--seed' && /^(--[a-z]|-[a-z]$)/i.test(word))
    .map((word) => `--seed took ${quote(word)} as the seed. Give it a text before the next option.`);
}

function optionFor(flag: Flag): Option {
  const option = new Option(flag.syntax);
  const name = longName(flag);
  // A seed can be any text at all.
  if (!option.required || name === '--seed') return option;
  return option.argParser((value) => {
    // Commander would take the next option as the value, and then complain of whatever follows that.
    if (/^--[a-z]/.test(value)) misuse(`${name} needs a value before the next option.`);
    // A shell makes 050 of $1050. Typed in a field, the same figure is a plain 50.
    if (flag.syntax.endsWith('<sum>') && /^0\d/.test(value)) misuse(`${name}: ${lostStartText(value)}`);
    return flag.choices ? chosen(value, flag.choices, `${name}: `) : value;
  });
}

function operandsOf(words: readonly string[], entry: CatalogEntry): readonly string[] {
  const { syntax = '', choices } = entry.command.operands ?? {};
  if (syntax.startsWith('<') && words.length === 0)
    misuse(`${entry.id} needs ${syntax}, as in: ${entry.command.example}`);
  const extra = syntax.includes('...') ? undefined : words[syntax ? 1 : 0];
  if (extra !== undefined) refuseWord(extra, entry);
  return choices ? words.map((word) => chosen(word, choices)) : words;
}

/** The arguments with the hyphens of options put back, where a word processor or a web page made dashes of them. */
function withHyphens(argv: readonly string[], catalog: Catalog): string[] {
  const isOption = (name: string): boolean => entriesOf(catalog).flatMap(optionNames).includes(name);
  return argv.map((word, index) => {
    // This spares the usual words a pattern that is slow to compile.
    if (/^(--[ -~]*|\w.*)$/.test(word)) return word;
    const [, dashes, name, value] = /^([\p{Pd}−]+)([a-z][\p{Pd}a-z]*)(=.*)?$/isu.exec(word) ?? [];
    const isLiteral = argv[index - 1] === '--seed' || argv.slice(0, index).includes('--');
    if (!name || isLiteral) return word;
    // One plain hyphen stands for two only before an option's name, since it can also start a value.
    if (dashes === '-' ? !isOption(`--${name}`) : /^[-a-z]*$/i.test(dashes + name)) return word;
    return `${name.length === 1 ? '-' : '--'}${name.replace(/\p{Pd}/gu, '-')}${value ?? ''}`;
  });
}

/** What to say of a mistake in the arguments. Any other error is thrown again. */
function problemOf(error: unknown, argv: readonly string[]): string {
  if (error instanceof UsageError) return error.message;
  // Only the last word can lack a value, since an option takes whatever follows it.
  if (error instanceof CommanderError && error.code === 'commander.optionMissingArgument')
    return `${argv.at(-1)} needs a value.`;
  throw error;
}

/** Parses the arguments. Where that is all there is to do (help, or a mistake) it gives the exit status. */
export function parseArguments(
  typed: readonly string[],
  catalog: Catalog,
  { sink, columns }: ProcessHost,
): Invocation | number {
  const argv = withHyphens(typed, catalog);
  const program = new Commander('parlor').enablePositionalOptions().allowExcessArguments().exitOverride();
  const flagsInOrder: GivenFlag[] = [];
  const leadingFlags = new Set<string>();
  let invocation: Invocation | number = EXIT.ok;

  function accept(parser: Commander, flags: readonly Flag[], entry?: CatalogEntry): void {
    for (const option of [...flags, ...COMMON_FLAGS].map(optionFor)) {
      const name = option.attributeName();
      parser.addOption(option).on(`option:${option.name()}`, () => {
        flagsInOrder.push({ name, value: parser.getOptionValue(name) });
        if (!entry) leadingFlags.add(`--${option.name()}`);
      });
    }
    parser
      .allowUnknownOption()
      .version(VERSION, ABOUT_FLAGS.version.syntax)
      .configureHelp({ formatHelp: () => helpFor(entry, catalog, columns?.(1)) })
      .configureOutput({ writeOut: (text) => sink(1, text), outputError: () => {} })
      .action(() => {
        const unknownOption = parser.args.find((word) => /^-[^\d.]/.test(word));
        if (unknownOption) refuseOption(unknownOption, entry, catalog);
        if (!entry && parser.args[0] !== undefined) refuseCommand(parser.args[0], catalog);
        const strays = [...leadingFlags].flatMap((name) =>
          entry ? strayFlagWarning(name, entry, catalog) : [],
        );
        invocation = {
          entry,
          flags: Object.fromEntries(flagsInOrder.map(({ name, value }) => [name, value])),
          flagsInOrder,
          operands: entry ? operandsOf(parser.args, entry) : [],
          warnings: [...swallowedFlagWarnings(argv), ...strays],
        };
      });
  }

  accept(program, setupFlags(catalog));
  // Only a command that is named needs its options, and making them all would slow every start.
  for (const entry of entriesOf(catalog).filter(({ id }) => argv.includes(id)))
    accept(program.command(entry.id), entry.command.flags, entry);
  program
    .command('help [command]')
    .allowUnknownOption()
    .action((name = 'help') => {
      const entry = entriesOf(catalog).find(({ id }) => id === name);
      if (!entry && name !== 'help' && !name.startsWith('-')) refuseCommand(name, catalog);
      sink(1, helpFor(entry, catalog, columns?.(1)));
    });

  try {
    program.parse(argv, { from: 'user' });
    return invocation;
  } catch (error) {
    // Commander also throws once it has printed help or the version.
    if (error instanceof CommanderError && error.exitCode === 0) return EXIT.ok;
    sink(2, `${wrapProse(printable(`parlor: ${problemOf(error, argv)}`), columns?.(2))}\n`);
    return EXIT.usage;
  }
}
