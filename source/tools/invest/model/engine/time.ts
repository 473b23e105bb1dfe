import { Decimal } from '#lib/decimal.ts';
import { memoize } from '#lib/memo.ts';
import { type Frequency, PAYMENTS_A_YEAR } from './plan.ts';

/**
 * The ticks in a year. A time is a whole number of ticks from the plan's start, so times add and compare exactly.
 * Weeks, months, days, sevenths, ninths and eight decimal places all divide it, and 250 years are still a safe integer.
 */
export const YEAR: number = 156 * 73 * 21 * 1e8;

/** A number of years in ticks. */
export const ticksOf: (years: Decimal) => number = memoize((years: Decimal) =>
  years.times(YEAR).round().toNumber(),
);

/** A number of ticks in years. */
export function yearsOf(ticks: number): Decimal {
  return new Decimal(ticks).div(YEAR);
}

/** The ticks from one payment to the next. */
export function periodOf(every: Frequency): number {
  return YEAR / PAYMENTS_A_YEAR[every];
}
