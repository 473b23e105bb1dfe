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

const LONGEST_IN_MONTHS = 3;

/** The rows that suit a person: months for a term of under three years. */
export function unitFor(years: number): ScheduleOptions['unit'] {
  return years < LONGEST_IN_MONTHS ? 'month' : 'year';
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

type Totals = Pick<Moment, 'balance' | 'paidIn' | 'withdrawn'>;

/** How a plan stands at the end of some rows. In today's money, each payment is at the prices of its own day. */
function totalsAt(projection: Projection, times: readonly Decimal[], options: ScheduleOptions): Totals[] {
  const { plan, end } = projection;
  const last = rowsIn(projection, options.unit);
  const moments = times.map((time) =>
    time.eq(last) ? end : momentAt(projection, time.div(PAYMENTS_A_YEAR[options.unit])),
  );
  if (!options.inTodaysMoney || plan.inflation.isZero()) return moments;
  const { paidIn, withdrawn } = courseOf(
    plan,
    moments.map(({ years }) => years.toNumber()),
    true,
  );
  return moments.map((moment, row) => ({
    balance: realBalance(projection, moment),
    paidIn: rounded(new Decimal(at(paidIn, row)), 2),
    withdrawn: rounded(new Decimal(at(withdrawn, row)), 2),
  }));
}

/** The table of a plan. Each balance is rounded from its exact value, so errors never pile up. */
export function scheduleOf(projection: Projection, options: ScheduleOptions): ScheduleRow[] {
  const times = timesOf([projection], options.unit);
  return totalsAt(projection, times, options).map((now, row, all) => {
    const before = all[row - 1] ?? BEFORE_START;
    const paidIn = now.paidIn.minus(before.paidIn);
    const withdrawn = now.withdrawn.minus(before.withdrawn);
    const interest = now.balance.minus(before.balance).minus(paidIn).plus(withdrawn);
    return { time: at(times, row), paidIn, withdrawn, interest, balance: now.balance };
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
export function moneyName(plans: readonly Projection[], inTodaysMoney: boolean): string | undefined {
  if (plans.every(({ plan }) => plan.inflation.isZero())) return undefined;
  return inTodaysMoney ? "today's money" : 'future money';
}

/** The age at which some plans start, if they all start at one. */
export function sharedAge(projections: readonly Projection[]): Decimal | undefined {
  const [age, ...others] = projections.map(({ plan }) => plan.age);
  return age && others.every((other) => other?.eq(age)) ? age : undefined;
}

type Columns = Pick<PlanTable, 'header'> & { readonly rows: readonly [time: Decimal, ...cells: string[]][] };

function ownColumns(projection: Projection, options: ScheduleOptions): Columns {
  const hasWithdrawals = projection.end.withdrawn.gt(0);
  return {
    header: ['Paid in', ...(hasWithdrawals ? ['Withdrawn'] : []), 'Interest', 'Balance'],
    rows: scheduleOf(projection, options).map(({ time, paidIn, withdrawn, interest, balance }) => [
      time,
      ...[paidIn, ...(hasWithdrawals ? [withdrawn] : []), interest, balance].map(money),
    ]),
  };
}

/** The balances of two plans. A plan that has ended is left blank. */
function comparedColumns(plans: readonly Projection[], options: ScheduleOptions): Columns {
  const times = timesOf(plans, options.unit);
  const [ofA = [], ofB = []] = plans.map((plan) =>
    totalsAt(
      plan,
      times.filter((time) => time.lte(rowsIn(plan, options.unit))),
      options,
    ),
  );
  return {
    header: ['A', 'B', 'B - A'],
    rows: times.map((time, row) => {
      const [a, b] = [ofA[row]?.balance, ofB[row]?.balance];
      const gap = a && b?.minus(a);
      return [time, a ? money(a) : '', b ? money(b) : '', gap ? `${gap.gt(0) ? '+' : ''}${money(gap)}` : ''];
    }),
  };
}

/** The table that a person reads: one plan with its money in and out, or its balance beside plan A's. */
export function tableOf(
  { projection }: Answer,
  planA: Answer | undefined,
  inTodaysMoney: boolean,
): PlanTable {
  const plans = planA ? [planA.projection, projection] : [projection];
  const unit = unitFor(Math.max(...plans.map(({ end }) => end.years.toNumber())));
  const options = { unit, inTodaysMoney };
  const { header, rows } = planA ? comparedColumns(plans, options) : ownColumns(projection, options);
  const age = sharedAge(plans);
  const timeText = (time: Decimal): string => {
    const then = age && rounded(age.plus(time.div(PAYMENTS_A_YEAR[unit])), 18);
    return then && !then.isInteger() ? briefTerm(then) : trimmed(then ?? time, 2);
  };
  const kind = moneyName(plans, inTodaysMoney);
  const lagsPrices = projection.plan.stages.some(
    ({ rise, deposit, depositEvery, timing }) =>
      rise === 'inflation' && !deposit.isZero() && (depositEvery !== 'year' || timing === 'end'),
  );
  return {
    title: `${capitalize(unit)} by ${unit}${kind ? `, in ${kind}` : ''}`,
    note:
      kind && inTodaysMoney && lagsPrices && !planA
        ? 'Payments rise once a year, so they lag prices.'
        : undefined,
    header: [age ? 'Age' : capitalize(unit), ...header],
    rows: rows.map(([time, ...cells]) => [timeText(time), ...cells]),
  };
}

/** The year-by-year table as CSV. A solved withdrawal is to the nearest cent, as in JSON. */
export function csvOf(answer: Answer, inTodaysMoney: boolean, line: CsvLine = csvLine): string {
  const { projection } = answer.goal?.unknown === 'years' ? answer : exactOf(answer);
  const rows = scheduleOf(projection, { unit: 'year', inTodaysMoney }).map((row) => [
    rounded(row.time, 6).toFixed(),
    ...[row.paidIn.minus(row.withdrawn), row.interest, row.balance].map(plainMoney),
  ]);
  return [['Year', 'Net paid in', 'Interest', 'Balance'], ...rows].map((row) => line(row)).join('');
}
