import { Decimal, ONE, root, settled, ZERO } from '#lib/decimal.ts';
import { at, range } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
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
  /** The share of a payment that a last, partial period takes. */
  shareOfPayment(part: Decimal): Decimal;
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

// Below this, dividing by the rate would cost more digits than treating it as zero.
const NEGLIGIBLE_RATE = 1e-26;

/** A pot with a sum paid in, or taken out if it is negative: first from its simple interest, and then from the rest. */
export function withSum({ balance, idle }: Pot, sum: Decimal): Pot {
  const takesInterest = sum.isNegative() && idle.gt(0);
  return { balance: balance.plus(sum), idle: takesInterest ? Decimal.max(idle.plus(sum), ZERO) : idle };
}

/** What one unit grows to in a year, before any tax or fee. */
export function annualGrowth({ rate, compounding }: Stage): Decimal {
  if (compounding === 'continuous') return rate.div(100).exp();
  const credits = CREDITS_A_YEAR[compounding];
  return rate
    .div(100 * credits)
    .plus(1)
    .pow(credits);
}

/** That growth in percent. */
export function yearlyReturnOf(stage: Stage): Decimal {
  return annualGrowth(stage).minus(1).times(100);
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
function powersOf(base: Decimal, yearly = base, periodsAYear = 1): (periods: Decimal) => Decimal {
  const wholes = new Map([[0, ONE]]);
  const parts = new Map<string, Decimal>();
  let logarithm: Decimal | undefined;

  function whole(count: number): Decimal {
    const power =
      wholes.get(count) ??
      wholes.get(count - periodsAYear)?.times(yearly) ??
      (count % periodsAYear === 0 ? yearly.pow(count / periodsAYear) : base.pow(count));
    wholes.set(count, power);
    return power;
  }

  function part(fraction: Decimal): Decimal {
    logarithm ??= base.ln();
    return logarithm.times(fraction).exp();
  }

  return (periods) => {
    if (periods.isInteger()) return whole(periods.toNumber());
    const fraction = settled(periods.minus(periods.floor()));
    const power = parts.get(fraction.toFixed()) ?? part(fraction);
    parts.set(fraction.toFixed(), power);
    return whole(periods.floor().toNumber()).times(power);
  };
}

/** How many times today's prices are after some years, at a rate of inflation. */
export const pricesAt: (inflation: Decimal) => (years: Decimal) => Decimal = memoize((inflation: Decimal) =>
  powersOf(risenBy(inflation)),
);

const NO_GROWTH: Growth = {
  after: ({ balance }, payment, periods) => ({ balance: balance.plus(payment.times(periods)), idle: ZERO }),
  shareOfPayment: (part) => part,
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

  return {
    after({ balance }, payment, periods) {
      const capital = payment.times(capitalOfOne);
      const growing = balance.plus(capital);
      // When withdrawals take exactly the interest, a century of growth must not magnify the last digit.
      const isSteady = growing.e < balance.e - 45;
      return { balance: isSteady ? balance : growing.times(grownOver(periods)).minus(capital), idle: ZERO };
    },
    // This is the payment, on the usual side of the partial period, that the annuity formula implies.
    shareOfPayment(part) {
      const share = grownOver(part).minus(1).times(capitalOfOne);
      return stage.timing === 'start' ? share.div(grownOver(part)) : share;
    },
  };
}

function simpleGrowth(stage: Stage, { fee, tax }: Plan): Growth {
  const periodsAYear = PAYMENTS_A_YEAR[stage.depositEvery];
  const periodRate = afterTax(stage.rate, tax).div(100 * periodsAYear);
  const keptOver = powersOf(root(leftAfter(fee), periodsAYear), leftAfter(fee), periodsAYear);
  const keptInOne = keptOver(ONE);
  const isAtStart = stage.timing === 'start';

  function grown({ balance, idle }: Pot, rate: Decimal, kept: Decimal): Pot {
    const principal = balance.minus(idle);
    const interest = idle.plus(principal.times(rate));
    if (fee.isZero()) return { balance: principal.plus(interest), idle: interest };
    return { balance: principal.plus(interest).times(kept), idle: interest.times(kept) };
  }

  function step(pot: Pot, payment: Decimal, rate = periodRate, kept = keptInOne): Pot {
    return isAtStart ? grown(withSum(pot, payment), rate, kept) : withSum(grown(pot, rate, kept), payment);
  }

  // What payments of one come to, for each count of them so far.
  const ofOnes = [EMPTY_POT];

  function afterWhole(opening: Pot, payment: Decimal, count: number): Pot {
    while (ofOnes.length <= count) ofOnes.push(step(at(ofOnes, ofOnes.length - 1), ONE));
    const ones = at(ofOnes, count);
    const { balance, idle } = grown(opening, periodRate.times(count), keptOver(new Decimal(count)));
    if (!payment.isNegative())
      return {
        balance: balance.plus(ones.balance.times(payment)),
        idle: idle.plus(ones.idle.times(payment)),
      };
    // Interest that covers the first withdrawal and the last covers them all, and the principal is untouched. The last
    // period's own interest may come too late to count. Other withdrawals have to be made one by one.
    const taken = ones.balance.minus(ones.idle).times(payment);
    const lastInterest = balance.minus(idle).times(periodRate).abs();
    if (opening.idle.plus(payment).gte(0) && idle.plus(taken).gte(lastInterest))
      return withSum({ balance, idle }, taken);
    return range(count).reduce((pot) => step(pot, payment), opening);
  }

  return {
    shareOfPayment: (part) => part,
    after(opening, payment, periods) {
      if (payment.isZero()) return grown(opening, periodRate.times(periods), keptOver(periods));
      const pot = afterWhole(opening, payment, periods.floor().toNumber());
      if (periods.isInteger()) return pot;
      const part = periods.mod(1);
      return step(pot, payment.times(part), periodRate.times(part), keptOver(part));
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
