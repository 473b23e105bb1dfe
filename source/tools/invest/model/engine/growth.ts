import { Decimal, ONE, root } from '#lib/decimal.ts';
import { memoize } from '#lib/memo.ts';
import type { Compounding, Plan, Stage } from './plan.ts';
import { YEAR, yearsOf } from './time.ts';

// All that a rate, a tax and a fee do is in this file: once in decimals, and once in floating point.

/** How many times a year interest is credited. */
export const CREDITS_A_YEAR: Record<Exclude<Compounding, 'continuous'>, number> = {
  simple: 1,
  yearly: 1,
  semiannual: 2,
  quarterly: 4,
  monthly: 12,
  daily: 365,
};

/** A decimal in floating point. The conversion is slow, so it is remembered. */
export const numberOf: (value: Decimal) => number = memoize((value: Decimal) => value.toNumber());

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

/** Weeks and months are both made of whole numbers of this part of a year. */
const PARTS_A_YEAR = 156;

/** What a yearly factor comes to over any number of ticks. A plan has few distinct gaps, so each is remembered. */
function powersOf(yearly: Decimal): (ticks: number) => Decimal {
  const known = new Map([[0, ONE]]);
  let ofOnePart: Decimal | undefined;
  let logarithm: Decimal | undefined;

  function workOut(ticks: number): Decimal {
    if (ticks >= YEAR) return powerOver(ticks - YEAR).times(yearly);
    const parts = ticks / (YEAR / PARTS_A_YEAR);
    if (Number.isInteger(parts)) {
      ofOnePart ??= root(yearly, PARTS_A_YEAR);
      return ofOnePart.pow(parts);
    }
    logarithm ??= yearly.ln();
    return logarithm.times(yearsOf(ticks)).exp();
  }

  function powerOver(ticks: number): Decimal {
    const power = known.get(ticks) ?? workOut(ticks);
    known.set(ticks, power);
    return power;
  }

  return powerOver;
}

/** What one unit rises to over any number of ticks, at some percentage a year. */
export const risesAt: (percent: Decimal) => (ticks: number) => Decimal = memoize((percent: Decimal) =>
  powersOf(percent.div(100).plus(1)),
);

/** How money grows in one stage, after the tax and the fee, in decimals. */
export interface Growth {
  /** What some ticks multiply the balance by. Under simple interest, that is the fee alone. */
  factorOver(ticks: number): Decimal;
  /** What one unit, paid at the end of each of some equal gaps, comes to at the end of the last. */
  annuityOf(gap: number, count: number): Decimal;
  /** Under simple interest only: what one unit of principal earns in some ticks. */
  readonly interestOver?: (ticks: number) => Decimal;
}

/** Below this, dividing by a rate would cost more digits than treating it as zero. */
export const NEGLIGIBLE_RATE = 1e-26;

function newGrowth(stage: Stage, { fee, tax }: Plan): Growth {
  const isSimple = stage.compounding === 'simple';
  const gross = annualGrowth(stage).minus(1);
  const gain = gross.gt(0) ? gross.times(leftAfter(tax)) : gross;
  const factorOver = powersOf(isSimple ? leftAfter(fee) : gain.plus(1).times(leftAfter(fee)));
  const annuities = new Map<string, Decimal>();
  const interests = new Map<number, Decimal>();

  function annuityOf(gap: number, count: number): Decimal {
    const key = `${gap} ${count}`;
    const known = annuities.get(key);
    if (known) return known;
    const rate = factorOver(gap).minus(1);
    const totalGain = factorOver(gap * count).minus(1);
    const annuity = rate.abs().lt(NEGLIGIBLE_RATE) ? new Decimal(count) : totalGain.div(rate);
    annuities.set(key, annuity);
    return annuity;
  }

  function interestOver(ticks: number): Decimal {
    const interest = interests.get(ticks) ?? gain.times(ticks).div(YEAR);
    interests.set(ticks, interest);
    return interest;
  }

  return { factorOver, annuityOf, ...(isSimple && { interestOver }) };
}

// A solver tries the same rates again and again, and finding the root of a year's growth is much of that work.
const growthsAt = memoize((_rate: Decimal) => new Map<string, Growth>());

/** How money grows in one stage of a plan. */
export function growthOf(stage: Stage, plan: Plan): Growth {
  const known = growthsAt(stage.rate);
  const terms = [stage.compounding, plan.fee, plan.tax].join();
  const growth = known.get(terms) ?? newGrowth(stage, plan);
  known.set(terms, growth);
  return growth;
}

/** How money grows in one stage, after the tax and the fee, in floating point. */
export interface QuickGrowth {
  /** The logarithm of what a year multiplies the balance by. Under simple interest, that is the fee alone. */
  readonly logGrowth: number;
  /** Under simple interest only: what one unit of principal earns in a year. */
  readonly simpleRate: number | undefined;
}

/** The logarithm of `annualGrowth`. */
export function logGrowthOf({ rate, compounding }: Stage): number {
  const share = numberOf(rate) / 100;
  if (compounding === 'continuous') return share;
  return CREDITS_A_YEAR[compounding] * Math.log1p(share / CREDITS_A_YEAR[compounding]);
}

/** Gives a function that takes a plan's tax and fee from the logarithm of a year's growth. */
export function chargesOf({ tax, fee }: Plan): (logGrowth: number) => number {
  const taxed = numberOf(tax) / 100;
  const logKept = Math.log1p(-numberOf(fee) / 100);
  return (logGrowth) => {
    if (taxed === 0 || logGrowth <= 0) return logGrowth + logKept;
    // This is 1 + (growth - 1)(1 - tax), in a form that cannot overflow.
    return Math.max(0, logGrowth + Math.log1p(taxed * Math.expm1(-logGrowth))) + logKept;
  };
}

/** `growthOf` in floating point. */
export function quickGrowthOf(stage: Stage, plan: Plan): QuickGrowth {
  const afterCharges = chargesOf(plan);
  if (stage.compounding !== 'simple')
    return { logGrowth: afterCharges(logGrowthOf(stage)), simpleRate: undefined };
  const gross = numberOf(stage.rate) / 100;
  const simpleRate = gross > 0 ? gross * (1 - numberOf(plan.tax) / 100) : gross;
  return { logGrowth: afterCharges(0), simpleRate };
}
