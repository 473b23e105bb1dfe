import { type Catalog, standalone } from './commands/catalog.ts';
import { completionCommand } from './commands/completion.ts';
import { POKER_COMMANDS } from './commands/poker-commands.ts';
import { simulateCommand } from './commands/simulate.ts';
import type { Tool } from './tool.ts';
import { cardsTool } from './tools/cards.ts';
import { guessTool } from './tools/guess.ts';
import { investTool } from './tools/invest.ts';
import { rpslsTool } from './tools/rpsls.ts';
import { statsToolFor } from './tools/stats.ts';

const PLAYED = [rpslsTool, cardsTool, guessTool, investTool];
const completion = completionCommand(() => CATALOG);

/** Every tool, in the order of the tabs. */
export const TOOLS: readonly Tool[] = [...PLAYED, statsToolFor(PLAYED)];

/** Everything that the command line offers: the tools, and the commands that have no tab. */
export const CATALOG: Catalog = {
  tools: TOOLS,
  standalone: [
    ...POKER_COMMANDS,
    standalone('simulate', simulateCommand),
    standalone('completion', completion),
  ],
};
