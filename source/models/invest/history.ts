import { Decimal } from '../../lib/decimal.ts';
import { range } from '../../lib/list.ts';
import { BEFORE_START, type Moment, type Projection, type StageResult } from './projection.ts';
import { unitFor } from './schedule.ts';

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

function momentsOf({ opening, closing, emptyAfter, at }: StageResult, stepInMonths: number): Moment[] {
  const stepsTo = ({ years }: Moment): number => years.times(12 / stepInMonths).toNumber();
  const first = Math.floor(stepsTo(opening)) + 1;
  const times = range(Math.ceil(stepsTo(closing)) - first).map((step) =>
    new Decimal((first + step) * stepInMonths).div(12),
  );
  const withEmptying = emptyAfter ? [...times, emptyAfter].sort((a, b) => a.cmp(b)) : times;
  return [opening, ...withEmptying.map(at), closing];
}

/** The balance every month, or for a longer plan every few months or every year, and wherever its course turns. */
export function historyOf(projection: Projection, inTodaysMoney: boolean): History {
  const months = projection.end.years.toNumber() * 12;
  const step = STEPS_IN_MONTHS.find((size) => months / size <= MOST_STEPS) ?? 12;
  const moments = projection.stages.flatMap((stage) => momentsOf(stage, step));
  const deflator = deflatorOf(projection, inTodaysMoney);
  const rowsAYear = unitFor(projection) === 'month' ? 12 : 1;
  const netOf = ({ paidIn, withdrawn }: Moment): number => paidIn.toNumber() - withdrawn.toNumber();

  const years = moments.map((moment) => moment.years.toNumber());
  let total = 0;
  return {
    years,
    balance: moments.map(({ balance }, index) => balance.toNumber() / deflator(years[index] ?? 0)),
    netPaidIn: moments.map((moment, index) => {
      // As in the table, payments are at the prices of the start of their row.
      const rowStart = Math.floor((years[index - 1] ?? 0) * rowsAYear + 1e-9) / rowsAYear;
      total += (netOf(moment) - netOf(moments[index - 1] ?? BEFORE_START)) / deflator(rowStart);
      return total;
    }),
  };
}
