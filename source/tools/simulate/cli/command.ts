import type { Command } from '#cli/command.ts';
import { DECIMAL_COMMA_FLAG } from '#lib/csv.ts';
import { grouped } from '#lib/format.ts';
import { DEFAULT_MAX } from '#tools/guess/model/search.ts';
import { OPPONENTS } from '#tools/rpsls/model/opponent.ts';
import { STRATEGIES } from '../model/experiment.ts';

/** `parlor simulate` */
export const simulateCommand: Command = {
  summary: 'play many games, beside what is expected',
  manual: [
    'Draws a histogram beside the exact expectation, and says whether the difference is more than chance. Nothing is saved. Ctrl+C stops a run and shows what it has so far.',
    '  guess  the guesses needed: halving (default), random or counting',
    '  cards  the names of hands of five cards',
    '  rpsls  who wins each round: random (default), rock, cycle, copy or win-stay',
  ].join('\n'),
  example: 'parlor simulate guess --strategy random --seed 1',
  operands: { syntax: '<game>', description: 'what to play', choices: ['guess', 'cards', 'rpsls'] },
  flags: [
    { syntax: '--trials <count>', description: 'how many to play, up to 100 million (default: 10,000)' },
    {
      syntax: '--strategy <name>',
      description: 'how the player plays',
      choices: [...new Set(Object.values(STRATEGIES).flat())],
      choicesByOperand: { ...STRATEGIES, cards: [] },
    },
    {
      syntax: '--max <number>',
      description: `for guess, the top of the range (default: ${grouped(DEFAULT_MAX)})`,
    },
    {
      syntax: '--opponent <name>',
      description: 'for rpsls, who to play (default: random)',
      choices: OPPONENTS,
      choicesByOperand: { guess: [], cards: [], rpsls: OPPONENTS },
    },
    { syntax: '--classic', description: 'for rpsls, rock, paper and scissors only' },
    { syntax: '--csv', description: 'print a row for each trial, as CSV' },
    DECIMAL_COMMA_FLAG,
  ],
  load: () => import('./run.ts'),
};
