import type { Decimal } from '../../lib/decimal.ts';

/** The ways that interest can accrue, the default first. */
export const COMPOUNDINGS = [
  'monthly',
  'simple',
  'yearly',
  'semiannual',
  'quarterly',
  'daily',
  'continuous',
] as const;

/** How often a deposit can be made, the default first. */
export const FREQUENCIES = ['month', 'week', 'quarter', 'year'] as const;

/** When in its period a deposit can be made, the default first. */
export const TIMINGS = ['end', 'start'] as const;

/** The figures that can be solved for. */
export const UNKNOWNS = ['amount', 'deposit', 'rate', 'years'] as const;

/** A way that interest accrues. */
export type Compounding = (typeof COMPOUNDINGS)[number];

/** A figure that can be solved for. */
export type Unknown = (typeof UNKNOWNS)[number];

/** How many deposits a year each frequency makes. */
export const DEPOSITS_A_YEAR: Record<(typeof FREQUENCIES)[number], number> = {
  week: 52,
  month: 12,
  quarter: 4,
  year: 1,
};

/** The largest amount, deposit or target. */
export const MAX_AMOUNT = 1e12;

/** The longest term, in years. */
export const MAX_YEARS = 100;

/** The highest rate, in percent. */
export const MAX_RATE = 1000;

/** Everything that decides a balance. The rate and the fee are in percent a year. */
export interface Terms {
  readonly amount: Decimal;
  readonly years: Decimal;
  readonly rate: Decimal;
  readonly compounding: Compounding;
  /** Negative for a withdrawal. */
  readonly deposit: Decimal;
  readonly depositEvery: (typeof FREQUENCIES)[number];
  readonly timing: (typeof TIMINGS)[number];
  readonly fee: Decimal;
}
