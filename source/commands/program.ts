import { Command as Commander, CommanderError, InvalidArgumentError, Option } from 'commander';
import { printable } from '../lib/text.ts';
import { VERSION } from '../lib/version.ts';
import { type Command, EXIT, type Flag, type Flags } from './command.ts';
import type { Sink } from './output.ts';

/** A tool as the command line knows it. */
export interface Subcommand {
  readonly id: string;
  readonly command: Command | undefined;
}

/** What the arguments ask for. A bare `parlor` names no tool. */
export interface Invocation {
  readonly name: string | undefined;
  readonly flags: Flags;
  readonly operands: readonly string[];
}

const COMMON_FLAGS: readonly Flag[] = [
  { syntax: '--seed <text>', description: 'start fresh; the same seed and inputs give the same game' },
  { syntax: '--save', description: 'resume and record (default in a terminal, without --seed)' },
  { syntax: '--no-save', description: 'neither resume nor record' },
  { syntax: '--plain', description: 'line mode: no escape codes, good for screen readers' },
  { syntax: '--json', description: 'line mode with one JSON line for each input line' },
  { syntax: '--ascii', description: 'draw with ASCII only' },
  { syntax: '--no-mouse', description: 'leave the mouse to the terminal' },
];

// Commander would take the next option as the value, and then complain of whatever follows that.
function requireValue(value: string): string {
  if (/^--[a-z]/.test(value)) throw new InvalidArgumentError('Give it a value before the next option.');
  return value;
}

function withFlags(parser: Commander, flags: readonly Flag[], isHidden = false): Commander {
  for (const { syntax, description, choices } of flags) {
    const option = new Option(syntax, description).hideHelp(isHidden);
    // A seed can be any text at all.
    if (option.required && option.name() !== 'seed') option.argParser(requireValue);
    parser.addOption(choices ? option.choices(choices) : option);
  }
  return parser;
}

function givenFlags(parser: Commander): Flags {
  const given = Object.entries(parser.opts()).filter(([name]) => parser.getOptionValueSource(name) === 'cli');
  return { ...(parser.parent && givenFlags(parser.parent)), ...Object.fromEntries(given) };
}

/** Parses the arguments. Where that is all there is to do (help, or a mistake) it gives the exit status. */
export function parseArguments(
  argv: readonly string[],
  tools: readonly Subcommand[],
  sink: Sink,
): Invocation | number {
  let invocation: Invocation | number = EXIT.usage;
  const accept = (parser: Commander): Commander =>
    withFlags(parser, COMMON_FLAGS)
      .version(VERSION)
      .action(() => {
        invocation = {
          name: parser.parent ? parser.name() : undefined,
          flags: givenFlags(parser),
          operands: parser.args,
        };
      });

  const program = new Commander('parlor')
    .description('Four small tools in a terminal dashboard, each with the mathematics behind it.')
    .usage('[command] [options]')
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => sink(1, text),
      writeErr: (text) => sink(2, text),
      outputError: (text, write) =>
        write(
          `parlor: ${printable(
            text
              .replace(/^error: /, '')
              .trim()
              .replace(/\n/g, ' '),
          )}\n`,
        ),
    })
    .addHelpText(
      'after',
      '\nIn a terminal, a command opens the dashboard on its tab. Through a pipe it runs\nin line mode. "parlor COMMAND --help" gives its options.',
    );

  for (const { id, command } of tools) {
    const parser = program.command(id).description(command?.summary ?? `open the ${id} tab`);
    accept(withFlags(parser, command?.flags ?? [])).addHelpText(
      'after',
      command ? `\n${command.manual}` : '',
    );
    if (command?.setup) withFlags(program, command.flags, true);
  }
  accept(program.command('hand').description('name a poker hand, and rank the holds of five cards')).argument(
    '<cards...>',
    'such as As Kd 10h, or "queen of clubs"',
  );
  accept(program).allowExcessArguments().helpCommand(true);

  try {
    program.parse(argv, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  }
  return invocation;
}
