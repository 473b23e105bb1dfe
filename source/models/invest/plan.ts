import { Decimal, rounded, ZERO } from '../../lib/decimal.ts';
import { memoize } from '../../lib/memo.ts';
import { accountOf, type Emptying, type Row, scheduleOf } from './account.ts';
import { isPrintable, PRINTABLE_DIGITS } from './figures.ts';
import { type Form, NUMBER_FIELDS, type NumberField, readField } from './form.ts';
import { annualGrowth, periodsOf } from './growth.ts';
import type { Solution } from './solution.ts';
import { solve } from './solve.ts';
import { MAX_RATE, type Terms, type Unknown } from './terms.ts';

/** The result at another rate. There is none where that rate is outside the limits. */
export interface Alternative {
  readonly rate: Decimal;
  readonly value: Decimal | undefined;
  readonly emptying: Emptying | undefined;
}

/** Everything that the calculator says about one form. Sums are rounded to the cent. */
export interface Plan {
  /** With the unknown filled in. */
  readonly terms: Terms;
  readonly goal: (Solution & { readonly unknown: Unknown; readonly target: Decimal }) | undefined;
  readonly futureValue: Decimal;
  /** The opening amount and all deposits. */
  readonly paidIn: Decimal;
  readonly withdrawn: Decimal;
  /** After any fee: `futureValue - paidIn + withdrawn`. */
  readonly interest: Decimal;
  /** In percent, before any fee. */
  readonly effectiveRate: Decimal;
  /** How much less the account yields than it would with no fee. */
  readonly feeCost: Decimal | undefined;
  readonly inflation: { readonly rate: Decimal; readonly realValue: Decimal } | undefined;
  readonly spread: readonly [Alternative, Alternative] | undefined;
  readonly emptying: Emptying | undefined;
  readonly rows: readonly Row[];
}

/** A plan, or the fields that cannot be read, or why readable fields have no answer. */
export type Calculation =
  | { readonly kind: 'plan'; readonly plan: Plan }
  | { readonly kind: 'invalid'; readonly problems: ReadonlyMap<NumberField, string> }
  | { readonly kind: 'no-answer'; readonly problem: string };

type Entries = Record<NumberField, Decimal>;

const TOO_LARGE = `The result is too large to print in full: it has more than ${PRINTABLE_DIGITS} digits.`;

function effectiveRateOf(terms: Terms): Decimal {
  const { compounding, rate, years } = terms;
  if (compounding !== 'simple' || years.isZero()) return annualGrowth(terms).minus(1).times(100);
  // Only six places are shown, which floating point supplies many times sooner.
  const gain = Math.max(-1, rate.times(years).div(100).toNumber());
  return new Decimal(100 * Math.expm1(Math.log1p(gain) / years.toNumber()));
}

function feeCostOf(terms: Terms, yielded: Decimal): Decimal {
  const free = accountOf({ ...terms, fee: ZERO });
  const end = periodsOf(terms);
  return free.balance(end).minus(free.deposited(end)).minus(yielded);
}

function alternative(terms: Terms, change: Decimal): Alternative {
  const rate = terms.rate.plus(change);
  const account = rate.gt(-100) && rate.lte(MAX_RATE) ? accountOf({ ...terms, rate }) : undefined;
  return { rate, value: account?.balance(periodsOf(terms)), emptying: account?.emptying };
}

function project(terms: Terms, { inflation, spread }: Entries, goal: Plan['goal']): Plan {
  const account = accountOf(terms);
  const end = periodsOf(terms);
  const futureValue = account.balance(end);
  const deposited = account.deposited(end);
  // Worked out when first read, since the strip and most commands want only the headline.
  let rows: Row[] | undefined;
  const opening = rounded(terms.amount, 2);
  const realValue = (): Decimal =>
    rounded(account.exactBalance(end).div(inflation.div(100).plus(1).pow(terms.years)), 2);
  return {
    terms,
    goal,
    futureValue,
    paidIn: opening.plus(Decimal.max(deposited, 0)),
    withdrawn: Decimal.min(deposited, 0).abs(),
    interest: futureValue.minus(opening).minus(deposited),
    effectiveRate: effectiveRateOf(terms),
    feeCost: terms.fee.isZero() ? undefined : feeCostOf(terms, futureValue.minus(deposited)),
    inflation: inflation.isZero() ? undefined : { rate: inflation, realValue: realValue() },
    spread: spread.isZero() ? undefined : [alternative(terms, spread.negated()), alternative(terms, spread)],
    emptying: account.emptying,
    get rows() {
      rows ??= scheduleOf(terms, account);
      return rows;
    },
  };
}

function answer(form: Form, entries: Entries): Calculation {
  const { amount, years, rate, deposit, fee, target } = entries;
  const { compounding, depositEvery, timing, solve: unknown } = form;
  let terms: Terms = { amount, years, rate, deposit, fee, compounding, depositEvery, timing };
  let goal: Plan['goal'];
  if (unknown !== 'nothing') {
    const solution = solve(terms, unknown, target);
    if (!solution.ok) return { kind: 'no-answer', problem: solution.problem };
    terms = { ...terms, [unknown]: solution.value.value };
    goal = { ...solution.value, unknown, target };
  }
  const plan = project(terms, entries, goal);
  return isPrintable(plan.futureValue) ? { kind: 'plan', plan } : { kind: 'no-answer', problem: TOO_LARGE };
}

/** Reads a form and works out its plan. */
export const calculate: (form: Form) => Calculation = memoize((form: Form): Calculation => {
  const problems = new Map<NumberField, string>();
  const entries: Partial<Entries> = {};
  for (const name of NUMBER_FIELDS) {
    const reading = readField(form, name);
    if (reading.ok) entries[name] = reading.value;
    else problems.set(name, reading.problem);
  }
  return problems.size > 0 ? { kind: 'invalid', problems } : answer(form, entries as Entries);
});

/** A form's plan, if it has one. */
export function planOf(form: Form): Plan | undefined {
  const calculation = calculate(form);
  return calculation.kind === 'plan' ? calculation.plan : undefined;
}
