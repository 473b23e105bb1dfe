import { type CsvLine, csvLine } from '#lib/csv.ts';
import { Decimal, rounded, ZERO } from '#lib/decimal.ts';
import { at, range } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { courseOf } from '../engine/course.ts';
import { hasOutflow, PAYMENTS_A_YEAR } from '../engine/plan.ts';
import { BEFORE_START, type Moment, momentsOf, type Projection, realBalance } from '../engine/projection.ts';
import { ticksOf } from '../engine/time.ts';
import type { Answer } from '../solve/answer.ts';
import { briefTerm, money, plainMoney, trimmed } from './figures.ts';

/** A year or a month of a plan. The balance before it, plus what is paid in, less what is withdrawn, plus the interest, is its balance. */
export interface TableRow {
  /** The time at its end, in years or months. The last row may be a part of one. */
  readonly time: Decimal;
  /** In the first row this includes the opening amount. */
  readonly paidIn: Decimal;
  readonly withdrawn: Decimal;
  /** After any tax and fee. In today's money, after inflation too. */
  readonly interest: Decimal;
  readonly balance: Decimal;
}

/** How a table is cut up, and the money that it is in. */
export interface TableOptions {
  readonly unit: 'year' | 'month';
  readonly inTodaysMoney: boolean;
}

const LAG_NOTE = 'Payments rise once a year, so they lag prices.';

/** The rows that suit a person: months for a term of under three years. */
export function unitFor(years: number): TableOptions['unit'] {
  return years < 3 ? 'month' : 'year';
}

/** How many rows a plan fills. The last may be a part of one. */
function rowsIn({ end }: Projection, unit: TableOptions['unit']): Decimal {
  return rounded(end.years.times(PAYMENTS_A_YEAR[unit]), 40);
}

/** The time at the end of each row. The end of each plan has a row. */
function timesOf(plans: readonly Projection[], unit: TableOptions['unit']): Decimal[] {
  const ends = plans.map((plan) => rowsIn(plan, unit));
  const wholes = range(Math.floor(Math.max(...ends.map(Number)))).map((row) => new Decimal(row + 1));
  return [...wholes, ...ends].sort((a, b) => a.cmp(b)).filter((time, row, all) => !all[row - 1]?.eq(time));
}

/**
 * The table of a plan, as far as it lasts. Each balance is rounded from its exact value, so errors never pile up.
 * In today's money, each payment is at the prices of its own day.
 */
export function tableRowsOf(
  projection: Projection,
  { unit, inTodaysMoney }: TableOptions,
  times: readonly Decimal[] = timesOf([projection], unit),
): TableRow[] {
  const last = rowsIn(projection, unit);
  const ticks = times
    .filter((time) => time.lte(last))
    .map((time) => ticksOf(time.div(PAYMENTS_A_YEAR[unit])));
  const moments = momentsOf(projection, ticks);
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
  const times = moments.map(({ years }) => ticksOf(years));
  const course = courseOf(projection.plan, times, true);
  return moments.map((moment, row) => ({
    ...moment,
    balance: realBalance(projection, moment),
    paidIn: rounded(new Decimal(at(course, row).paidIn), 2),
    withdrawn: rounded(new Decimal(at(course, row).withdrawn), 2),
  }));
}

/** A plan's table in words and printed figures. */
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

function ownCells(rows: readonly TableRow[]): string[][] {
  const hasWithdrawals = rows.some(({ withdrawn }) => withdrawn.gt(0));
  return [
    ['Paid in', 'Withdrawn', 'Interest', 'Balance'],
    ...rows.map((row) => [row.paidIn, row.withdrawn, row.interest, row.balance].map(money)),
  ].map((cells) => (hasWithdrawals ? cells : cells.toSpliced(1, 1)));
}

// A plan that has ended is left blank.
function comparedCells(ofA: readonly TableRow[], ofB: readonly TableRow[]): string[][] {
  const rows = range(Math.max(ofA.length, ofB.length)).map((row) => {
    const a = ofA[row]?.balance;
    const b = ofB[row]?.balance;
    const gap = a && b?.minus(a);
    const sign = gap?.gt(0) ? '+' : '';
    return [a ? money(a) : '', b ? money(b) : '', gap ? sign + money(gap) : ''];
  });
  return [['A', 'B', 'B - A'], ...rows];
}

/** The table that a person reads: one plan with its money in and out, or its balance beside plan A's. */
export function tableOf(answer: Answer, planA: Answer | undefined, inTodaysMoney: boolean): PlanTable {
  const plans = planA ? [planA, answer] : [answer];
  const unit = unitFor(Math.max(...plans.map(({ end }) => end.years.toNumber())));
  const times = timesOf(plans, unit);
  const [first = [], second] = plans.map((plan) => tableRowsOf(plan, { unit, inTodaysMoney }, times));
  const [header = [], ...rows] = second ? comparedCells(first, second) : ownCells(first);
  const age = sharedAge(plans);
  const timeText = (time: Decimal): string => {
    const then = age && rounded(age.plus(time.div(PAYMENTS_A_YEAR[unit])), 18);
    return then && !then.isInteger() ? briefTerm(then) : trimmed(then ?? time, 2);
  };
  const whichMoney = inTodaysMoney ? "today's" : 'future';
  const kind = hasInflation(plans) ? `, in ${whichMoney} money` : '';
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

/** The year-by-year table as CSV, with plan B's balance beside it if there is one. A plan that has ended is left blank. */
export function csvOf(plans: readonly Answer[], inTodaysMoney: boolean, line: CsvLine = csvLine): string {
  const times = timesOf(plans, 'year');
  const [own = [], other] = plans.map((plan) => tableRowsOf(plan, { unit: 'year', inTodaysMoney }, times));
  const { age } = at(plans, 0).plan;
  const columns: [title: string, cellIn: (row: number) => string][] = [];
  const addTime = (title: string, start: Decimal): void => {
    columns.push([title, (row) => rounded(at(times, row).plus(start), 6).toFixed()]);
  };
  const addSum = (title: string, sumIn: (row: number) => Decimal | undefined): void => {
    const cellOf = (sum: Decimal | undefined): string => (sum ? plainMoney(sum) : '');
    columns.push([title, (row) => cellOf(sumIn(row))]);
  };

  addTime('Year', ZERO);
  addSum('Net paid in', (row) => own[row]?.paidIn.minus(own[row].withdrawn));
  addSum('Interest', (row) => own[row]?.interest);
  addSum('Balance', (row) => own[row]?.balance);
  if (age) addTime('Age', age);
  if (hasOutflow(at(plans, 0).plan)) {
    addSum('Paid in', (row) => own[row]?.paidIn);
    addSum('Withdrawn', (row) => own[row]?.withdrawn);
  }
  if (other) {
    addSum('Balance B', (row) => other[row]?.balance);
    addSum('Difference', (row) => own[row] && other[row]?.balance.minus(own[row].balance));
  }
  const rows = times.map((_, row) => columns.map(([, cellIn]) => cellIn(row)));
  return [columns.map(([title]) => title), ...rows].map((row) => line(row)).join('');
}

/** The name of the file that a table is written to. It says so if that is in today's money. */
export function csvNameOf(
  planName: string | undefined,
  plans: readonly Answer[],
  inTodaysMoney: boolean,
): string {
  const stem = planName && /[\p{L}\p{N}]/u.test(planName) ? planName : 'plan';
  return `${stem}${inTodaysMoney && hasInflation(plans) ? '-todays-money' : ''}.csv`;
}
