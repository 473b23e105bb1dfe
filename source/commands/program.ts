import { Argument, Command as Commander, CommanderError, InvalidArgumentError, Option } from 'commander';
import { printable } from '../lib/text.ts';
import { VERSION } from '../lib/version.ts';
import { type Catalog, entriesOf } from './catalog.ts';
import type { Flag, Flags, GivenFlag } from './command.ts';
import { EXIT } from './exit.ts';
import type { Sink } from './host.ts';

/** What the arguments ask for. A bare `parlor` names no tool. */
export interface Invocation {
  readonly name: string | undefined;
  readonly flags: Flags;
  readonly flagsInOrder: readonly GivenFlag[];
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

function recordFlags(parser: Commander, given: GivenFlag[]): Commander {
  for (const option of parser.options) {
    const name = option.attributeName();
    parser.on(`option:${option.name()}`, () => given.push({ name, value: parser.getOptionValue(name) }));
  }
  return parser;
}

/** Parses the arguments. Where that is all there is to do (help, or a mistake) it gives the exit status. */
export function parseArguments(argv: readonly string[], catalog: Catalog, sink: Sink): Invocation | number {
  let invocation: Invocation | number = EXIT.usage;
  const flagsInOrder: GivenFlag[] = [];
  const accept = (parser: Commander): Commander =>
    recordFlags(withFlags(parser, COMMON_FLAGS), flagsInOrder)
      .version(VERSION)
      .action(() => {
        invocation = {
          name: parser.parent ? parser.name() : undefined,
          flags: Object.fromEntries(flagsInOrder.map(({ name, value }) => [name, value])),
          flagsInOrder,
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

  for (const { id, command } of entriesOf(catalog)) {
    const parser = withFlags(program.command(id).description(command.summary), command.flags);
    accept(parser).addHelpText('after', `\n${command.manual}\n\nExample:\n  ${command.example}`);
    if (command.operands) {
      const { syntax, description, choices } = command.operands;
      const argument = new Argument(syntax, description);
      parser.addArgument(choices ? argument.choices(choices) : argument);
    }
    if (command.setup) withFlags(program, command.flags, true);
  }
  accept(program).allowExcessArguments().helpCommand(true);

  try {
    program.parse(argv, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  }
  return invocation;
}
