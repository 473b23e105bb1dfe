import { Decimal, rounded } from '#lib/decimal.ts';
import { range } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { money, trimmed } from './figures.ts';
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

/** A plan's schedule in words and printed figures. */
export interface PlanTable {
  readonly title: string;
  /** Why payments that follow inflation are below the typed figure, where they are. */
  readonly note: string | undefined;
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** Which money a chart or table is in. With no inflation there is only one kind, which needs no name. */
export function moneyName({ plan }: Projection, inTodaysMoney: boolean): string | undefined {
  if (plan.inflation.isZero()) return undefined;
  return inTodaysMoney ? "today's money" : 'future money';
}

/** The table that a person reads. Money in and money out have a column each. */
export function tableOf(projection: Projection, inTodaysMoney: boolean): PlanTable {
  const unit = unitFor(projection.end.years);
  const kind = moneyName(projection, inTodaysMoney);
  const lagsPrices = projection.plan.stages.some(
    ({ rise, deposit, depositEvery, timing }) =>
      rise === 'inflation' && !deposit.isZero() && (depositEvery !== 'year' || timing === 'end'),
  );
  const hasWithdrawals = projection.end.withdrawn.gt(0);
  return {
    title: `${capitalize(unit)} by ${unit}${kind ? `, in ${kind}` : ''}`,
    note: kind && inTodaysMoney && lagsPrices ? 'Rises begin in year 2, so payments lag prices.' : undefined,
    header: [capitalize(unit), 'Paid in', ...(hasWithdrawals ? ['Withdrawn'] : []), 'Interest', 'Balance'],
    rows: scheduleOf(projection, { unit, inTodaysMoney }).map((row) => [
      trimmed(row.time, 2),
      ...[row.paidIn, ...(hasWithdrawals ? [row.withdrawn] : []), row.interest, row.balance].map(money),
    ]),
  };
}
