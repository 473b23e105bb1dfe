import { Decimal, rounded, ZERO } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { finish, type Task } from '#lib/task.ts';
import { type Emptying, type Standing, walkExactly } from './exact-walk.ts';
import { risesAt } from './growth.ts';
import type { FlowPayments, Run } from './payments.ts';
import { type Flow, HALF_A_CENT, type Plan, withTerms } from './plan.ts';
import { openingIndexOf, type Schedule, scheduleOf, stepsEndingAt } from './schedule.ts';
import { ticksOf, yearsOf } from './time.ts';

/** How a plan stands at some time, to the cent. The totals run from its start. */
export interface Moment {
  readonly years: Decimal;
  readonly balance: Decimal;
  /** The balance before rounding, for the figures that are worked out from it. */
  readonly unrounded: Decimal;
  /** The amount, the deposits and the incomes. */
  readonly paidIn: Decimal;
  /** The withdrawals and the expenses. */
  readonly withdrawn: Decimal;
}

/** What happens in one stage of a real account, which stops at zero. */
export interface StageResult {
  /** Just after its amount is paid in. */
  readonly opening: Moment;
  readonly closing: Moment;
  /** When it first runs out of money, in years from the start of the plan. */
  readonly emptyAfter: Decimal | undefined;
  /** If payments empty it: until when they are made in full, in years from the start of the plan. */
  readonly lastsUntil: Decimal | undefined;
  /** How much of a sum to take out at its start was not there. */
  readonly unpaidSum: Decimal;
  /** The withdrawals and expenses that could not be paid. */
  readonly unpaid: Decimal;
}

/** What a plan comes to. */
export interface Projection {
  /** The plan with every stage's years, and with its stages' sums and its target in the money of their own day. */
  readonly plan: Plan;
  readonly schedule: Schedule;
  readonly stages: readonly StageResult[];
  readonly end: Moment;
  readonly emptyings: readonly Emptying[];
}

/** How a plan stands before its amount is paid in. */
export const BEFORE_START: Moment = {
  years: ZERO,
  balance: ZERO,
  unrounded: ZERO,
  paidIn: ZERO,
  withdrawn: ZERO,
};

function momentOf(time: number, { balance, paidIn, withdrawn }: Standing): Moment {
  // Simple losses can take a balance below zero before its period is over.
  const unrounded = balance.isNegative() ? ZERO : balance;
  return {
    years: yearsOf(time),
    balance: rounded(unrounded, 2),
    unrounded,
    paidIn: rounded(paidIn, 2),
    withdrawn: rounded(withdrawn, 2),
  };
}

function totalOf(sums: readonly Decimal[]): Decimal {
  return sums.reduce((total, sum) => (sum.isZero() ? total : total.plus(sum)), ZERO);
}

/** Until when everything was paid in full. A payment that closes a period is for the time before it. */
function lastPaidTime({ step, time, runs }: Emptying): number {
  return runs === step.after.runs ? time - at(runs, 0).every : time;
}

function stageResultOf(
  schedule: Schedule,
  standings: readonly Standing[],
  allEmptyings: readonly Emptying[],
  index: number,
): StageResult {
  const { start, end } = at(schedule.stages, index);
  const first = openingIndexOf(schedule, index);
  const last = schedule.steps.findLastIndex(({ stage }) => stage === index);
  const closing = momentOf(end, at(standings, last));
  const openingStep = at(schedule.steps, first);
  const ofStage = allEmptyings.filter(({ step }) => step.stage === index);
  const isAtOpening = ({ step }: Emptying): boolean => step.gap === 0 && step.before === openingStep.before;
  const emptyings = ofStage.filter((emptying) => !isAtOpening(emptying));
  const missed = emptyings.find(({ unpaid }) => unpaid.gte(HALF_A_CENT));
  const isJustSpent =
    closing.balance.isZero() && emptyings.length > 0 && schedule.plan.stages[index]?.deposit.lt(0);
  const lastsUntil = missed ? yearsOf(lastPaidTime(missed)) : undefined;
  const due = at(schedule.stages, index).amount.exact;
  const notThere = ofStage.find(isAtOpening)?.unpaid ?? ZERO;
  return {
    opening: momentOf(start, at(standings, first)),
    closing,
    emptyAfter: emptyings[0] && yearsOf(emptyings[0].time),
    lastsUntil: lastsUntil ?? (isJustSpent ? closing.years : undefined),
    // Whoever takes out the balance as it is shown, to the cent, is not short.
    unpaidSum: rounded(due.plus(notThere), 2).minus(rounded(due, 2)),
    unpaid: rounded(totalOf(emptyings.map(({ unpaid }) => unpaid)), 2),
  };
}

function resolvedPlan(schedule: Schedule): Plan {
  const plan = withTerms(schedule.plan);
  const stages = plan.stages.map((stage, index) => {
    const { amount, deposit } = at(schedule.stages, index);
    return {
      ...stage,
      amount: amount.exact,
      deposit: deposit.exact,
      isAmountToday: false,
      isDepositToday: false,
    };
  });
  return { ...plan, stages, target: schedule.target?.exact, isTargetToday: false };
}

