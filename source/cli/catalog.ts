import type { Model } from '#core/model.ts';
import type { Command, Flag } from './command.ts';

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

/** The options that set a tool up. They also work on a bare `parlor`, which has every tab. */
export function setupFlags({ tools }: Catalog): Flag[] {
  return tools.flatMap(({ command }) => (command.setup ? command.flags : []));
}
