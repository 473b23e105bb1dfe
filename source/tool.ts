import type { CatalogEntry } from './cli/catalog.ts';
import type { Command } from './cli/command.ts';
import type { Model } from './core/model.ts';
import type { Tab } from './ui/tab.ts';

/** A tool: its rules, its side on the command line, and its tab. */
export interface Tool<State = unknown, Action = unknown, Screen = unknown> {
  /** The name of its command, and the `id` of its model. */
  readonly id: string;
  readonly title: string;
  /** Other words by which the menu of any tab finds this one, with spaces between. */
  readonly synonyms?: string;
  /** A tool that has no state of its own has no model. */
  readonly model?: Model<State, Action>;
  readonly command: Command<NoInfer<State>, NoInfer<Action>>;
  /** Further commands of the tool, which have no tab: they answer and exit. */
  readonly moreCommands?: readonly CatalogEntry[];
  /** Only the dashboard calls this, so line mode never loads React. */
  loadTab(): Promise<{ readonly tab: Tab<NoInfer<State>, NoInfer<Action>, Screen> }>;
}

/** Checks that a tool's command and tab are those of its model, and gives it a type that a list can hold. */
export function defineTool<State = undefined, Action = never, Screen = unknown>(
  tool: Tool<State, Action, Screen>,
): Tool {
  return tool as Tool;
}
