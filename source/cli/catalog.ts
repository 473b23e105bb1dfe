import type { Model } from '#core/model.ts';
import { listChoices } from '#lib/text.ts';
import type { Command } from './command.ts';

/** A command under its name. A tool's command also has the tool's model. */
export interface Entry {
  readonly id: string;
  readonly model?: Model;
  readonly command: Command<unknown, unknown>;
}

/** Everything that the command line offers. */
export interface Catalog {
  /** In a terminal, these open the dashboard. */
  readonly tools: readonly Entry[];
  /** These have no tab: they answer and exit. */
  readonly standalone: readonly Entry[];
}

/** The entry of a command that has no tab. */
export function standalone(id: string, command: Command): Entry {
  return { id, command: command as unknown as Entry['command'] };
}

/** Whether a command can open the dashboard. A bare `parlor` can. */
export function hasTab(entry: Entry | undefined, { tools }: Catalog): boolean {
  return !entry || tools.includes(entry);
}

/** Every command, the tools first. */
export function entriesOf({ tools, standalone }: Catalog): Entry[] {
  return [...tools, ...standalone];
}

/** The names of all the commands, as a sentence lists them. */
export function commandNames(catalog: Catalog): string {
  return listChoices(entriesOf(catalog).map(({ id }) => id));
}
