import { at, clamp } from '#lib/list.ts';
import type { Schedule, Step, Transfer } from './schedule.ts';
import { YEAR } from './time.ts';

/** What comes of following a schedule in floating point. */
export interface QuickWalk {
  readonly balance: number;
  /** All that was due and could not be paid, while the account stopped at zero. */
  readonly unpaid: number;
  /** The least balance after money went out, while the account was free to go below zero. */
  readonly lowest: number;
}

/** What may differ from one quick walk to the next. */
export interface QuickOptions {
  /** The index of the step from which the balance may go below zero, as a solver needs. */
  readonly freeFrom?: number;
  /** In place of the plan's own rates: the logarithm of a year's growth, after charges, in each stretch between stops. */
  readonly market?: Float64Array;
  /** Is told the balance after each step, and what could not be paid before and after its beats. */
  readonly afterStep?:
    | ((step: Step, balance: number, unpaidBefore: number, unpaidAfter: number) => void)
    | undefined;
}

// A balance is held within this so that it never overflows. Anything near it is far too large to print.
const CEILING = 1e200;

function netAt({ runs }: Transfer, logGrowth: number): number {
  return runs.reduce((net, { sum, sumAt }) => net + (sumAt ? sumAt(logGrowth) : sum.quick), 0);
}

/**
 * Follows a schedule as `walkExactly` does, but in floating point, which is hundreds of times quicker. It narrows
 * the solver's search, draws the chart, and lives through each future and each period of history.
 */
export function walkQuickly({ steps, growths }: Schedule, options: QuickOptions = {}): QuickWalk {
  const { freeFrom = steps.length, market, afterStep } = options;
  let balance = 0;
  // The part of the balance that is simple interest, and so earns none.
  let idle = 0;
  let unpaid = 0;
  let lowest = Number.POSITIVE_INFINITY;

  for (let index = 0; index < steps.length; index++) {
    const step = at(steps, index);
    const growth = at(growths, step.stage);
    const isFree = index >= freeFrom;
    const logGrowth = market?.[step.stretch] ?? growth.logGrowth;
    const factor = Math.exp((logGrowth * step.gap) / YEAR);
    const isSimple = growth.simpleRate !== undefined;
    const interestRate = ((growth.simpleRate ?? 0) * step.gap) / YEAR;
    const before = step.hasPart ? netAt(step.before, logGrowth) : step.before.net;
    const after = step.hasPart ? netAt(step.after, logGrowth) : step.after.net;
    let unpaidBefore = 0;
    let unpaidAfter = 0;
    if (!isSimple) idle = 0;

    for (let beat = 0; beat < step.count; beat++) {
      balance += before;
      if (before < 0 && idle > 0) idle = Math.max(0, idle + before);
      if (balance < 0 && !isFree) {
        unpaidBefore -= balance;
        balance = 0;
      }

      if (isSimple) {
        const earned = (balance - idle) * interestRate;
        balance += earned;
        idle = (idle + earned) * factor;
      }
      balance *= factor;
      if (isFree && before < 0) lowest = Math.min(lowest, balance);

      balance += after;
      if (after < 0 && idle > 0) idle = Math.max(0, idle + after);
      if (isFree && after < 0) lowest = Math.min(lowest, balance);
      if (balance < 0 && !isFree) {
        // Simple losses can leave less than nothing, which is no payment missed.
        unpaidAfter += Math.min(-balance, Math.max(0, -after));
        balance = 0;
        idle = 0;
      }
    }

    balance = clamp(balance, -CEILING, CEILING);
    unpaid += unpaidBefore + unpaidAfter;
    afterStep?.(step, balance, unpaidBefore, unpaidAfter);
  }
  return { balance, unpaid, lowest };
}
