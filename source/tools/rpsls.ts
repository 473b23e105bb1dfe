import { rpslsCommand } from '../commands/rpsls.ts';
import { rpsls } from '../models/rpsls/model.ts';
import { defineTool } from '../tool.ts';

/** Rock-Paper-Scissors-Lizard-Spock. */
export const rpslsTool = defineTool({
  id: 'rpsls',
  title: 'RPSLS',
  model: rpsls,
  command: rpslsCommand,
  loadTab: () => import('../tabs/rpsls/tab.ts'),
});
