import { Decimal, rounded } from '../../lib/decimal.ts';
import { grouped } from '../../lib/format.ts';
import { fail, ok, type Result } from '../../lib/result.ts';
import { findCrossing } from './bracket.ts';
import { money, trimmed } from './figures.ts';
import { type Curve, curveOf, periodsOf, yearEnds } from './growth.ts';
import { DEPOSITS_A_YEAR, MAX_AMOUNT, MAX_RATE, MAX_YEARS, type Terms, type Unknown } from './terms.ts';

/** The figure that reaches a target. Money is to the cent, as it would be paid; a rate or term is exact. */
export interface Solution {
  readonly value: Decimal;
  /** Says so when the goal was already met. */
  readonly remark?: string;
}

type Solver = (terms: Terms, target: Decimal) => Result<Solution>;

const ZERO = new Decimal(0);
const ONE = new Decimal(1);
const CENT = new Decimal('0.01');
const HIGH_RATE = new Decimal(20);
const LOWEST_RATE = new Decimal('-99.999999');

function finalBalance(terms: Terms): Decimal {
  return curveOf(terms).balance(periodsOf(terms));
}

function unreachable(cause: string): Result<never> {
  return fail(`The target cannot be reached: ${cause}.`);
}

// The balance is a straight line in the amount and in the deposit, so two points give the answer.
function solveLinear(terms: Terms, target: Decimal, unknown: 'amount' | 'deposit'): Result<Decimal> {
  const shortfall = target.minus(finalBalance({ ...terms, [unknown]: ZERO }));
  if (rounded(shortfall, 2).isZero()) return ok(ZERO);
  const yieldOfOne = finalBalance({ ...terms, amount: ZERO, deposit: ZERO, [unknown]: ONE });
  if (yieldOfOne.lte(0)) return unreachable(`at this rate the ${unknown} is lost entirely`);
  const nearest = rounded(shortfall.div(yieldOfOne), 2);
  const value = shortfall.isPositive() ? Decimal.max(nearest, CENT) : nearest;
  // A negative amount stands for a goal that is already met, however large it is.
  const size = unknown === 'deposit' ? value.abs() : value;
  return size.gt(MAX_AMOUNT)
    ? unreachable(`the ${unknown} would be above ${grouped(MAX_AMOUNT)}`)
    : ok(value);
}

const solveAmount: Solver = (terms, target) => {
  const result = solveLinear(terms, target, 'amount');
  if (!result.ok) return result;
  if (result.value.gt(0)) return ok({ value: result.value });
  return ok({ value: ZERO, remark: 'The target is already met with nothing to start from.' });
};

const solveDeposit: Solver = (terms, target) => {
  const alreadyMet = 'The target is already met without deposits';
  if (terms.years.isZero()) {
    if (terms.amount.lt(target)) return unreachable('in 0 years no deposit is made');
    return ok({ value: ZERO, remark: `${alreadyMet}.` });
  }
  const result = solveLinear(terms, target, 'deposit');
  if (!result.ok) return result;
  const { value } = result;
  if (value.gt(0)) return ok({ value });
  const spare = value.isZero() ? '' : `: you can withdraw ${money(value.abs())} a ${terms.depositEvery}`;
  return ok({ value, remark: `${alreadyMet}${spare}.` });
};

const solveRate: Solver = (terms, target) => {
  const balanceAt = (rate: Decimal): Decimal => finalBalance({ ...terms, rate });
  const withoutInterest = rounded(balanceAt(ZERO), 2);
  const alreadyMet = 'The target is already met without interest.';
  if (withoutInterest.eq(target)) return ok({ value: ZERO, remark: alreadyMet });
  const between = (low: Decimal, high: Decimal): Decimal | undefined =>
    findCrossing(balanceAt, target, low, high);
  if (withoutInterest.gt(target)) {
    const canFallToTarget = !target.isZero() || terms.deposit.isNegative();
    const loss = canFallToTarget ? between(LOWEST_RATE, ZERO) : undefined;
    return ok({ value: loss ?? ZERO, remark: alreadyMet });
  }
  // Most answers are ordinary rates, and a narrow bracket finds them in fewer steps.
  const rate = between(ZERO, HIGH_RATE) ?? between(HIGH_RATE, new Decimal(MAX_RATE));

  if (!rate) return unreachable(`no rate up to ${grouped(MAX_RATE)}% is enough`);
  const isExact = balanceAt(rate).minus(target).abs().lt(CENT);
  return isExact
    ? ok({ value: rate })
    : unreachable(`near ${trimmed(rate)}% the least change of rate swings the balance past it`);
};

function searchPeriods(curve: Curve, terms: Terms, target: Decimal): Decimal | undefined {
  const startsBelow = terms.amount.lt(target);
  const end = yearEnds(terms).find((periods) => {
    const balance = curve.balance(periods);
    return startsBelow ? balance.gte(target) : balance.lte(target);
  });
  return end && findCrossing(curve.balance, target, end.minus(DEPOSITS_A_YEAR[terms.depositEvery]), end);
}

const solveYears: Solver = (terms, target) => {
  const alreadyMet = 'The target is already met at the start';
  if (terms.amount.eq(target)) return ok({ value: ZERO, remark: `${alreadyMet}.` });
  const curve = curveOf(terms);
  const longest = { ...terms, years: new Decimal(MAX_YEARS) };
  const periods = curve.periodsUntil ? curve.periodsUntil(target) : searchPeriods(curve, longest, target);
  const exact = periods?.div(DEPOSITS_A_YEAR[terms.depositEvery]);
  const years =
    exact?.gt(0) && rounded(exact, 6).lte(MAX_YEARS) ? Decimal.min(rounded(exact, 40), MAX_YEARS) : undefined;

  if (terms.amount.gt(target)) {
    return ok({
      value: years ?? ZERO,
      remark: years ? `${alreadyMet}; this is when the balance falls to it.` : `${alreadyMet}.`,
    });
  }
  if (years) return ok({ value: years });
  const isGrowing = finalBalance(longest).gt(terms.amount);
  return unreachable(isGrowing ? `not within ${MAX_YEARS} years` : 'the balance does not grow');
};

const SOLVERS: Record<Unknown, Solver> = {
  amount: solveAmount,
  deposit: solveDeposit,
  rate: solveRate,
  years: solveYears,
};

/** The value of one figure at which the balance ends on `target`. That figure of `terms` is ignored. */
export function solve(terms: Terms, unknown: Unknown, target: Decimal): Result<Solution> {
  return SOLVERS[unknown](terms, target);
}
