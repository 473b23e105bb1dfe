import { type Decimal, ONE, root, settled, ZERO } from '#lib/decimal.ts';
import { type Compounding, PAYMENTS_A_YEAR, type Plan, type Stage } from './plan.ts';

/** The money in an account, unrounded and free to go below zero. */
export interface Pot {
  readonly balance: Decimal;
  /** The part of the balance that is simple interest, and so earns none. */
  readonly idle: Decimal;
}

/** How money grows at one rate. Time is in payment periods, whole or not. */
export interface Growth {
  /** What a pot comes to, with the same payment in every period. */
  after(pot: Pot, payment: Decimal, periods: Decimal): Pot;
  /** How many payments that is. A last, partial period counts as the part of one that it takes. */
  paymentsIn(periods: Decimal): Decimal;
  /** What each period multiplies the balance by, where interest compounds. */
  readonly factor?: Decimal;
  /** When a balance reaches `target`, where a closed form tells: `null` if it never does. */
  periodsUntil?(balance: Decimal, payment: Decimal, target: Decimal): Decimal | null;
}

/** An account with nothing in it. */
export const EMPTY_POT: Pot = { balance: ZERO, idle: ZERO };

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

/** What one unit grows to in a year, before any tax or fee. */
export function annualGrowth({ rate, compounding }: Stage): Decimal {
  if (compounding === 'continuous') return rate.div(100).exp();
  const credits = CREDITS_A_YEAR[compounding];
  return rate
    .div(100 * credits)
    .plus(1)
    .pow(credits);
}

/** The share that is left once a percentage is taken. */
export function leftAfter(percent: Decimal): Decimal {
  return ONE.minus(percent.div(100));
}

/** What one unit rises to in a year, at a percentage. */
export function risenBy(percent: Decimal): Decimal {
  return percent.div(100).plus(1);
}

function afterTax(gain: Decimal, tax: Decimal): Decimal {
  return gain.gt(0) ? gain.times(leftAfter(tax)) : gain;
}

/**
 * The powers of `base`, where `yearly` is its power for a whole year. A table asks for one year after
 * another, and each of those then costs a single multiplication.
 */
export function powersOf(base: Decimal, yearly = base, periodsAYear = 1): (periods: Decimal) => Decimal {
  const wholes = new Map([[0, ONE]]);
  const parts = new Map<string, Decimal>();
  let twelfth: Decimal | undefined;

  function whole(count: number): Decimal {
    const power =
      wholes.get(count) ??
      wholes.get(count - periodsAYear)?.times(yearly) ??
      (count % periodsAYear === 0 ? yearly.pow(count / periodsAYear) : base.pow(count));
    wholes.set(count, power);
    return power;
  }

  // A whole number of months is a whole number of twelfths of any period, and a root is far quicker than a
  // fractional power.
  function part(fraction: Decimal): Decimal {
    const twelfths = fraction.times(12).toDecimalPlaces(45);
    if (!twelfths.isInteger()) return base.pow(fraction);
    twelfth ??= root(base, 12);
    return twelfth.pow(twelfths);
  }

  return (periods) => {
    if (periods.isInteger()) return whole(periods.toNumber());
    const fraction = settled(periods.minus(periods.floor()));
    const power = parts.get(fraction.toFixed()) ?? part(fraction);
    parts.set(fraction.toFixed(), power);
    return whole(periods.floor().toNumber()).times(power);
  };
}

const NO_GROWTH: Growth = {
  after: ({ balance }, payment, periods) => ({ balance: balance.plus(payment.times(periods)), idle: ZERO }),
  paymentsIn: (periods) => periods,
  periodsUntil: (balance, payment, target) => (payment.isZero() ? null : target.minus(balance).div(payment)),
};

