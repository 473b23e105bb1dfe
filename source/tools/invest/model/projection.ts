import { Decimal, rounded, ZERO } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { curveOf, type StageCurve, type Standing, yearEnds } from './curve.ts';
import { EMPTY_POT, growthOf, type Pot, pricesAt, withSum } from './growth.ts';
import {
  HALF_A_CENT,
  isDrawing,
  PAYMENTS_A_YEAR,
  type Plan,
  periodsOf,
  type Stage,
  totalYears,
  yearsOf,
} from './plan.ts';

/** How a plan stands at some time. The totals run from its start, and are to the cent. */
export interface Moment {
  readonly years: Decimal;
  /** Unrounded, for the figures that are worked out from it. */
  readonly pot: Pot;
  readonly balance: Decimal;
  /** The amount, the deposits and the one-off sums paid in. */
  readonly paidIn: Decimal;
  readonly withdrawn: Decimal;
  /** Those two totals unrounded, so that no stage's part of a cent is lost. */
  readonly totals: Pick<Moment, 'paidIn' | 'withdrawn'>;
}

/** What happens in one stage of a real account, which stops once it is empty. */
export interface StageResult {
  /** Just after its one-off sum. */
  readonly opening: Moment;
  readonly closing: Moment;
  /** When it runs out of money, in years from the start of the plan. */
  readonly emptyAfter: Decimal | undefined;
  /** If withdrawals empty it: for how many of its years they are paid in full. */
  readonly lasts: Decimal | undefined;
  /** How much of a sum to take out was not there. */
  readonly unpaidSum: Decimal;
  /** The regular withdrawals that could not be made. */
  readonly unpaid: Decimal;
  /** How it stands at a time in years from the plan's start. Between two payments, only those made count. */
  at(years: Decimal): Moment;
}

/** What a plan comes to. */
export interface Projection {
  readonly plan: Plan;
  readonly stages: readonly StageResult[];
  readonly end: Moment;
  /** How many times today's prices are, after some years. */
  pricesAfter(years: Decimal): Decimal;
}

/** How a plan stands before its amount is paid in. */
export const BEFORE_START: Moment = {
  years: ZERO,
  pot: EMPTY_POT,
  balance: ZERO,
  paidIn: ZERO,
  withdrawn: ZERO,
  totals: { paidIn: ZERO, withdrawn: ZERO },
};

/** The moment at which a pot stands, with a sum paid in since an earlier one, or taken out if it is negative. */
function advance(from: Moment, years: Decimal, { pot, paid }: Standing): Moment {
  const name = paid.lt(0) ? 'withdrawn' : 'paidIn';
  const total = from.totals[name].plus(paid.abs());
  const totals = { ...from.totals, [name]: total };
  return { ...from, years, pot, balance: rounded(pot.balance, 2), [name]: rounded(total, 2), totals };
}

/** How a stage runs out of money. Time is in its payment periods. */
interface Emptying {
  /** When the last of the money leaves. */
  readonly periods: Decimal;
  /** The end of the first period that ends with nothing. */
  readonly periodEnd: Decimal;
  /** All payments until then. The last withdrawal takes only what is left. */
  readonly paid: Decimal;
  readonly fullPayments?: Decimal;
}

// A negative rate of simple interest is charged on the principal alone, so unlike a compound one it can take everything.
function canLoseAll({ compounding, rate, deposit }: Stage, { balance }: Pot): boolean {
  return compounding === 'simple' && rate.lt(0) && balance.plus(deposit).gt(0);
}

function findEmptying(stage: Stage, curve: StageCurve, opening: Pot): Emptying | undefined {
  if (stage.years.isZero() || !(isDrawing(stage) || canLoseAll(stage, opening))) return undefined;
  const isEmpty = (periods: Decimal): boolean => curve(periods).pot.balance.lt(HALF_A_CENT);
  // Under compound interest, withdrawals never bring an empty account back.
  if (stage.compounding !== 'simple' && !isEmpty(periodsOf(stage))) return undefined;
  const emptyYearEnd = yearEnds(stage).find(isEmpty);
  if (!emptyYearEnd) return undefined;

  let period = emptyYearEnd.ceil().toNumber();
  let before = Math.max(0, period - PAYMENTS_A_YEAR[stage.depositEvery]);
  while (period - before > 1) {
    const middle = Math.floor((before + period) / 2);
    if (isEmpty(new Decimal(middle))) period = middle;
    else before = middle;
  }

  const start = new Decimal(before);
  const periodEnd = Decimal.min(period, periodsOf(stage));
  if (!isDrawing(stage)) return { periods: periodEnd, periodEnd, paid: curve(periodEnd).paid };
  const due = curve(start).paid.minus(curve(periodEnd).paid);
  const isAtStart = stage.timing === 'start';
  const left = isAtStart ? curve(start).pot.balance : curve(periodEnd).pot.balance.plus(due);
  const paid = curve(start).paid.minus(left.clamp(0, due));
  const fullPayments = periodEnd.isInteger() && due.minus(left).lt(HALF_A_CENT) ? periodEnd : start;
  return { periods: isAtStart && left.lte(due) ? start : periodEnd, periodEnd, paid, fullPayments };
}

