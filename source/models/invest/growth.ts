import { Decimal, ONE, root, ZERO } from '../../lib/decimal.ts';
import { type Compounding, DEPOSITS_A_YEAR, type Terms } from './terms.ts';

/** A balance over time, unrounded and free to go below zero. */
export interface Curve {
  /** The balance after a number of deposit periods, whole or not. */
  balance(periods: Decimal): Decimal;
  /** How many deposits that is. A last, partial period counts as the part of one that it takes. */
  deposits(periods: Decimal): Decimal;
  /** When the balance is `target`, where a closed form tells: `null` if it never is. */
  periodsUntil?(target: Decimal): Decimal | null;
}

/** How many times a year interest is credited. */
export const CREDITS_A_YEAR: Record<Exclude<Compounding, 'continuous'>, number> = {
  simple: 1,
  yearly: 1,
  semiannual: 2,
  quarterly: 4,
  monthly: 12,
  daily: 365,
};

// Below these, dividing by the rate would cost more digits than treating it as zero.
const NEGLIGIBLE_RATE = 1e-26;
const NEGLIGIBLE_FEE = 1e-19;

/** What one unit grows to in a year, before any fee. */
export function annualGrowth({ rate, compounding }: Pick<Terms, 'rate' | 'compounding'>): Decimal {
  if (compounding === 'continuous') return rate.div(100).exp();
  const credits = CREDITS_A_YEAR[compounding];
  return rate
    .div(100 * credits)
    .plus(1)
    .pow(credits);
}

function keptAfterFee({ fee }: Terms): Decimal {
  return ONE.minus(fee.div(100));
}

// A table asks for one year after another, and each of those then costs a single multiplication.
function powersOf(base: Decimal, yearly: Decimal, periodsAYear: number): (periods: Decimal) => Decimal {
  const afresh = (count: number): Decimal =>
    count % periodsAYear === 0 ? yearly.pow(count / periodsAYear) : base.pow(count);
  const known = new Map([[0, ONE]]);
  const parts = new Map<string, Decimal>();
  return (periods) => {
    if (!periods.isInteger()) {
      const part = periods.mod(1).toFixed();
      const power = parts.get(part) ?? base.pow(part);
      parts.set(part, power);
      return base.pow(periods.floor()).times(power);
    }
    const count = periods.toNumber();
    const power = known.get(count) ?? known.get(count - periodsAYear)?.times(yearly) ?? afresh(count);
    known.set(count, power);
    return power;
  };
}

function compoundCurve(terms: Terms): Curve {
  const { amount, deposit } = terms;
  const periodsAYear = DEPOSITS_A_YEAR[terms.depositEvery];
  const yearly = annualGrowth(terms).times(keptAfterFee(terms));
  const factor = root(yearly, periodsAYear);
  const periodRate = factor.minus(1);
  if (periodRate.abs().lt(NEGLIGIBLE_RATE)) {
    return {
      balance: (periods) => amount.plus(deposit.times(periods)),
      deposits: (periods) => periods,
      periodsUntil: (target) => (deposit.isZero() ? null : target.minus(amount).div(deposit)),
    };
  }

  // The deposits are worth as much as the capital that would yield them for ever.
  const capital = deposit.times(terms.timing === 'start' ? factor : 1).div(periodRate);
  // When withdrawals take exactly the interest, a century of growth must not magnify the last digit.
  const isSteady = amount.plus(capital).abs().lte(amount.times(1e-45));
  const growing = isSteady ? ZERO : amount.plus(capital);
  const growth = powersOf(factor, yearly, periodsAYear);
  return {
    balance: (periods) => (isSteady ? amount : growing.times(growth(periods)).minus(capital)),
    deposits(periods) {
      if (periods.isInteger()) return periods;
      // This is the deposit, on the usual side of the partial period, that the annuity formula implies.
      const grown = growth(periods.mod(1));
      const part = grown.minus(1).div(periodRate);
      return periods.floor().plus(terms.timing === 'start' ? part.times(factor).div(grown) : part);
    },
    periodsUntil(target) {
      const needed = target.plus(capital).div(growing);
      return needed.isFinite() && needed.gt(0) ? needed.ln().div(factor.ln()) : null;
    },
  };
}

function simpleCurve(terms: Terms): Curve {
  const { amount, deposit } = terms;
  const periodsAYear = DEPOSITS_A_YEAR[terms.depositEvery];
  const periodRate = terms.rate.div(100 * periodsAYear);
  const kept = root(keptAfterFee(terms), periodsAYear);
  const taken = ONE.minus(kept);
  const hasFee = taken.gt(NEGLIGIBLE_FEE);
  const keptOver = hasFee ? powersOf(kept, keptAfterFee(terms), periodsAYear) : (): Decimal => ONE;
  const interestOver = (age: Decimal): Decimal => periodRate.times(age).plus(1);
  const worthAt = (age: Decimal): Decimal => interestOver(age).times(keptOver(age));

  // The sums of kept^j and of j × kept^j, for j from 0 to count - 1.
  function sums(count: Decimal): [Decimal, Decimal] {
    if (!hasFee) return [count, count.times(count.minus(1)).div(2)];
    const plain = ONE.minus(keptOver(count)).div(taken);
    return [
      plain,
      kept
        .times(plain)
        .minus(count.times(keptOver(count)))
        .div(taken),
    ];
  }

  function depositsWorth(periods: Decimal): Decimal {
    const part = periods.mod(1);
    const [plain, weighted] = sums(periods.floor());
    const isAtStart = terms.timing === 'start';
    const youngest = isAtStart ? part.plus(1) : part;
    const whole = interestOver(youngest)
      .times(plain)
      .plus(periodRate.times(weighted))
      .times(keptOver(youngest));
    return whole.plus(isAtStart ? part.times(worthAt(part)) : part);
  }

  return {
    deposits: (periods) => periods,
    balance(periods) {
      const principal = amount.times(worthAt(periods));
      return deposit.isZero() ? principal : principal.plus(deposit.times(depositsWorth(periods)));
    },
  };
}

/** The balance that some terms give at any time.  */
export function curveOf(terms: Terms): Curve {
  return terms.compounding === 'simple' ? simpleCurve(terms) : compoundCurve(terms);
}

/** The length of the term, in deposit periods. */
export function periodsOf({ years, depositEvery }: Terms): Decimal {
  return years.times(DEPOSITS_A_YEAR[depositEvery]);
}

/** The end of each year of the term, in deposit periods. The last year may be a part of one. */
export function yearEnds(terms: Terms): Decimal[] {
  const periodsAYear = DEPOSITS_A_YEAR[terms.depositEvery];
  const last = periodsOf(terms);
  const length = Math.max(1, terms.years.ceil().toNumber());
  return Array.from({ length }, (_, year) =>
    year + 1 < length ? new Decimal((year + 1) * periodsAYear) : last,
  );
}
