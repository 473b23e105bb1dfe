import { Decimal, ZERO } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { curveOf, type StageCurve, type Standing, yearEnds } from './curve.ts';
import { EMPTY_POT, growthOf, type Pot, withSum } from './growth.ts';
import { HALF_A_CENT, isDrawing, PAYMENTS_A_YEAR, type Plan, periodsOf, type Stage } from './plan.ts';

/** One stage of a real account, which stops once it is empty. Time is in the stage's payment periods. */
export interface Account {
  /** When the last of the money leaves, if it does. */
  readonly emptyAfter: Decimal | undefined;
  readonly closing: Standing;
  /** How many regular payments are made in full. */
  readonly fullPayments: Decimal;
  /** The withdrawal after those, if it finds less than is due and takes what is left. */
  readonly remainder: Decimal;
  /** The withdrawals that were due and could not be made. */
  readonly unpaid: Decimal;
  /** How it stands during the stage. Between two payments, only those already made count. */
  at(periods: Decimal): Standing;
}

interface Emptying {
  readonly periods: Decimal;
  /** The end of the first period that ends with nothing. */
  readonly periodEnd: Decimal;
  /** All payments until then. The last withdrawal takes only what is left. */
  readonly paid: Decimal;
  /** That last withdrawal, if it is less than a full one. */
  readonly remainder?: Decimal | undefined;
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
  const isFull = periodEnd.isInteger() && due.minus(left).lt(HALF_A_CENT);
  const remainder = isFull ? undefined : left.clamp(0, due);
  return { periods: isAtStart && left.lte(due) ? start : periodEnd, periodEnd, paid, remainder };
}

/** The account of one stage, from the pot that it opens with, its one-off sum included. */
export function accountOf(plan: Plan, index: number, opening: Pot): Account {
  const stage = at(plan.stages, index);
  const curve = curveOf(plan, index, opening);
  const end = periodsOf(stage);
  const emptying = findEmptying(stage, curve, opening);

  const atPeriodEnd = (periods: Decimal): Standing =>
    emptying?.periodEnd.lte(periods) ? { pot: EMPTY_POT, paid: emptying.paid } : curve(periods);

  function midPeriod(periods: Decimal): Standing {
    const before = atPeriodEnd(periods.floor());
    const { paid } = stage.timing === 'start' ? atPeriodEnd(Decimal.min(periods.ceil(), end)) : before;
    const pot = growthOf(stage, plan).after(
      withSum(before.pot, paid.minus(before.paid)),
      ZERO,
      periods.mod(1),
    );
    return { pot: pot.balance.gt(0) && !emptying?.periods.lt(periods) ? pot : EMPTY_POT, paid };
  }

  const closing = atPeriodEnd(end);
  return {
    emptyAfter: emptying?.periods,
    closing,
    fullPayments: emptying?.remainder
      ? emptying.periodEnd.ceil().minus(1)
      : (emptying?.periodEnd ?? end).floor(),
    remainder: emptying?.remainder ?? ZERO,
    unpaid: emptying && isDrawing(stage) ? closing.paid.minus(curve(end).paid) : ZERO,
    at(periods) {
      if (periods.gte(end)) return closing;
      return periods.isInteger() ? atPeriodEnd(periods) : midPeriod(periods);
    },
  };
}
