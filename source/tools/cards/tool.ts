import { defineTool } from '#tool.ts';
import { cardsCommand } from './cli/command.ts';
import { POKER_COMMANDS } from './cli/poker-commands.ts';
import { dealer } from './model/model.ts';

/** The card dealer. */
export const cardsTool = defineTool({
  id: 'cards',
  title: 'Cards',
  model: dealer,
  command: cardsCommand,
  moreCommands: POKER_COMMANDS,
  loadTab: () => import('./tab/tab.tsx'),
});
