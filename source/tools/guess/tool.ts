import { defineTool } from '#tool.ts';
import { guessCommand } from './cli/command.ts';
import { guessing } from './model/model.ts';

/** Guess the number. */
export const guessTool = defineTool({
  id: 'guess',
  title: 'Guess',
  synonyms: 'number higher lower binary search halving',
  model: guessing,
  command: guessCommand,
  loadTab: () => import('./tab/tab.ts'),
});
