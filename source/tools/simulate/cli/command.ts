import type { Command } from '#cli/command.ts';
import { DECIMAL_COMMA_FLAG } from '#lib/csv.ts';
import { grouped } from '#lib/format.ts';
import { DEFAULT_MAX } from '#tools/guess/model/search.ts';
import { OPPONENTS } from '#tools/rpsls/model/opponent.ts';
import { STRATEGIES } from '../model/experiment.ts';

/** `parlor simulate` */
export const simulateCommand: Command = {
  summary: 'play many games, and compare them with the odds',
  manual: [
    'Parlor plays a game many times, counts the outcomes, and shows the counts beside those that are expected. It then says whether the difference is more than chance. Nothing is saved. Ctrl+C stops a run and shows what it has so far.',
    'With guess, it counts the guesses that each game takes. The strategies are halving (the default), random and counting.',
    'With cards, it deals five cards at a time, and counts each kind of hand.',
    'With rpsls, it counts who wins each round. The strategies are random (the default), rock, cycle, copy and win-stay.',
  ].join('\n'),
  example: 'parlor simulate guess --strategy random --seed 1',
  operands: { syntax: '<game>', description: 'play this game', choices: ['guess', 'cards', 'rpsls'] },
  flags: [
    {
      syntax: '--trials <count>',
      description: 'play this many games, hands or rounds, up to 100 million (default: 10,000)',
    },
    {
      syntax: '--strategy <name>',
      description: 'play by this strategy',
      choices: [...new Set(Object.values(STRATEGIES).flat())],
      choicesByOperand: { ...STRATEGIES, cards: [] },
    },
    {
      syntax: '--max <number>',
      description: `with guess, play from 1 to this number (default: ${grouped(DEFAULT_MAX)})`,
    },
    {
      syntax: '--opponent <name>',
      description: 'with rpsls, play against this opponent (default: random)',
      choices: OPPONENTS,
      choicesByOperand: { guess: [], cards: [], rpsls: OPPONENTS },
    },
    { syntax: '--classic', description: 'with rpsls, play with rock, paper and scissors only' },
    { syntax: '--csv', description: 'print a row for each trial, as CSV' },
    DECIMAL_COMMA_FLAG,
  ],
  load: () => import('./run.ts'),
};
