import { guessCommand } from '../commands/guess.ts';
import { guessing } from '../models/guess/model.ts';
import { defineTool } from '../tool.ts';

/** Guess the number. */
export const guessTool = defineTool({
  id: 'guess',
  title: 'Guess',
  model: guessing,
  command: guessCommand,
  loadTab: () => import('../tabs/guess/tab.ts'),
});
