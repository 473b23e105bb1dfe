import { Decimal, rounded, ZERO } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { type Account, accountOf } from './account.ts';
import type { Standing } from './curve.ts';
import { EMPTY_POT, type Pot, pricesAt, withSum } from './growth.ts';
import { HALF_A_CENT, isDrawing, type Plan, periodsOf, totalYears, yearsOf } from './plan.ts';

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

/** What happens in one stage. */
export interface StageResult {
  readonly account: Account;
  /** Just after its one-off sum. */
  readonly opening: Moment;
  readonly closing: Moment;
  /** When it runs out of money, in years from the start of the plan. */
  readonly emptyAfter: Decimal | undefined;
  /** How much of a sum to take out was not there. */
  readonly unpaidSum: Decimal;
  /** The regular withdrawals that could not be made. */
  readonly unpaid: Decimal;
  /** How it stands at a time in this stage, in years from the start of the plan. */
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

function projectStage(plan: Plan, index: number, before: Moment): StageResult {
  const stage = at(plan.stages, index);
  const sum = Decimal.max(stage.amount, before.pot.balance.negated());
  const isCleared = sum.lt(0) && before.pot.balance.plus(sum).lt(HALF_A_CENT);
  const opening = advance(before, before.years, {
    pot: isCleared ? EMPTY_POT : withSum(before.pot, sum),
    paid: sum,
  });
  const account = accountOf(plan, index, opening.pot);
  return {
    account,
    opening,
    closing: advance(opening, totalYears(plan.stages.slice(0, index + 1)), account.closing),
    emptyAfter: account.emptyAfter && before.years.plus(yearsOf(stage, account.emptyAfter)),
    unpaidSum: rounded(sum, 2).minus(rounded(stage.amount, 2)),
    unpaid: rounded(account.unpaid, 2),
    at: (years) => advance(opening, years, account.at(periodsOf(stage, years.minus(before.years)))),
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

/** How long money lasts: for as many periods as have their withdrawal paid in full. */
export interface RunOut {
  /** The index of the stage in which it runs out. */
  readonly stage: number;
  readonly yearsInStage: Decimal;
  readonly yearsInAll: Decimal;
}

/** How long the money lasts, if withdrawals empty the account. */
export function runOutOf(projection: Projection): RunOut | undefined {
  const emptying = firstEmptying(projection);
  if (!emptying) return undefined;
  const stage = at(projection.plan.stages, emptying.stage);
  const { account, opening } = at(projection.stages, emptying.stage);
  if (!isDrawing(stage) || !account.emptyAfter) return undefined;
  const yearsInStage = yearsOf(stage, account.fullPayments);
  return { stage: emptying.stage, yearsInStage, yearsInAll: opening.years.plus(yearsInStage) };
}

/** Everything that some stages were to pay out, and could not. */
export function unpaidIn(stages: readonly StageResult[]): Decimal {
  return Decimal.sum(0, ...stages.flatMap(({ unpaid, unpaidSum }) => [unpaid, unpaidSum]));
}