// Solving follows a plan in `trialOf`, and the chart in `estimate.ts`. A new sum has to be paid there too.
function projectStage(plan: Plan, index: number, before: Moment): StageResult {
  const stage = at(plan.stages, index);
  const sum = Decimal.max(stage.amount, before.pot.balance.negated());
  const isCleared = sum.lt(0) && before.pot.balance.plus(sum).lt(HALF_A_CENT);
  const pot = isCleared ? EMPTY_POT : withSum(before.pot, sum);
  const opening = advance(before, before.years, { pot, paid: sum });
  const [curve, end] = [curveOf(plan, index, pot), periodsOf(stage)];
  const emptying = findEmptying(stage, curve, pot);

  const atPeriodEnd = (periods: Decimal): Standing =>
    emptying?.periodEnd.lte(periods) ? { pot: EMPTY_POT, paid: emptying.paid } : curve(periods);

  function standingAt(periods: Decimal): Standing {
    if (periods.isInteger() || periods.gte(end)) return atPeriodEnd(Decimal.min(periods, end));
    const last = atPeriodEnd(periods.floor());
    const { paid } = stage.timing === 'start' ? standingAt(periods.ceil()) : last;
    const grown = growthOf(stage, plan).after(withSum(last.pot, paid.minus(last.paid)), ZERO, periods.mod(1));
    return { pot: grown.balance.gt(0) && !emptying?.periods.lt(periods) ? grown : EMPTY_POT, paid };
  }

  return {
    opening,
    closing: advance(opening, totalYears(plan.stages.slice(0, index + 1)), standingAt(end)),
    emptyAfter: emptying && before.years.plus(yearsOf(stage, emptying.periods)),
    lasts: emptying?.fullPayments && yearsOf(stage, emptying.fullPayments),
    unpaidSum: rounded(sum, 2).minus(rounded(stage.amount, 2)),
    unpaid: emptying && isDrawing(stage) ? rounded(emptying.paid.minus(curve(end).paid), 2) : ZERO,
    at: (years) => advance(opening, years, standingAt(periodsOf(stage, years.minus(before.years)))),
  };
}

/** Follows a plan through its stages. The balance is carried from one to the next unrounded. */
export function project(plan: Plan): Projection {
  const stages: StageResult[] = [];
  for (const index of plan.stages.keys())
    stages.push(projectStage(plan, index, stages.at(-1)?.closing ?? BEFORE_START));
  const end = stages.at(-1)?.closing ?? BEFORE_START;
  return { plan, stages, end, pricesAfter: pricesAt(plan.inflation) };
}

/** How a plan stands at any time. Where two stages meet, this is before the later one's sum. */
export function momentAt({ stages, end }: Projection, years: Decimal): Moment {
  return (years.lt(end.years) && stages.find(({ closing }) => closing.years.gte(years))?.at(years)) || end;
}

/** The interest earned by some time, after any tax and fee. */
export function interestBy({ balance, paidIn, withdrawn }: Moment): Decimal {
  return balance.minus(paidIn).plus(withdrawn);
}

/** A balance in today's money. */
export function realBalance(projection: Projection, { pot, years }: Moment): Decimal {
  return rounded(pot.balance.div(projection.pricesAfter(years)), 2);
}

/** The first stage that runs out of money, and when. */
export function firstEmptying({ stages }: Projection): { stage: number; years: Decimal } | undefined {
  for (const [stage, { emptyAfter, unpaidSum, opening }] of stages.entries()) {
    const years = unpaidSum.gt(0) ? opening.years : emptyAfter;
    if (years) return { stage, years };
  }
  return undefined;
}

/** How long the money lasts, if withdrawals empty the account: for as many periods as are paid in full. */
export function runOutOf(projection: Projection): RunOut | undefined {
  const stage = firstEmptying(projection)?.stage ?? 0;
  const { lasts, opening } = at(projection.stages, stage);
  return lasts && { stage, yearsInStage: lasts, yearsInAll: opening.years.plus(lasts) };
}

/** The index of the stage in which money runs out, and how long it lasts. */
export interface RunOut {
  readonly stage: number;
  readonly yearsInStage: Decimal;
  readonly yearsInAll: Decimal;
}

/** Everything that some stages were to pay out, and could not. */
export function unpaidIn(stages: readonly StageResult[]): Decimal {
  return Decimal.sum(0, ...stages.flatMap(({ unpaid, unpaidSum }) => [unpaid, unpaidSum]));
}
