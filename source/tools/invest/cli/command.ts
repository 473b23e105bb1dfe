import type { Command } from '#cli/command.ts';
import type { InvestAction } from '../model/model.ts';
import type { Calculator } from '../model/saved/state.ts';
import { FLAGS, hasFigures, INVEST_EXAMPLE, savedValues } from './usage.ts';

/** `parlor invest` */
export const investCommand: Command<Calculator, InvestAction> = {
  summary: 'work out what savings grow to, or what a goal takes',
  manual: [
    'Give the figures of a plan, and Parlor prints the answer. With --plain and no figures, it asks for them.',
    'Any figure may be arithmetic, as in "=90k*8%/12", and "20k today" is a sum at today\'s prices.',
    'A plan may have several stages, divided by --then. The rate, the compounding, how often you pay and the timing',
    'carry over to the next stage, but the deposit and its rise start again at 0.',
    'Incomes and expenses belong to the whole plan, and have dates of their own.',
  ].join(' '),
  example: INVEST_EXAMPLE,
  flags: FLAGS,
  answersAtOnce: hasFigures,
  load: () => import('./run.ts'),
};

/** `parlor plans` */
export const plansCommand: Command = {
  summary: "list Invest's saved plans, with their answers",
  manual:
    'To save a plan, give --save-as NAME to the invest command. To start from one, give it --plan NAME.',
  example: 'parlor plans --json',
  flags: [{ syntax: '--remove <name>', description: 'remove a plan, and print its figures', savedValues }],
  load: () => import('./plans.ts'),
};
