import { cardsCommand } from './commands/cards.ts';
import { guessCommand } from './commands/guess.ts';
import { investCommand } from './commands/invest.ts';
import { rpslsCommand } from './commands/rpsls.ts';
import type { LineTool } from './commands/run.ts';
import { statsCommand } from './commands/stats.ts';
import { dealer } from './models/dealer/model.ts';
import { guessing } from './models/guess/model.ts';
import { invest } from './models/invest/model.ts';
import { rpsls } from './models/rpsls/model.ts';
import { stats } from './models/stats/model.ts';
import type { Tab } from './ui/tab.ts';

/** A tool: its rules, its command if it has one, and its tab, which only the dashboard loads. */
export interface Tool extends LineTool {
  load(): Promise<{ readonly tab: Tab }>;
}

/** Every tool, in the order of the tabs. */
export const TOOLS: readonly Tool[] = [
  { model: rpsls, command: rpslsCommand, load: () => import('./tabs/rpsls/tab.ts') },
  { model: dealer, command: cardsCommand, load: () => import('./tabs/cards/tab.ts') },
  { model: guessing, command: guessCommand, load: () => import('./tabs/guess/tab.ts') },
  { model: invest, command: investCommand, load: () => import('./tabs/invest/tab.ts') },
  { model: stats, command: statsCommand, load: () => import('./tabs/stats/tab.ts') },
];

/** Loads every tab, and React with them. */
export function loadTabs(): Promise<Tab[]> {
  return Promise.all(TOOLS.map(async ({ load }) => (await load()).tab));
}
