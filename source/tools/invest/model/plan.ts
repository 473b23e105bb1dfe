import { Decimal, settled } from '#lib/decimal.ts';

/** The ways that interest can accrue: the default, more often, and round again from never. */
export const COMPOUNDINGS = [
  'monthly',
  'daily',
  'continuous',
  'simple',
  'yearly',
  'semiannual',
  'quarterly',
] as const;

/** How often a payment can be made, the default first. */
export const FREQUENCIES = ['month', 'week', 'fortnight', 'quarter', 'year'] as const;

/** When in its period a payment can be made, the default first. */
export const TIMINGS = ['end', 'start'] as const;

/** A way that interest accrues. */
export type Compounding = (typeof COMPOUNDINGS)[number];

/** How often a payment is made. */
export type Frequency = (typeof FREQUENCIES)[number];

/** How many payments a year each frequency makes. */
export const PAYMENTS_A_YEAR: Record<Frequency, number> = {
  week: 52,
  fortnight: 26,
  month: 12,
  quarter: 4,
  year: 1,
};

/** The largest amount, deposit or target. */
export const MAX_AMOUNT = 1e12;

/** The longest plan, in years. */
export const MAX_YEARS = 100;

/** The highest rate, in percent. */
export const MAX_RATE = 1000;

/** The most stages in a plan. */
export const MAX_STAGES = 12;

/** Why one more stage is refused. */
export const TOO_MANY_STAGES = `A plan has at most ${MAX_STAGES} stages.`;

/** A balance below this rounds to nothing. */
export const HALF_A_CENT = 0.005;

/** A stretch of time with its own rate and payments. Rates are in percent a year. */
export interface Stage {
  /** Paid in at the stage's start. After the first stage it may be negative, to take money out. */
  readonly amount: Decimal;
  /** Whether the amount is at today's prices, and so is raised by inflation up to the stage's start. */
  readonly isAmountToday?: boolean;
  readonly years: Decimal;
  /** The age at which it ends, in place of `years`. */
  readonly until?: Decimal | undefined;
  readonly rate: Decimal;
  /** Whether the rate is the previous stage's, so that solving for that one changes this one too. */
  readonly sharesRate: boolean;
  readonly compounding: Compounding;
  /** Negative for a withdrawal. */
  readonly deposit: Decimal;
  /** The same as `isAmountToday`, for a deposit that does not follow inflation already. */
  readonly isDepositToday?: boolean;
  readonly depositEvery: Frequency;
  readonly timing: (typeof TIMINGS)[number];
  /** How much the payments rise once a year. With `inflation`, the rises count from the plan's start. */
  readonly rise: Decimal | 'inflation';
}

/** Some stages, and what holds throughout them. The fee, the tax, inflation and the swings are in percent. */
export interface Plan {
  readonly stages: readonly Stage[];
  readonly fee: Decimal;
  readonly tax: Decimal;
  readonly inflation: Decimal;
  /** The saver's age at the start. */
  readonly age?: Decimal | undefined;
  /** Also try rates this many points lower and higher. */
  readonly spread: Decimal;
  readonly volatility?: Decimal | undefined;
  /** The balance to reach, with or without a figure to find. */
  readonly target?: Decimal | undefined;
  /** Whether the target is at today's prices, and so is raised by inflation up to the plan's end. */
  readonly isTargetToday?: boolean;
}

/** A time in years as a number of a stage's payment periods, whole or not. By default, the stage's term. */
export function periodsOf(stage: Stage, years: Decimal = stage.years): Decimal {
  return settled(years.times(PAYMENTS_A_YEAR[stage.depositEvery]));
}

/** A number of a stage's payment periods as a time in years. */
export function yearsOf(stage: Stage, periods: Decimal): Decimal {
  return periods.div(PAYMENTS_A_YEAR[stage.depositEvery]);
}

/** The term of some stages together. */
export function totalYears(stages: readonly Pick<Stage, 'years'>[]): Decimal {
  const total = Decimal.sum(0, ...stages.map(({ years }) => years));
  // Three terms of four months are one year, and one such term keeps all of its digits.
  return settled(total.times(12)).div(12);
}

/** A plan with the years of each stage that ends at an age. They are negative if that age is past by its start. */
export function withTerms(plan: Plan): Plan {
  const stages: Stage[] = [];
  for (const stage of plan.stages) {
    const years = stage.until?.minus(plan.age ?? 0).minus(totalYears(stages));
    stages.push(years ? { ...stage, years: totalYears([{ years }]) } : stage);
  }
  return { ...plan, stages };
}

/** Whether a stage takes money out regularly. */
export function isDrawing({ deposit }: Stage): boolean {
  return deposit.lt(0);
}

/** Whether a stage takes money out, regularly or once. */
export function takesOut(stage: Stage): boolean {
  return isDrawing(stage) || stage.amount.lt(0);
}

/** Whether a stage's payments stay the same from year to year. */
export function isFlat({ rise }: Stage): boolean {
  return rise !== 'inflation' && rise.isZero();
}
