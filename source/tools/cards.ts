import { cardsCommand } from '../commands/cards.ts';
import { dealer } from '../models/dealer/model.ts';
import { defineTool } from '../tool.ts';

/** The card dealer. */
export const cardsTool = defineTool({
  id: 'cards',
  title: 'Cards',
  model: dealer,
  command: cardsCommand,
  loadTab: () => import('../tabs/cards/tab.tsx'),
});
