import { Decimal, ZERO } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
import { curveOf } from './curve.ts';
import { EMPTY_POT } from './growth.ts';
import { periodsOf, yearsOf } from './plan.ts';
import {
  advance,
  BEFORE_START,
  type Moment,
  type Projection,
  realBalance,
  type StageResult,
} from './projection.ts';

/** The total of a stage's regular payments by some time, each at the prices of its own day. */
function realPayments({ plan, stages, pricesAfter }: Projection, index: number): (years: Decimal) => Decimal {
  const stage = at(plan.stages, index);
  const { account, opening } = at(stages, index);
  // Payments into an account that grows just as prices do keep their worth, so its closed form adds them up.
  const keepingUp = plan.stages.with(index, { ...stage, rate: plan.inflation, compounding: 'yearly' });
  const curve = curveOf({ ...plan, stages: keepingUp, fee: ZERO, tax: ZERO }, index, EMPTY_POT);
  const pricesAt = (periods: Decimal): Decimal => pricesAfter(opening.years.plus(yearsOf(stage, periods)));
  return (years) => {
    const periods = periodsOf(stage, years.minus(opening.years));
    const whole = Decimal.min(periods.floor(), account.fullPayments);
    const total = curve.pot(whole).balance.div(pricesAt(whole));
    if (periods.eq(whole)) return total;
    // At most one more has been made: that of a period under way, or a last and smaller one.
    const last = account.at(periods).paid.minus(curve.paid(whole));
    const date = stage.timing === 'start' ? whole : Decimal.min(whole.plus(1), periodsOf(stage));
    return total.plus(last.div(pricesAt(date)));
  };
}

function realStage(projection: Projection, index: number, before: Moment): StageResult {
  const result = at(projection.stages, index);
  const after = (from: Moment, moment: Moment, paid: Decimal): Moment => ({
    ...advance(from, moment.years, { pot: moment.pot, paid }),
    balance: realBalance(projection, moment),
  });
  const sum = at(projection.plan.stages, index).amount.div(projection.pricesAfter(result.opening.years));
  const opening = after(before, result.opening, sum);
  const paidBy = realPayments(projection, index);
  const converted = (moment: Moment): Moment => after(opening, moment, paidBy(moment.years));
  return {
    ...result,
    opening,
    closing: converted(result.closing),
    at: (years) => converted(result.at(years)),
  };
}

const inTodaysMoney = memoize((projection: Projection): readonly StageResult[] => {
  const stages: StageResult[] = [];
  for (const index of projection.stages.keys())
    stages.push(realStage(projection, index, stages.at(-1)?.closing ?? BEFORE_START));
  return stages;
});

/** A plan's stages, with their balances and totals in the money wanted. Each sum is deflated at its own date. */
export function stagesIn(projection: Projection, isTodaysMoney: boolean): readonly StageResult[] {
  return isTodaysMoney && !projection.plan.inflation.isZero() ? inTodaysMoney(projection) : projection.stages;
}
