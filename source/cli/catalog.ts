import type { Model } from '#core/model.ts';
import type { Command, Flag } from './command.ts';

/** A command under its name. A tool's command also has the tool's model. */
export interface CatalogEntry {
  readonly id: string;
  readonly model?: Model;
  readonly command: Command<unknown, unknown>;
}

/** Everything that the command line offers. */
export interface Catalog {
  /** In a terminal, these open the dashboard. */
  readonly tools: readonly CatalogEntry[];
  /** These have no tab: they answer and exit. */
  readonly standalone: readonly CatalogEntry[];
}

/** The entry of a command that has no tab. */
export function standalone(id: string, command: Command): CatalogEntry {
  return { id, command: command as unknown as CatalogEntry['command'] };
}

/** Every command, the tools first. */
export function entriesOf({ tools, standalone }: Catalog): CatalogEntry[] {
  return [...tools, ...standalone];
}

/** The options that set a tool up. They also work on a bare `parlor`, which has every tab. */
export function setupFlags({ tools }: Catalog): Flag[] {
  return tools.flatMap(({ command }) => (command.setup ? command.flags : []));
}
