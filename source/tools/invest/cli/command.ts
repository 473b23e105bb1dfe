import type { Command } from '#cli/command.ts';
import type { Calculator, InvestAction } from '../model/model.ts';
import { FLAGS, hasFigures, INVEST_EXAMPLE } from './usage.ts';

/** `parlor invest` */
export const investCommand: Command<Calculator, InvestAction> = {
  summary: 'work out what savings grow to, or what a goal takes',
  manual: [
    'With figures it prints the answer and exits. With --plain and none, it asks for them.',
    'After --then, the rate, compounding, period and timing carry over, the deposit and',
    'rise start at 0, and --amount is a one-off sum, negative to take out.',
  ].join('\n'),
  example: INVEST_EXAMPLE,
  flags: FLAGS,
  answersAtOnce: hasFigures,
  load: () => import('./run.ts'),
};
