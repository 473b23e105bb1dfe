import { Decimal, settled } from '#lib/decimal.ts';

/** The ways that interest can accrue: the default, the one that is most often wanted, and then the rest. */
export const COMPOUNDINGS = [
  'monthly',
  'yearly',
  'daily',
  'continuous',
  'simple',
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

/** The most incomes and expenses in a plan, together. */
export const MAX_FLOWS = 40;

/** The age to which money is asked to last, until another is given. */
export const USUAL_END_AGE = 95;

/** The greatest age. */
export const MAX_AGE = 150;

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
  /** Whether it spends, whatever figure is being tried for its deposit. */
  readonly isSpending?: boolean;
  /** The same as `isAmountToday`, for a deposit that does not follow inflation already. */
  readonly isDepositToday?: boolean;
  readonly depositEvery: Frequency;
  readonly timing: (typeof TIMINGS)[number];
  /** How much the payments rise once a year. With `inflation`, the rises count from the plan's start. */
  readonly rise: Decimal | 'inflation';
}

/** When an income or an expense starts or ends. Retirement is the start of the first stage that spends. */
export type FlowDate =
  | { readonly kind: 'age'; readonly years: Decimal }
  /** A start counts its years from now, and an end counts them from the start. */
  | { readonly kind: 'term'; readonly years: Decimal }
  | { readonly kind: 'retirement' };

/** An income or an expense. It has dates of its own, whatever the stages do. */
export interface Flow {
  readonly kind: 'income' | 'expense';
  /** It may be blank. */
  readonly name: string;
  /** Never negative. */
  readonly sum: Decimal;
  /** A single sum has none. */
  readonly every: Frequency | undefined;
  /** With none, it starts now. */
  readonly start: FlowDate | undefined;
  /** With none, it lasts as long as the plan. */
  readonly end: FlowDate | undefined;
  /** The percentage by which it rises on each anniversary, unless it is in today's money and follows inflation. */
  readonly rise: Decimal | 'inflation';
  /** Whether a sum with a rise of its own starts at today's prices. */
  readonly isToday: boolean;
}

/** Some stages, and what holds throughout them. Charges, inflation and the measures of risk are in percent. */
export interface Plan {
  readonly stages: readonly Stage[];
  readonly flows: readonly Flow[];
  readonly fee: Decimal;
  readonly tax: Decimal;
  readonly inflation: Decimal;
  /** The saver's age at the start. */
  readonly age?: Decimal | undefined;
  /** Also try rates this many points lower and higher. */
  readonly spread: Decimal;
  readonly volatility?: Decimal | undefined;
  /** The part that is held in shares, when the plan is replayed through history. */
  readonly history?: Decimal | undefined;
  /** The share of futures, or of past periods, in which a solved figure has to work. */
  readonly confidence?: Decimal | undefined;
  /** The balance to reach, with or without a figure to find. */
  readonly target?: Decimal | undefined;
  /** Whether the target is at today's prices, and so is raised by inflation up to the plan's end. */
  readonly isTargetToday?: boolean;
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
export function isSpending(stage: Stage): boolean {
  return stage.isSpending === true || stage.deposit.lt(0);
}

/** Whether a stage takes money out, regularly or once. */
export function takesOut(stage: Stage): boolean {
  return stage.deposit.lt(0) || stage.amount.lt(0);
}

/** Whether a plan has an expense. */
export function hasExpense({ flows }: Plan): boolean {
  return flows.some(({ kind }) => kind === 'expense');
}

/** Whether any money leaves a plan, so that it could run out. */
export function hasOutflow(plan: Plan): boolean {
  return plan.stages.some(takesOut) || hasExpense(plan);
}

/** Whether a plan is also tried in many futures, or through history. */
export function hasRisk({ volatility, history }: Plan): boolean {
  return volatility !== undefined || history !== undefined;
}

/** Whether payments stay the same from year to year. */
export function isFlat({ rise }: Stage | Flow): boolean {
  return rise !== 'inflation' && rise.isZero();
}

/** Whether an income or an expense starts or ends at some kind of date. */
export function isDatedBy({ start, end }: Flow, kind: FlowDate['kind']): boolean {
  return start?.kind === kind || end?.kind === kind;
}
