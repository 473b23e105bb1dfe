import { Decimal, rounded, ZERO } from '../../lib/decimal.ts';
import { range } from '../../lib/list.ts';
import { BEFORE_START, type Moment, type Projection, realBalance } from './projection.ts';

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
export function unitFor({ end }: Projection): ScheduleOptions['unit'] {
  return end.years.lt(LONGEST_IN_MONTHS) ? 'month' : 'year';
}

/** The table of a plan. Each balance is rounded from its exact value, so errors never pile up. */
export function scheduleOf(projection: Projection, { unit, inTodaysMoney }: ScheduleOptions): ScheduleRow[] {
  const rowsAYear = unit === 'month' ? 12 : 1;
  const length = rounded(projection.end.years.times(rowsAYear), 40);
  let before: Moment = BEFORE_START;
  let balanceBefore = ZERO;
  return range(Math.max(1, length.ceil().toNumber())).map((index) => {
    const time = Decimal.min(index + 1, length);
    const now = time.eq(length) ? projection.end : projection.at(time.div(rowsAYear));
    // Payments are at the prices of the row's start, which is how those that follow inflation are set.
    const inMoney = (sum: Decimal): Decimal =>
      inTodaysMoney ? rounded(sum.div(projection.pricesAfter(before.years)), 2) : sum;
    const paidIn = inMoney(now.paidIn.minus(before.paidIn));
    const withdrawn = inMoney(now.withdrawn.minus(before.withdrawn));
    const balance = inTodaysMoney ? realBalance(projection, now) : now.balance;
    const interest = balance.minus(balanceBefore).minus(paidIn).plus(withdrawn);
    [before, balanceBefore] = [now, balance];
    return { time, paidIn, withdrawn, interest, balance };
  });
}
