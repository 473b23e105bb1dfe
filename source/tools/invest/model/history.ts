import { Decimal, settled } from '#lib/decimal.ts';
import { range } from '#lib/list.ts';
import { PAYMENTS_A_YEAR } from './plan.ts';
import type { Moment, Projection, StageResult } from './projection.ts';
import { unitFor } from './table.ts';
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
  const unitsAYear = PAYMENTS_A_YEAR[unitFor(emptied.emptyAfter)];
  return Decimal.min(
    end.years,
    settled(emptied.emptyAfter.times(unitsAYear)).floor().plus(1).div(unitsAYear),
  );
}

type Point = { readonly [Name in keyof History]: number };

function pointOf({ years, balance, paidIn, withdrawn }: Moment): Point {
  return {
    years: years.toNumber(),
    balance: balance.toNumber(),
    netPaidIn: paidIn.toNumber() - withdrawn.toNumber(),
  };
}

/** The balance every month, or for a longer plan every few months or every year, and wherever its course turns. */
export function historyOf(projection: Projection, inTodaysMoney: boolean): History {
  const horizon = horizonOf(projection).toNumber();
  const step = STEPS_IN_MONTHS.find((size) => (horizon * 12) / size <= MOST_STEPS) ?? 12;
  const stepsTo = (years: number): number => Math.round((years * 12e9) / step) / 1e9;

  function pointsOf({ opening, closing, emptyAfter, at: momentAt }: StageResult): Point[] {
    const [from, to] = [pointOf(opening), pointOf(closing)];
    const first = Math.floor(stepsTo(from.years)) + 1;
    const last = Math.min(Math.ceil(stepsTo(to.years)) - 1, Math.ceil(stepsTo(horizon)));
    const between = range(Math.max(0, last - first + 1)).map((count) => {
      const months = (first + count) * step;
      return pointOf(momentAt(new Decimal(months).div(12)));
    });
    if (emptyAfter) between.push(pointOf(momentAt(emptyAfter)));
    return [from, ...between.sort((a, b) => a.years - b.years), to];
  }

  const points = stagesIn(projection, inTodaysMoney).flatMap(pointsOf);
  return {
    years: points.map(({ years }) => years),
    balance: points.map(({ balance }) => balance),
    netPaidIn: points.map(({ netPaidIn }) => netPaidIn),
  };
}
