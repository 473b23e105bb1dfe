import { defineTool } from '#tool.ts';
import { cardsCommand } from './cli/command.ts';
import { POKER_COMMANDS } from './cli/poker-commands.ts';
import { cardsModel } from './model/model.ts';

/** The card dealer, with its coach and practice. */
export const cardsTool = defineTool({
  id: 'cards',
  title: 'Cards',
  synonyms: 'video poker deal deck dealer practice bankroll',
  model: cardsModel,
  command: cardsCommand,
  moreCommands: POKER_COMMANDS,
  loadTab: () => import('./tab/tab.tsx'),
});
