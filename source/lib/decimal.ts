import { Decimal as Base } from 'decimal.js';

/** A decimal number. */
export type Decimal = Base;

/** Makes decimals of 60 significant digits that round half up and never print an exponent. */
export const Decimal: Base.Constructor = Base.clone({
  precision: 60,
  rounding: Base.ROUND_HALF_UP,
  toExpNeg: -9e15,
  toExpPos: 9e15,
});

/** Zero, as a decimal. */
export const ZERO: Decimal = new Decimal(0);

/** One, as a decimal. */
export const ONE: Decimal = new Decimal(1);

const TRUSTED_DECIMALS = 18;
const SETTLED_DECIMALS = 48;

/**
 * Rounds half up. A third or a twelfth has no exact decimal, so a true half can arrive as ...4999...;
 * the last, untrusted digits are settled first.
 */
export function rounded(value: Decimal, decimals: number): Decimal {
  const isExact = value.decimalPlaces() <= decimals;
  const result = isExact ? value : value.toDecimalPlaces(TRUSTED_DECIMALS).toDecimalPlaces(decimals);
  return result.isZero() ? result.abs() : result;
}

/** A count without its last, untrusted digits, so that twelve times a third of a year is exactly 4 months. */
export function settled(value: Decimal): Decimal {
  return value.isInteger() ? value : value.toDecimalPlaces(SETTLED_DECIMALS);
}

/** The positive `degree`-th root, by Newton's method: many times quicker than a fractional power. */
export function root(value: Decimal, degree: number): Decimal {
  if (degree === 1 || value.eq(1)) return value;
  let estimate = new Decimal(value.toNumber() ** (1 / degree));
  // Each step doubles the 15 digits that floating point gave.
  for (let step = 0; step < 2; step++) {
    const correction = value.div(estimate.pow(degree - 1)).minus(estimate);
    estimate = estimate.plus(correction.div(degree));
  }
  return estimate;
}
