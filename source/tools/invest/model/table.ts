import { type CsvLine, csvLine } from '#lib/csv.ts';
import { Decimal, rounded } from '#lib/decimal.ts';
import { at, range } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { type Answer, exactOf } from './answer.ts';
import { courseOf } from './estimate.ts';
import { briefTerm, money, plainMoney, trimmed } from './figures.ts';
import { PAYMENTS_A_YEAR } from './plan.ts';
import { BEFORE_START, type Moment, momentAt, type Projection, realBalance } from './projection.ts';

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

const LAG_NOTE = 'Payments rise once a year, so they lag prices.';

/** The rows that suit a person: months for a term of under three years. */
export function unitFor(years: number): ScheduleOptions['unit'] {
  return years < 3 ? 'month' : 'year';
}

/** How many rows a plan fills. The last may be a part of one. */
function rowsIn({ end }: Projection, unit: ScheduleOptions['unit']): Decimal {
  return rounded(end.years.times(PAYMENTS_A_YEAR[unit]), 40);
}

/** The time at the end of each row. The end of each plan has a row. */
function timesOf(plans: readonly Projection[], unit: ScheduleOptions['unit']): Decimal[] {
  const ends = plans.map((plan) => rowsIn(plan, unit));
  const wholes = range(Math.floor(Math.max(...ends.map(Number)))).map((row) => new Decimal(row + 1));
  return [...wholes, ...ends].sort((a, b) => a.cmp(b)).filter((time, row, all) => !all[row - 1]?.eq(time));
}

/**
 * The table of a plan, as far as it lasts. Each balance is rounded from its exact value, so errors never pile up.
 * In today's money, each payment is at the prices of its own day.
 */
export function scheduleOf(
  projection: Projection,
  { unit, inTodaysMoney }: ScheduleOptions,
  times: readonly Decimal[] = timesOf([projection], unit),
): ScheduleRow[] {
  const last = rowsIn(projection, unit);
  const moments = times
    .filter((time) => time.lte(last))
    .map((time) => (time.eq(last) ? projection.end : momentAt(projection, time.div(PAYMENTS_A_YEAR[unit]))));
  const totals = inTodaysMoney && hasInflation([projection]) ? deflated(projection, moments) : moments;
  return totals.map((now, row) => {
    const before = totals[row - 1] ?? BEFORE_START;
    const paidIn = now.paidIn.minus(before.paidIn);
    const withdrawn = now.withdrawn.minus(before.withdrawn);
    const interest = now.balance.minus(before.balance).minus(paidIn).plus(withdrawn);
    return { time: at(times, row), paidIn, withdrawn, interest, balance: now.balance };
  });
}

function deflated(projection: Projection, moments: readonly Moment[]): Moment[] {
  const times = moments.map(({ years }) => years.toNumber());
  const { paidIn, withdrawn } = courseOf(projection.plan, times, true);
  return moments.map((moment, row) => ({
    ...moment,
    balance: realBalance(projection, moment),
    paidIn: rounded(new Decimal(at(paidIn, row)), 2),
    withdrawn: rounded(new Decimal(at(withdrawn, row)), 2),
  }));
}

/** A plan's schedule in words and printed figures. */
export interface PlanTable {
  readonly title: string;
  /** Why payments that follow inflation are below the typed figure, where they are. */
  readonly note?: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** Whether any of some plans has inflation, so that there are two kinds of money. */
export function hasInflation(projections: readonly Projection[]): boolean {
  return projections.some(({ plan }) => !plan.inflation.isZero());
}

/** The age at which some plans start, if they all start at one. */
export function sharedAge(projections: readonly Projection[]): Decimal | undefined {
  const [age, ...others] = projections.map(({ plan }) => plan.age);
  return age && others.every((other) => other?.eq(age)) ? age : undefined;
}

function ownCells(schedule: readonly ScheduleRow[]): string[][] {
  const hasWithdrawals = schedule.some(({ withdrawn }) => withdrawn.gt(0));
  return [
    ['Paid in', 'Withdrawn', 'Interest', 'Balance'],
    ...schedule.map((row) => [row.paidIn, row.withdrawn, row.interest, row.balance].map(money)),
  ].map((cells) => (hasWithdrawals ? cells : cells.toSpliced(1, 1)));
}

// A plan that has ended is left blank.
function comparedCells(ofA: readonly ScheduleRow[], ofB: readonly ScheduleRow[]): string[][] {
  const rows = range(Math.max(ofA.length, ofB.length)).map((row) => {
    const [a, b] = [ofA[row]?.balance, ofB[row]?.balance];
    const gap = a && b?.minus(a);
    return [a ? money(a) : '', b ? money(b) : '', gap ? `${gap.gt(0) ? '+' : ''}${money(gap)}` : ''];
  });
  return [['A', 'B', 'B - A'], ...rows];
}

/** The table that a person reads: one plan with its money in and out, or its balance beside plan A's. */
export function tableOf(answer: Answer, planA: Answer | undefined, inTodaysMoney: boolean): PlanTable {
  const plans = planA ? [planA, answer] : [answer];
  const unit = unitFor(Math.max(...plans.map(({ end }) => end.years.toNumber())));
  const times = timesOf(plans, unit);
  const [first = [], second] = plans.map((plan) => scheduleOf(plan, { unit, inTodaysMoney }, times));
  const [header = [], ...rows] = second ? comparedCells(first, second) : ownCells(first);
  const age = sharedAge(plans);
  const timeText = (time: Decimal): string => {
    const then = age && rounded(age.plus(time.div(PAYMENTS_A_YEAR[unit])), 18);
    return then && !then.isInteger() ? briefTerm(then) : trimmed(then ?? time, 2);
  };
  const kind = hasInflation(plans) ? `, in ${inTodaysMoney ? "today's" : 'future'} money` : '';
  const lagsPrices = answer.plan.stages.some(
    ({ rise, deposit, depositEvery, timing }) =>
      rise === 'inflation' && !deposit.isZero() && (depositEvery !== 'year' || timing === 'end'),
  );
  return {
    title: `${capitalize(unit)} by ${unit}${kind}`,
    ...(kind && inTodaysMoney && lagsPrices && !planA && { note: LAG_NOTE }),
    header: [age ? 'Age' : capitalize(unit), ...header],
    rows: rows.map((cells, row) => [timeText(at(times, row)), ...cells]),
  };
}

/** The year-by-year table as CSV. A solved withdrawal is to the nearest cent, as in JSON. */
export function csvOf(answer: Answer, inTodaysMoney: boolean, line: CsvLine = csvLine): string {
  const projection = answer.goal?.unknown === 'years' ? answer : exactOf(answer);
  const rows = scheduleOf(projection, { unit: 'year', inTodaysMoney }).map((row) => [
    rounded(row.time, 6).toFixed(),
    ...[row.paidIn.minus(row.withdrawn), row.interest, row.balance].map(plainMoney),
  ]);
  return [['Year', 'Net paid in', 'Interest', 'Balance'], ...rows].map((row) => line(row)).join('');
}