function compoundGrowth(stage: Stage, { fee, tax }: Plan): Growth {
  const periodsAYear = PAYMENTS_A_YEAR[stage.depositEvery];
  const gross = annualGrowth(stage);
  const yearly = (gross.gt(1) ? afterTax(gross.minus(1), tax).plus(1) : gross).times(leftAfter(fee));
  const factor = root(yearly, periodsAYear);
  const periodRate = factor.minus(1);
  if (periodRate.abs().lt(NEGLIGIBLE_RATE)) return NO_GROWTH;

  // Payments are worth as much as the capital that would yield them for ever.
  const capitalOfOne = (stage.timing === 'start' ? factor : ONE).div(periodRate);
  const grownOver = powersOf(factor, yearly, periodsAYear);

  function split(balance: Decimal, payment: Decimal): { capital: Decimal; growing: Decimal } {
    const capital = payment.times(capitalOfOne);
    const growing = balance.plus(capital);
    // When withdrawals take exactly the interest, a century of growth must not magnify the last digit.
    return { capital, growing: growing.e < balance.e - 45 ? ZERO : growing };
  }

  return {
    factor,
    after({ balance }, payment, periods) {
      const { capital, growing } = split(balance, payment);
      const grown = growing.isZero() ? balance : growing.times(grownOver(periods)).minus(capital);
      return { balance: grown, idle: ZERO };
    },
    paymentsIn(periods) {
      if (periods.isInteger()) return periods;
      // This is the payment, on the usual side of the partial period, that the annuity formula implies.
      const grown = grownOver(periods.mod(1));
      const part = grown.minus(1).times(capitalOfOne);
      return periods.floor().plus(stage.timing === 'start' ? part.div(grown) : part);
    },
    periodsUntil(balance, payment, target) {
      const { capital, growing } = split(balance, payment);
      const needed = target.plus(capital).div(growing);
      return needed.isFinite() && needed.gt(0) ? needed.ln().div(factor.ln()) : null;
    },
  };
}

function simpleGrowth(stage: Stage, { fee, tax }: Plan): Growth {
  const periodsAYear = PAYMENTS_A_YEAR[stage.depositEvery];
  const periodRate = afterTax(stage.rate, tax).div(100 * periodsAYear);
  const kept = root(leftAfter(fee), periodsAYear);
  const taken = ONE.minus(kept);
  const hasFee = taken.gt(NEGLIGIBLE_FEE);
  const keptOver = hasFee ? powersOf(kept, leftAfter(fee), periodsAYear) : (): Decimal => ONE;

  // The sums of kept^j and of j × kept^j, for j from 0 to count - 1.
  function sums(count: Decimal): [Decimal, Decimal] {
    if (!hasFee) return [count, count.times(count.minus(1)).div(2)];
    const plain = ONE.minus(keptOver(count)).div(taken);
    const weighted = kept.times(plain).minus(count.times(keptOver(count)));
    return [plain, weighted.div(taken)];
  }

  // What the fee leaves of payments of one, and the same with each payment multiplied by its age.
  function unitPayments(periods: Decimal): [left: Decimal, aged: Decimal] {
    const part = periods.mod(1);
    const [plain, weighted] = sums(periods.floor());
    const partAge = stage.timing === 'start' ? part : ZERO;
    const youngest = stage.timing === 'start' ? part.plus(1) : part;
    const partLeft = part.times(keptOver(partAge));
    return [
      plain.times(keptOver(youngest)).plus(partLeft),
      youngest.times(plain).plus(weighted).times(keptOver(youngest)).plus(partLeft.times(partAge)),
    ];
  }

  return {
    paymentsIn: (periods) => periods,
    after(pot, payment, periods) {
      const [left, aged] = payment.isZero() ? [ZERO, ZERO] : unitPayments(periods);
      const principal = pot.balance.minus(pot.idle).times(keptOver(periods));
      const earned = periodRate.times(principal.times(periods).plus(payment.times(aged)));
      const idle = pot.idle.times(keptOver(periods)).plus(earned);
      return { balance: principal.plus(payment.times(left)).plus(idle), idle };
    },
  };
}

// A solver tries the same stages again and again, and finding the root of a year's growth is most of that work.
const lastGrowths = new WeakMap<Decimal, { readonly terms: string; readonly growth: Growth }>();

/** How money grows in one stage of a plan, after the tax and the fee. */
export function growthOf(stage: Stage, plan: Plan): Growth {
  const terms = [stage.compounding, stage.depositEvery, stage.timing, plan.fee, plan.tax].join();
  const last = lastGrowths.get(stage.rate);
  if (last?.terms === terms) return last.growth;
  const growth = stage.compounding === 'simple' ? simpleGrowth(stage, plan) : compoundGrowth(stage, plan);
  lastGrowths.set(stage.rate, { terms, growth });
  return growth;
}