/** Follows a plan from its start to its end. */
export function* projecting(plan: Plan): Task<Projection> {
  const schedule = scheduleOf(plan);
  const { standings, emptyings } = yield* walkExactly(schedule);
  const stages = plan.stages.map((_, index) => stageResultOf(schedule, standings, emptyings, index));
  const end = at(stages, stages.length - 1).closing;
  return { plan: resolvedPlan(schedule), schedule, stages, end, emptyings };
}

/** The same, at once. */
export function project(plan: Plan): Projection {
  return finish(projecting(plan));
}

/** How a plan stands at some times within it, in rising ticks. */
export function momentsOf({ plan }: Projection, times: readonly number[]): Moment[] {
  const schedule = scheduleOf(plan, times);
  const { standings } = finish(walkExactly(schedule));
  return stepsEndingAt(schedule, times).map((step, row) => momentOf(at(times, row), at(standings, step)));
}

/** The interest earned by some time, after any tax and fee. */
export function interestBy({ balance, paidIn, withdrawn }: Moment): Decimal {
  return balance.minus(paidIn).plus(withdrawn);
}

/** A sum of some years from now, in today's money. */
export function worthToday({ inflation }: Plan, sum: Decimal, years: Decimal): Decimal {
  return rounded(sum.div(risesAt(inflation)(ticksOf(years))), 2);
}

/** A balance in today's money. */
export function realBalance({ plan }: Projection, { unrounded, years }: Moment): Decimal {
  return worthToday(plan, unrounded, years);
}

/** The first stage that runs out of money, and when. */
export function firstEmptying({ stages }: Projection): { stage: number; years: Decimal } | undefined {
  for (const [stage, { emptyAfter, unpaidSum, opening }] of stages.entries()) {
    const years = unpaidSum.gt(0) ? opening.years : emptyAfter;
    if (years) return { stage, years };
  }
  return undefined;
}

/** The index of the stage in which money runs out, and how long it lasts. */
export interface RunOut {
  readonly stage: number;
  readonly yearsInStage: Decimal;
  readonly yearsInAll: Decimal;
}

/** How long the money lasts, if payments empty the account: for as long as they are made in full. */
export function runOutOf({ stages }: Projection): RunOut | undefined {
  const stage = stages.findIndex(({ lastsUntil, unpaidSum }) => lastsUntil || unpaidSum.gt(0));
  const result = stages[stage];
  if (!result?.lastsUntil || result.unpaidSum.gt(0)) return undefined;
  const yearsInStage = yearsOf(ticksOf(result.lastsUntil) - ticksOf(result.opening.years));
  return { stage, yearsInStage, yearsInAll: result.lastsUntil };
}

/** Everything that some stages were to pay out, and could not. */
export function unpaidIn(stages: readonly StageResult[]): Decimal {
  return totalOf(stages.flatMap(({ unpaid, unpaidSum }) => [unpaid, unpaidSum]));
}

/** What an income or an expense comes to. Its sums are in the money of their own day, and never negative. */
export interface FlowResult {
  readonly flow: Flow;
  /** Nothing if none of its payments falls within the plan. */
  readonly first: { readonly years: Decimal; readonly sum: Decimal } | undefined;
  readonly payments: number;
  /** What was paid, and what was due and could not be. */
  readonly total: Decimal;
  readonly unpaid: Decimal;
}

// Payments that go out together share any shortfall, each by its size.
function unpaidPartOf(flow: Flow, { runs, unpaid }: Emptying): Decimal {
  const own = runs.find((run) => run.flow === flow);
  if (!own || flow.kind === 'income' || unpaid.isZero()) return ZERO;
  const outgoing = runs.map(({ sum }) => sum.exact).filter((sum) => sum.isNegative());
  return unpaid.times(own.sum.exact).div(totalOf(outgoing));
}

/** The first payment of an income or an expense, if it makes one. */
export function firstPaymentOf({ runs: [run] }: FlowPayments): FlowResult['first'] {
  return run && { years: yearsOf(run.first), sum: run.sum.exact.abs() };
}

/** What each of a plan's incomes and expenses comes to. */
export function flowResultsOf({ schedule, emptyings }: Projection): FlowResult[] {
  const dueIn = ({ sum, count }: Run): Decimal => sum.exact.abs().times(count);
  return schedule.flows.map((payments) => {
    const { flow, runs } = payments;
    const unpaid = totalOf(emptyings.map((emptying) => unpaidPartOf(flow, emptying)));
    return {
      flow,
      first: firstPaymentOf(payments),
      payments: runs.reduce((total, { count }) => total + count, 0),
      total: Decimal.max(totalOf(runs.map(dueIn)).minus(unpaid), 0),
      unpaid: rounded(unpaid, 2),
    };
  });
}
