import { defineTool } from '#tool.ts';
import { rpslsCommand } from './cli/command.ts';
import { rpsls } from './model/model.ts';

/** Rock-Paper-Scissors-Lizard-Spock. */
export const rpslsTool = defineTool({
  id: 'rpsls',
  title: 'RPSLS',
  synonyms: 'rock paper scissors lizard spock',
  model: rpsls,
  command: rpslsCommand,
  loadTab: () => import('./tab/tab.ts'),
});
