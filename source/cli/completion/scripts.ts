import type { Catalog } from '../catalog.ts';
import type { Context } from '../command.ts';
import { EXIT } from '../exit.ts';
import { bashScript } from './bash.ts';
import { fishScript } from './fish.ts';
import { outlineOf } from './outline.ts';
import { zshScript } from './zsh.ts';

const SCRIPTS = { bash: bashScript, zsh: zshScript, fish: fishScript };

/** Prints the completion script for the shell that the operand names. */
export function printScript({ operands, output }: Context, catalog: Catalog): number {
  // Commander has checked the choice.
  const shell = operands[0] as keyof typeof SCRIPTS;
  const script = SCRIPTS[shell](outlineOf(catalog));
  output.reply({ text: () => script.trimEnd(), json: () => ({ shell, script }) });
  return EXIT.ok;
}
