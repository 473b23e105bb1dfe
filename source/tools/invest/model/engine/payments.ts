import { Decimal } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { growthOf, NEGLIGIBLE_RATE, quickGrowthOf } from './growth.ts';
import { type Flow, type FlowDate, isSpending, type Plan, type Stage } from './plan.ts';
import { Sum } from './sum.ts';
import { periodOf, ticksOf, YEAR } from './time.ts';

// What is paid, and when. Only this file knows of ages, rises, today's money, timing and a part period.

/** Equal payments at equal gaps. Times are in ticks. */
export interface Run {
  readonly first: number;
  /** The gap, which is also the time that each payment is for. It is 0 for a single sum. */
  readonly every: number;
  readonly count: number;
  /** Negative for money that goes out. */
  readonly sum: Sum;
  /** The income or expense that it belongs to, unless it is a stage's own. */
  readonly flow: Flow | undefined;
  /** For the payment of a part period, whose size depends on the growth: its sum in a year of some other growth. */
  readonly sumAt?: (logGrowth: number) => number;
}

/** When a stage starts and ends, in ticks. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A stage's own payments. Every sum is in the money of its own day. */
export interface StagePayments extends Span {
  readonly amount: Sum;
  /** The regular payment as the user is told it, before any rise. What is really paid is in the `runs`. */
  readonly deposit: Sum;
  readonly runs: readonly Run[];
  /** Whether each payment falls at the end of its period, ahead of all else that is due then. */
  readonly isAtEnd: boolean;
}

/** The payments of an income or an expense that fall within the plan. */
export interface FlowPayments {
  readonly flow: Flow;
  readonly runs: readonly Run[];
  /** Whether a payment that its own dates ask for falls after the plan's end. */
  readonly isCutShort: boolean;
}

/** Everything that a plan pays in and out. */
export interface Payments {
  readonly stages: readonly StagePayments[];
  readonly flows: readonly FlowPayments[];
  readonly end: number;
  /** In the money of the plan's last day. */
  readonly target: Sum | undefined;
}

function timeAtAge(age: Decimal, plan: Plan): number {
  return ticksOf(age) - (plan.age ? ticksOf(plan.age) : 0);
}

/** When each stage of a plan starts and ends. */
export function spansOf(plan: Plan): Span[] {
  const spans: Span[] = [];
  for (const { years, until } of plan.stages) {
    const start = spans.at(-1)?.end ?? 0;
    const end = until ? timeAtAge(until, plan) : start + ticksOf(years);
    spans.push({ start, end: Math.max(start, end) });
  }
  return spans;
}

/** A rise that comes once a year, on the anniversaries of some time. */
interface YearlyRise {
  readonly percent: Decimal;
  readonly since: number;
}

/** Cuts regular payments into runs, at each of their rises. */
function withRises(whole: Run, { percent, since }: YearlyRise): Run[] {
  if (percent.isZero()) return whole.count > 0 ? [whole] : [];
  const { every, flow } = whole;
  const runs: Run[] = [];
  for (let made = 0; made < whole.count; ) {
    const first = whole.first + made * every;
    const rises = Math.floor((first - since) / YEAR);
    const nextRise = since + (rises + 1) * YEAR;
    const count = Math.min(whole.count - made, Math.ceil((nextRise - first) / every));
    runs.push({ first, every, count, sum: whole.sum.raised(percent, rises * YEAR), flow });
    made += count;
  }
  return runs;
}

/**
 * The payment for a last period that the stage's end cuts short. It is the share of a whole one that a spreadsheet's
 * annuity formula implies, (q^f - 1)/(q - 1) for a fraction f, or simply f where nothing compounds.
 */
function partPayment(run: Run, stage: Stage, plan: Plan): Run {
  const period = periodOf(stage.depositEvery);
  const part = run.every;
  const isSimple = stage.compounding === 'simple';
  const isAtStart = stage.timing === 'start';

  function exactShare(): Decimal {
    const { factorOver } = growthOf(stage, plan);
    const rate = factorOver(period).minus(1);
    if (isSimple || rate.abs().lt(NEGLIGIBLE_RATE)) return new Decimal(part).div(period);
    const share = factorOver(part).minus(1).div(rate);
    return isAtStart ? share.times(factorOver(period)).div(factorOver(part)) : share;
  }

  function sumAt(logGrowth: number): number {
    if (isSimple || logGrowth === 0) return (run.sum.quick * part) / period;
    const perTick = (isAtStart ? -logGrowth : logGrowth) / YEAR;
    return (run.sum.quick * Math.expm1(perTick * part)) / Math.expm1(perTick * period);
  }

  const quick = sumAt(quickGrowthOf(stage, plan).logGrowth);
  return { ...run, sum: new Sum(quick, () => run.sum.exact.times(exactShare())), sumAt };
}

