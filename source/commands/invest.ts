import { CHOICES, FIELD_ORDER, limitsOf } from '../models/invest/form.ts';
import type { Calculator, InvestAction } from '../models/invest/model.ts';
import { UNKNOWNS } from '../models/invest/terms.ts';
import type { Command } from './command.ts';

/** `parlor invest` */
export const investCommand: Command<Calculator, InvestAction> = {
  summary: 'work out what savings grow to, or what a goal takes',
  manual: 'With figures it prints the answer and exits.',
  example: 'parlor invest --amount 10000 --years 4 --rate 3.25',
  flags: [
    { syntax: '--amount <sum>', description: `what you start with, ${limitsOf('amount')}` },
    { syntax: '--years <years>', description: `the term, ${limitsOf('years')}` },
    { syntax: '--rate <percent>', description: `the annual rate, ${limitsOf('rate')}` },
    { syntax: '--compounding <kind>', description: 'how interest accrues', choices: CHOICES.compounding },
    { syntax: '--deposit <sum>', description: 'a regular deposit; negative to withdraw' },
    { syntax: '--deposit-every <period>', description: 'how often', choices: CHOICES.depositEvery },
    { syntax: '--timing <when>', description: 'when in each period', choices: CHOICES.timing },
    { syntax: '--fee <percent>', description: 'the share of the balance taken each year' },
    { syntax: '--inflation <percent>', description: "also give the value in today's money" },
    {
      syntax: '--spread <percent>',
      description: 'also give the results at a rate this much lower and higher',
    },
    { syntax: '--target <sum>', description: 'the balance to reach, with --solve' },
    { syntax: '--solve <figure>', description: 'the figure to find', choices: UNKNOWNS },
    { syntax: '--csv', description: 'print the year-by-year table as CSV' },
  ],
  answersAtOnce: (flags) => flags.csv === true || FIELD_ORDER.some((name) => flags[name] !== undefined),
  load: () => import('./invest-run.ts'),
};
