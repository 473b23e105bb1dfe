import { at } from '#lib/list.ts';
import { numberOf } from './growth.ts';
import type { Plan } from './plan.ts';
import { walkQuickly } from './quick-walk.ts';
import { beatsOf, endOf, scheduleOf, stepsEndingAt, type Transfer } from './schedule.ts';
import { YEAR } from './time.ts';

/** How a plan stands at some time, in floating point. The totals run from its start. */
export interface Point {
  readonly balance: number;
  readonly paidIn: number;
  readonly withdrawn: number;
}

/** What to divide a sum by to have it in the money wanted, as a function of its time in years. */
export function deflatorOf({ inflation }: Plan, inTodaysMoney: boolean): (years: number) => number {
  const yearly = 1 + numberOf(inflation) / 100;
  return (years) => (inTodaysMoney ? yearly ** years : 1);
}

/**
 * How a plan stands at some times, in rising ticks. After its end, it stays as it ended. In today's money, each
 * payment counts at the prices of its own day.
 */
export function courseOf(plan: Plan, times: readonly number[], inTodaysMoney = false): Point[] {
  const whole = scheduleOf(plan, times);
  const schedule = { ...whole, steps: inTodaysMoney ? whole.steps.flatMap(beatsOf) : whole.steps };
  const deflator = deflatorOf(plan, inTodaysMoney);
  const points: Point[] = [];
  let paidIn = 0;
  let withdrawn = 0;

  function count({ runs }: Transfer, times: number, unpaid: number, prices: number): void {
    for (const { sum } of runs) {
      if (sum.quick > 0) paidIn += (times * sum.quick) / prices;
      else withdrawn -= (times * sum.quick) / prices;
    }
    withdrawn -= unpaid / prices;
  }

  walkQuickly(schedule, {
    afterStep(step, balance, unpaidBefore, unpaidAfter) {
      const pricesAtEnd = deflator(endOf(step) / YEAR);
      count(step.before, step.count, unpaidBefore, deflator(step.start / YEAR));
      count(step.after, step.count, unpaidAfter, pricesAtEnd);
      points.push({ balance: balance / pricesAtEnd, paidIn, withdrawn });
    },
  });
  return stepsEndingAt(schedule, times).map((index) => at(points, index));
}