/** Whether losses alone can empty an account: a negative simple rate is charged on the principal, however little is left. */
export function canLoseAll({ compounding, rate }: Stage): boolean {
  return compounding === 'simple' && rate.lt(0);
}

function stagePaymentsOf(stage: Stage, { start, end }: Span, plan: Plan): StagePayments {
  const followsPrices = stage.rise === 'inflation';
  const isAtEnd = stage.timing === 'end';
  const amount = Sum.of(stage.amount).raised(plan.inflation, stage.isAmountToday ? start : 0);
  const startsAtTodays = stage.isDepositToday && !followsPrices;
  const deposit = Sum.of(stage.deposit).raised(plan.inflation, startsAtTodays ? start : 0);
  // An account that losses can empty is looked at after every period, so it has periods even with nothing to pay.
  if (stage.deposit.isZero() && !canLoseAll(stage)) return { start, end, amount, deposit, runs: [], isAtEnd };

  // A payment at the very end of a year belongs to that year, so its rise comes a tick later.
  const delay = isAtEnd ? 1 : 0;
  const rise = followsPrices
    ? { percent: plan.inflation, since: delay }
    : { percent: stage.rise, since: start + delay };
  const runsFrom = (time: number, every: number, count: number): Run[] =>
    withRises({ first: isAtEnd ? time + every : time, every, count, sum: deposit, flow: undefined }, rise);

  const period = periodOf(stage.depositEvery);
  const part = (end - start) % period;
  const runs = runsFrom(start, period, (end - start - part) / period);
  if (part > 0) runs.push(partPayment(at(runsFrom(end - part, part, 1), 0), stage, plan));
  return { start, end, amount, deposit, runs, isAtEnd };
}

function flowPaymentsOf(flow: Flow, plan: Plan, spans: readonly Span[]): FlowPayments {
  const planEnd = at(spans, spans.length - 1).end;

  function timeOf(date: FlowDate, from: number): number {
    if (date.kind === 'age') return timeAtAge(date.years, plan);
    if (date.kind === 'term') return from + ticksOf(date.years);
    return spans[plan.stages.findIndex(isSpending)]?.start ?? Number.POSITIVE_INFINITY;
  }

  const start = flow.start ? timeOf(flow.start, 0) : 0;
  const first = Math.max(0, start);
  if (first > planEnd) return { flow, runs: [], isCutShort: true };
  const typed = Sum.of(flow.kind === 'income' ? flow.sum : flow.sum.negated());
  const followsPrices = flow.rise === 'inflation';
  const atItsStart = typed.raised(plan.inflation, followsPrices || flow.isToday ? first : 0);
  if (!flow.every)
    return { flow, runs: [{ first, every: 0, count: 1, sum: atItsStart, flow }], isCutShort: false };

  const every = periodOf(flow.every);
  const countBefore = (time: number): number => Math.max(0, Math.ceil((time - first) / every));
  const end = flow.end ? timeOf(flow.end, start) : planEnd;
  const count = countBefore(Math.min(end, planEnd));
  const runs = followsPrices
    ? withRises({ first, every, count, sum: typed, flow }, { percent: plan.inflation, since: 0 })
    : withRises({ first, every, count, sum: atItsStart, flow }, { percent: flow.rise, since: first });
  return { flow, runs, isCutShort: first === planEnd || count < countBefore(end) };
}

/** Everything that a plan pays in and out, each with its time. */
export function paymentsOf(plan: Plan): Payments {
  const spans = spansOf(plan);
  const { end } = at(spans, spans.length - 1);
  return {
    stages: plan.stages.map((stage, index) => stagePaymentsOf(stage, at(spans, index), plan)),
    flows: plan.flows.map((flow) => flowPaymentsOf(flow, plan, spans)),
    end,
    target: plan.target && Sum.of(plan.target).raised(plan.inflation, plan.isTargetToday ? end : 0),
  };
}
