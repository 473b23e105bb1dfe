import { Decimal, rounded } from '#lib/decimal.ts';
import { range } from '#lib/list.ts';
import { PAYMENTS_A_YEAR } from './plan.ts';
import { BEFORE_START, type Moment, momentAt, type Projection } from './projection.ts';
import { stagesIn } from './todays-money.ts';

/** A year or a month of a plan. The balance before it, plus what is paid in, less what is withdrawn, plus the interest, is its balance. */
export interface ScheduleRow {
  /** The time at its end, in years or months. The last row may be a part of one. */
  readonly time: Decimal;
  /** In the first row this includes the opening amount. */
  readonly paidIn: Decimal;
  readonly withdrawn: Decimal;
  /** After any tax and fee. In today's money, after inflation too. */
  readonly interest: Decimal;
  readonly balance: Decimal;
}

/** How a schedule is cut up, and the money that it is in. */
export interface ScheduleOptions {
  readonly unit: 'year' | 'month';
  readonly inTodaysMoney: boolean;
}

const LONGEST_IN_MONTHS = 3;

/** The rows that suit a person: months for a term of under three years. */
export function unitFor(years: Decimal): ScheduleOptions['unit'] {
  return years.lt(LONGEST_IN_MONTHS) ? 'month' : 'year';
}

/** The table of a plan. Each balance is rounded from its exact value, so errors never pile up. */
export function scheduleOf(projection: Projection, { unit, inTodaysMoney }: ScheduleOptions): ScheduleRow[] {
  const rowsAYear = PAYMENTS_A_YEAR[unit];
  const length = rounded(projection.end.years.times(rowsAYear), 40);
  const stages = stagesIn(projection, inTodaysMoney);
  let before: Moment = BEFORE_START;
  return range(Math.max(1, length.ceil().toNumber())).map((index) => {
    const time = Decimal.min(index + 1, length);
    const now = momentAt(stages, time.eq(length) ? projection.end.years : time.div(rowsAYear));
    const paidIn = now.paidIn.minus(before.paidIn);
    const withdrawn = now.withdrawn.minus(before.withdrawn);
    const interest = now.balance.minus(before.balance).minus(paidIn).plus(withdrawn);
    before = now;
    return { time, paidIn, withdrawn, interest, balance: now.balance };
  });
}
