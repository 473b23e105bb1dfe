import { Decimal, ONE, rounded, ZERO } from '../../lib/decimal.ts';
import { grouped } from '../../lib/format.ts';
import { ok, type Result } from '../../lib/result.ts';
import { findCrossing } from './bracket.ts';
import { money, trimmed } from './figures.ts';
import { curveOf, periodsOf } from './growth.ts';
import { type Solution, type Solver, unreachable } from './solution.ts';
import { solveYears } from './solve-years.ts';
import { MAX_AMOUNT, MAX_RATE, type Terms, type Unknown } from './terms.ts';

const CENT = new Decimal('0.01');
const HIGH_RATE = new Decimal(20);
const LOWEST_RATE = new Decimal('-99.999999');

function finalBalance(terms: Terms): Decimal {
  return curveOf(terms).balance(periodsOf(terms));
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
  const isTooMuch = rounded(finalBalance({ ...terms, deposit: value }), 2).lt(target);
  const affordable = isTooMuch ? value.abs().minus(CENT) : value.abs();
  const spare = affordable.gt(0) ? `: you can withdraw ${money(affordable)} a ${terms.depositEvery}` : '';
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
