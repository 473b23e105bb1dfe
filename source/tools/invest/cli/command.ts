import type { Command } from '#cli/command.ts';
import { limitsOf } from '../model/entries.ts';
import { UNKNOWNS } from '../model/goal.ts';
import type { Calculator, InvestAction } from '../model/model.ts';
import { COMPOUNDINGS, FREQUENCIES, TIMINGS } from '../model/plan.ts';
import { hasFigures, INVEST_EXAMPLE } from './usage.ts';

/** `parlor invest` */
export const investCommand: Command<Calculator, InvestAction> = {
  summary: 'work out what savings grow to, or what a goal takes',
  manual: [
    'With figures it prints the answer and exits. With --plain and none, it asks for them.',
    'After --then, the rate, compounding, period and timing carry over, the deposit and',
    'rise start at 0, and --amount is a one-off sum, negative to take out.',
  ].join('\n'),
  example: INVEST_EXAMPLE,
  flags: [
    { syntax: '--amount <sum>', description: `what you start with, ${limitsOf('amount')}` },
    { syntax: '--years <years>', description: `the term, ${limitsOf('years')}; also 18m or "1y 6m"` },
    { syntax: '--rate <percent>', description: `the annual rate, ${limitsOf('rate')}; also "4.5% APY"` },
    { syntax: '--compounding <kind>', description: 'how interest accrues', choices: COMPOUNDINGS },
    { syntax: '--deposit <sum>', description: 'a regular deposit; negative to withdraw' },
    { syntax: '--deposit-every <period>', description: 'how often', choices: [...FREQUENCIES, 'biweekly'] },
    { syntax: '--timing <when>', description: 'when in each period', choices: TIMINGS },
    { syntax: '--rise <percent>', description: 'how much payments rise each year, or "inflation"' },
    { syntax: '--then', description: 'the options after this describe the next stage' },
    { syntax: '--fee <percent>', description: 'the share of the balance taken each year' },
    { syntax: '--tax <percent>', description: "the share of each year's interest taken in tax" },
    { syntax: '--inflation <percent>', description: "also give the value in today's money" },
    {
      syntax: '--spread <percent>',
      description: 'also give the results at a rate this much lower and higher',
    },
    {
      syntax: '--volatility <percent>',
      description: 'also model 10,000 futures with market swings this large',
    },
    { syntax: '--target <sum>', description: 'the final balance to reach, with --solve or --volatility' },
    { syntax: '--solve <figure>', description: 'the figure of this stage to find', choices: UNKNOWNS },
    {
      syntax: '--versus',
      description: 'the options after this change a copy of the plan, to compare with it',
    },
    { syntax: '--table', description: 'also print the table, by year or by month' },
    { syntax: '--csv', description: 'print the year-by-year table as CSV' },
    { syntax: '--todays-money', description: "give the table or the CSV in today's money" },
  ],
  answersAtOnce: hasFigures,
  load: () => import('./run.ts'),
};
