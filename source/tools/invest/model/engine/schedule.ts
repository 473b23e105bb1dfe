import { range } from '#lib/list.ts';
import { type QuickGrowth, quickGrowthOf } from './growth.ts';
import { type Payments, paymentsOf, type Run, type StagePayments } from './payments.ts';
import type { Plan } from './plan.ts';
import { YEAR } from './time.ts';

/** Payments that fall at one instant, and so are netted. */
export interface Transfer {
  readonly runs: readonly Run[];
  /** Their total, in floating point. */
  readonly net: number;
}

/** A beat is: pay `before`, grow for `gap` ticks, and pay `after`. A step is `count` equal beats in a row. */
export interface Step {
  readonly start: number;
  readonly gap: number;
  readonly count: number;
  readonly before: Transfer;
  readonly after: Transfer;
  /** The index of its stage. Each stage opens with a step that takes no time, and pays in its amount. */
  readonly stage: number;
  /** How many of the schedule's stops it comes after. */
  readonly stretch: number;
  /** Whether it has the payment of a part period. */
  readonly hasPart: boolean;
}

/** Every payment of a plan in order, with the growth between them. Both walks follow this, and know nothing else. */
export interface Schedule extends Payments {
  readonly plan: Plan;
  /** None of them crosses the end of a year of the plan. */
  readonly steps: readonly Step[];
  /** For each stage. */
  readonly growths: readonly QuickGrowth[];
}

const NEVER = Number.POSITIVE_INFINITY;
const NOTHING: Transfer = { runs: [], net: 0 };

/** The payments of one source that are still to be scheduled. */
class Queue {
  /** The run that the next payment is in, its time, and how many payments that run has left. */
  run: Run | undefined;
  next = NEVER;
  left = 0;
  readonly #runs: readonly Run[];
  #index = -1;

  constructor(runs: readonly Run[]) {
    this.#runs = runs;
    this.take(0);
  }

  get every(): number {
    return this.run?.every ?? 0;
  }

  take(count: number): void {
    this.left -= count;
    this.next += count * this.every;
    if (this.left > 0) return;
    this.run = this.#runs[++this.#index];
    this.next = this.run?.first ?? NEVER;
    this.left = this.run?.count ?? 0;
  }
}

/** Takes some payments from each of some queues, and gives what one round of them transfers. */
function takeFrom(queues: readonly Queue[], count: number, others: Run[] = []): Transfer {
  const runs = others;
  for (const queue of queues) {
    if (queue.run) runs.push(queue.run);
    queue.take(count);
  }
  return runs.length === 0 ? NOTHING : { runs, net: runs.reduce((net, { sum }) => net + sum.quick, 0) };
}

function instant(start: number, before: Transfer, stage: number, stretch: number): Step {
  return { start, gap: 0, count: 1, before, after: NOTHING, stage, stretch, hasPart: false };
}

// A sum that a stage takes out must be there before its first deposit, but an income of the same instant may cover it.
function openingOf({ start, amount }: StagePayments, flows: readonly Queue[]): Transfer {
  const isIncomeDue = ({ next, run }: Queue): boolean => next === start && run?.flow?.kind === 'income';
  const covering = amount.quick < 0 ? flows.filter(isIncomeDue) : [];
  return takeFrom(covering, 1, [{ first: start, every: 0, count: 1, sum: amount, flow: undefined }]);
}

/**
 * Takes the longest step from `now` that ends by `limit`. `opening` are the queues that pay before a beat, and
 * `closing` is the one that pays after it.
 */
function takeStep(
  now: number,
  limit: number,
  opening: readonly Queue[],
  closing: Queue,
): Pick<Step, 'gap' | 'count' | 'before' | 'after'> {
  const due: Queue[] = [];
  let interruption = limit;
  for (const queue of opening) {
    if (queue.next === now) due.push(queue);
    else interruption = Math.min(interruption, queue.next);
  }
  let gap = Math.min(interruption, closing.next) - now;
  for (const { every } of due) gap = Math.min(gap, every || gap);

  const closes = closing.next === now + gap;
  // A closing payment that is not part of every beat must not fall at the end of the last.
  if (!closes) interruption = Math.min(interruption, closing.next - 1);
  let count = Math.floor((interruption - now) / gap);
  for (const { every, left } of due) count = Math.min(count, every === gap ? left : 1);
  if (closes) count = Math.min(count, closing.every === gap ? closing.left : 1);
  return { gap, count, before: takeFrom(due, count), after: closes ? takeFrom([closing], count) : NOTHING };
}

const isPart = ({ sumAt }: Run): boolean => sumAt !== undefined;

/** The schedule of a plan. A step also ends at each of the `stops`, which are times in rising order. */
export function scheduleOf(plan: Plan, stops: readonly number[] = []): Schedule {
  const payments = paymentsOf(plan);
  const flows = payments.flows.map(({ runs }) => new Queue(runs));
  const steps: Step[] = [];
  let stretch = 0;

  for (const [stage, own] of payments.stages.entries()) {
    const opening = own.isAtEnd ? flows : [new Queue(own.runs), ...flows];
    const closing = new Queue(own.isAtEnd ? own.runs : []);
    steps.push(instant(own.start, openingOf(own, flows), stage, stretch));
    for (let now = own.start; now < own.end; ) {
      while ((stops[stretch] ?? NEVER) <= now) stretch++;
      const yearEnd = (Math.floor(now / YEAR) + 1) * YEAR;
      const limit = Math.min(own.end, yearEnd, stops[stretch] ?? NEVER);
      const { gap, count, before, after } = takeStep(now, limit, opening, closing);
      const hasPart = before.runs.some(isPart) || after.runs.some(isPart);
      steps.push({ start: now, gap, count, before, after, stage, stretch, hasPart });
      now += gap * count;
    }
  }

  const onLastDay = flows.filter(({ next }) => next === payments.end);
  if (onLastDay.length > 0)
    steps.push(instant(payments.end, takeFrom(onLastDay, 1), plan.stages.length - 1, stretch));
  return { ...payments, plan, steps, growths: plan.stages.map((stage) => quickGrowthOf(stage, plan)) };
}

/** When a step ends. */
export function endOf({ start, gap, count }: Step): number {
  return start + gap * count;
}

/** The index of the step that opens a stage. */
export function openingIndexOf({ steps }: Schedule, stage: number): number {
  return steps.findIndex((step) => step.stage === stage);
}

/** A step as its single beats. */
export function beatsOf(step: Step): Step[] {
  return range(step.count).map((beat) => ({ ...step, start: step.start + beat * step.gap, count: 1 }));
}

/**
 * For each of some stops, the index of the step after which the plan stands at that time. That is before whatever
 * opens the next period, except at the plan's end.
 */
export function stepsEndingAt({ steps, end }: Schedule, stops: readonly number[]): number[] {
  const ends = steps.map(endOf);
  let index = 0;
  return stops.map((stop) => {
    if (stop >= end) return steps.length - 1;
    while ((ends[index] ?? NEVER) < stop) index++;
    return index;
  });
}
