import { type Catalog, standalone } from './cli/catalog.ts';
import { referenceCommands } from './cli/reference-commands.ts';
import type { Tool } from './tool.ts';
import { cardsTool } from './tools/cards/tool.ts';
import { guessTool } from './tools/guess/tool.ts';
import { investTool } from './tools/invest/tool.ts';
import { rpslsTool } from './tools/rpsls/tool.ts';
import { simulateCommand } from './tools/simulate/cli/command.ts';
import { statsToolFor } from './tools/stats/tool.ts';

const PLAYED = [rpslsTool, cardsTool, guessTool, investTool];

/** Every tool, in the order of the tabs. */
export const TOOLS: readonly Tool[] = [...PLAYED, statsToolFor(PLAYED)];

/** Everything that the command line offers: the tools, and the commands that have no tab. */
export const CATALOG: Catalog = {
  tools: TOOLS,
  standalone: [
    ...TOOLS.flatMap(({ moreCommands }) => moreCommands ?? []),
    standalone('simulate', simulateCommand),
    ...referenceCommands(() => CATALOG),
  ],
};
