import type { Command } from '#cli/command.ts';
import type { InvestAction } from '../model/model.ts';
import type { Calculator } from '../model/state.ts';
import { FLAGS, hasFigures, INVEST_EXAMPLE } from './usage.ts';

/** `parlor invest` */
export const investCommand: Command<Calculator, InvestAction> = {
  summary: 'work out what savings grow to, or what a goal takes',
  manual: [
    'Give the figures of a plan, and it prints the answer. With --plain and none, it asks for them.',
    'Any figure may be arithmetic, as in "=90k*8%/12", and "20k today" is a sum at today\'s prices.',
    'After --then, the rate, compounding, period and timing carry over, the deposit and rise start at 0,',
    'and --amount is a one-off sum, negative to take out.',
  ].join(' '),
  example: INVEST_EXAMPLE,
  flags: FLAGS,
  answersAtOnce: hasFigures,
  load: () => import('./run.ts'),
};

/** `parlor plans` */
export const plansCommand: Command = {
  summary: "list Invest's saved plans, with their answers",
  manual: 'parlor invest --save-as NAME saves a plan, and --plan NAME starts from one.',
  example: 'parlor plans --json',
  flags: [{ syntax: '--remove <name>', description: 'remove a plan; Undo in Invest brings it back' }],
  load: () => import('./plans.ts'),
};
