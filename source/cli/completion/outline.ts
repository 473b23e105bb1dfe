import { type Catalog, entriesOf } from '../catalog.ts';
import type { Flag } from '../command.ts';
import { ABOUT_FLAGS, COMMON_FLAGS, longName, valueName } from '../common-flags.ts';
import { OVERVIEW } from '../program.ts';

/** An option as a shell needs to know it. */
export interface OptionOutline {
  readonly name: string;
  readonly description: string;
  /** What its value is called, if it takes one. */
  readonly value: string | undefined;
  readonly choices: readonly string[];
  /** The choices that are left once an operand has been typed, if they vary. */
  readonly choicesByOperand: readonly (readonly [operand: string, choices: readonly string[]])[];
}

/** A command as a shell needs to know it. */
export interface CommandOutline {
  readonly name: string;
  readonly summary: string;
  readonly options: readonly OptionOutline[];
  /** The choices for its one operand. */
  readonly operands: readonly string[];
}

/** The command line as a shell needs to know it. */
export interface Outline {
  readonly commands: readonly CommandOutline[];
  /** The options that go with any command, or none. */
  readonly common: readonly OptionOutline[];
}

function outlineOption(flag: Flag): OptionOutline {
  return {
    name: longName(flag),
    description: flag.description,
    value: valueName(flag),
    choices: flag.choices ?? [],
    choicesByOperand: Object.entries(flag.choicesByOperand ?? {}),
  };
}

/** The outline of the commands in a catalog, and of `help`. */
export function outlineOf(catalog: Catalog): Outline {
  const commands = entriesOf(catalog).map(({ id, command }) => ({
    name: id,
    summary: command.summary,
    options: command.flags.map(outlineOption),
    operands: command.operands?.choices ?? [],
  }));
  const help = {
    name: 'help',
    summary: OVERVIEW.help,
    options: [],
    operands: commands.map(({ name }) => name),
  };
  return {
    commands: [...commands, help],
    common: [...COMMON_FLAGS, ...Object.values(ABOUT_FLAGS)].map(outlineOption),
  };
}

/** The names of the options that take a value, in any command. */
export function namesTakingValues({ commands, common }: Outline): string[] {
  const options = [...common, ...commands.flatMap(({ options }) => options)];
  return [...new Set(options.filter(({ value }) => value).map(({ name }) => name))];
}
