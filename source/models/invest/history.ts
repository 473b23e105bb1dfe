import { Decimal, settled } from '../../lib/decimal.ts';
import { range } from '../../lib/list.ts';
import type { Moment, Projection, StageResult } from './projection.ts';
import { unitFor } from './schedule.ts';
import { stagesIn } from './todays-money.ts';

/** A plan's course, in floating point, for a chart. Every list has one value for each point. */
export interface History {
  /** In order. Where two stages meet there is a point before the later one's sum, and one after it. */
  readonly years: readonly number[];
  readonly balance: readonly number[];
  /** All that has been paid in, less all that has been withdrawn. */
  readonly netPaidIn: readonly number[];
}

const MOST_STEPS = 30;
const STEPS_IN_MONTHS = [1, 2, 3, 6];

/** What to divide a sum by to have it in the money wanted, as a function of its time in years. */
export function deflatorOf({ plan }: Projection, inTodaysMoney: boolean): (years: number) => number {
  const yearly = inTodaysMoney ? 1 + plan.inflation.toNumber() / 100 : 1;
  return (years) => yearly ** years;
}

/** How many years of a plan are worth charting: all, or to the first whole month or year after it is empty for good. */
export function horizonOf({ stages, end }: Projection): Decimal {
  const emptied = stages.find(({ emptyAfter, closing }) => emptyAfter && closing.paidIn.eq(end.paidIn));
  if (!emptied?.emptyAfter) return end.years;
  const unitsAYear = unitFor(emptied.emptyAfter) === 'month' ? 12 : 1;
  return Decimal.min(
    end.years,
    settled(emptied.emptyAfter.times(unitsAYear)).floor().plus(1).div(unitsAYear),
  );
}

function momentsOf(
  { opening, closing, emptyAfter, at }: StageResult,
  stepInMonths: number,
  horizon: Decimal,
): Moment[] {
  const stepsTo = (years: Decimal): number => years.times(12 / stepInMonths).toNumber();
  const first = Math.floor(stepsTo(opening.years)) + 1;
  const last = Math.min(Math.ceil(stepsTo(closing.years)) - 1, Math.ceil(stepsTo(horizon)));
  const times = range(Math.max(0, last - first + 1)).map((step) =>
    new Decimal((first + step) * stepInMonths).div(12),
  );
  const withEmptying = emptyAfter ? [...times, emptyAfter].sort((a, b) => a.cmp(b)) : times;
  return [opening, ...withEmptying.map(at), closing];
}

/** The balance every month, or for a longer plan every few months or every year, and wherever its course turns. */
export function historyOf(projection: Projection, inTodaysMoney: boolean): History {
  const horizon = horizonOf(projection);
  const months = horizon.toNumber() * 12;
  const step = STEPS_IN_MONTHS.find((size) => months / size <= MOST_STEPS) ?? 12;
  const moments = stagesIn(projection, inTodaysMoney).flatMap((stage) => momentsOf(stage, step, horizon));
  return {
    years: moments.map(({ years }) => years.toNumber()),
    balance: moments.map(({ balance }) => balance.toNumber()),
    netPaidIn: moments.map(({ paidIn, withdrawn }) => paidIn.toNumber() - withdrawn.toNumber()),
  };
}
