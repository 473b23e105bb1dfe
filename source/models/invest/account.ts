import { Decimal, rounded, ZERO } from '../../lib/decimal.ts';
import { type Curve, curveOf, periodsOf, yearEnds } from './growth.ts';
import { DEPOSITS_A_YEAR, type Terms } from './terms.ts';

/** The moment at which an account runs dry. */
export interface Emptying {
  /** Deposit periods from the start until the last of the money leaves. */
  readonly periods: Decimal;
  /** The first period that ends with nothing. */
  readonly period: number;
  /** All deposits until then; negative for withdrawals, the last of which takes only what is left. */
  readonly deposited: Decimal;
}

/** A real account: rounded to the cent, and closed once it is empty. */
export interface Account {
  readonly emptying: Emptying | undefined;
  balance(periods: Decimal): Decimal;
  /** The balance before rounding, for figures that are worked out from it. */
  exactBalance(periods: Decimal): Decimal;
  /** The deposits so far, without the opening amount; negative for withdrawals. */
  deposited(periods: Decimal): Decimal;
}

/** One year of an account. The balance a year earlier plus `paidIn` plus `interest` is `balance`. */
export interface Row {
  readonly year: Decimal;
  /** In the first year this includes the opening amount. */
  readonly paidIn: Decimal;
  /** After any fee. */
  readonly interest: Decimal;
  readonly balance: Decimal;
}

const HALF_A_CENT = 0.005;

function findEmptying(terms: Terms, curve: Curve): Emptying | undefined {
  const { amount, deposit, rate, compounding, timing } = terms;
  const canLoseAll = compounding === 'simple' && rate.isNegative() && amount.plus(deposit).gt(0);
  if (terms.years.isZero() || !(deposit.isNegative() || canLoseAll)) return undefined;

  const isEmpty = (periods: Decimal): boolean => curve.balance(periods).lt(HALF_A_CENT);
  const emptyYearEnd = yearEnds(terms).find(isEmpty);
  if (!emptyYearEnd) return undefined;
  let period = emptyYearEnd.ceil().toNumber();
  let before = Math.max(0, period - DEPOSITS_A_YEAR[terms.depositEvery]);
  while (period - before > 1) {
    const middle = Math.floor((before + period) / 2);
    if (isEmpty(new Decimal(middle))) period = middle;
    else before = middle;
  }

  const start = new Decimal(before);
  const end = Decimal.min(period, periodsOf(terms));
  if (!deposit.isNegative()) return { period, periods: end, deposited: deposit.times(curve.deposits(end)) };
  const due = deposit.times(curve.deposits(end).minus(start)).negated();
  const left = timing === 'start' ? curve.balance(start) : curve.balance(end).plus(due);
  const deposited = deposit.times(start).minus(left.clamp(0, due));
  return { period, periods: timing === 'start' && left.lte(due) ? start : end, deposited };
}

/** The account that some terms describe. */
export function accountOf(terms: Terms): Account {
  const curve = curveOf(terms);
  const emptying = findEmptying(terms, curve);
  const closedFrom = emptying && Decimal.min(emptying.period, periodsOf(terms));
  const isClosed = (periods: Decimal): boolean => closedFrom?.lte(periods) ?? false;
  const exactBalance = (periods: Decimal): Decimal => (isClosed(periods) ? ZERO : curve.balance(periods));
  return {
    emptying,
    exactBalance,
    balance: (periods) => rounded(exactBalance(periods), 2),
    deposited: (periods) =>
      rounded(
        emptying && isClosed(periods) ? emptying.deposited : terms.deposit.times(curve.deposits(periods)),
        2,
      ),
  };
}

/** The year-by-year table. Each balance is rounded from its exact value, so errors never pile up. */
export function scheduleOf(terms: Terms, account: Account): Row[] {
  const opening = rounded(terms.amount, 2);
  let previous = { total: ZERO, balance: ZERO };
  return yearEnds(terms).map((periods, index) => {
    const total = opening.plus(account.deposited(periods));
    const balance = account.balance(periods);
    const paidIn = total.minus(previous.total);
    const interest = balance.minus(previous.balance).minus(paidIn);
    previous = { total, balance };
    return { year: Decimal.min(index + 1, terms.years), paidIn, interest, balance };
  });
}
