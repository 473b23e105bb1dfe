import { Decimal, ZERO } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import type { Task } from '#lib/task.ts';
import { type Growth, growthOf } from './growth.ts';
import { canLoseAll, type Run } from './payments.ts';
import { HALF_A_CENT } from './plan.ts';
import { beatsOf, endOf, type Schedule, type Step, type Transfer } from './schedule.ts';
import { periodOf } from './time.ts';

/** How an account stands, unrounded. The totals run from the plan's start. */
export interface Standing {
  readonly balance: Decimal;
  readonly paidIn: Decimal;
  readonly withdrawn: Decimal;
}

/** A time at which the account was left with nothing. */
export interface Emptying {
  readonly step: Step;
  readonly time: number;
  /** What was due then and could not be paid. It is zero if the money was just enough. */
  readonly unpaid: Decimal;
  /** The payments that fell then. */
  readonly runs: readonly Run[];
}

/** What comes of following a schedule in decimals. */
export interface ExactWalk {
  /** After each step. */
  readonly standings: readonly Standing[];
  readonly emptyings: readonly Emptying[];
  /** The least balance after money went out, while the account was free to go below zero. */
  readonly lowest: Decimal;
}

/** What a transfer pays in and takes out, and the difference. */
interface Sums {
  readonly paidIn: Decimal;
  readonly withdrawn: Decimal;
  readonly net: Decimal;
}

const NO_SUMS: Sums = { paidIn: ZERO, withdrawn: ZERO, net: ZERO };
const UNBOUNDED = new Decimal(Number.POSITIVE_INFINITY);

/** A figure that was solved to leave nothing may leave this much. */
const SOLVER_NOISE = 1e-6;

/** About a millisecond of work. */
const BEATS_A_SLICE = 60;

function sumsOf({ runs }: Transfer, isIncluded: (run: Run) => boolean): Sums {
  if (runs.length === 0) return NO_SUMS;
  let paidIn = ZERO;
  let withdrawn = ZERO;
  for (const { sum } of runs.filter(isIncluded)) {
    if (sum.exact.isNegative()) withdrawn = withdrawn.minus(sum.exact);
    else paidIn = paidIn.plus(sum.exact);
  }
  return { paidIn, withdrawn, net: paidIn.minus(withdrawn) };
}

const goesOut = ({ net }: Sums): boolean => net.isNegative() && !net.isZero();

/** An account that is taken through a schedule. It stops at zero, unless it has been set free. */
class Account {
  balance = ZERO;
  paidIn = ZERO;
  withdrawn = ZERO;
  lowest = UNBOUNDED;
  isFree = false;
  readonly emptyings: Emptying[] = [];
  /** The part of the balance that is simple interest, and so earns none. */
  #idle = ZERO;

  /** Makes all the beats of a step at once, unless interest is simple or the money runs out on the way. */
  leap({ gap, count }: Step, growth: Growth, before: Sums, after: Sums): boolean {
    if (growth.interestOver) return false;
    const firstGrown = this.balance.plus(before.net).times(growth.factorOver(gap));
    const firstChange = firstGrown.plus(after.net).minus(this.balance);
    // When withdrawals take exactly the interest, a century of growth must not magnify the last digit.
    const isSteady = firstChange.e < this.balance.e - 45;
    const change = count === 1 ? firstChange : firstChange.times(growth.annuityOf(gap, count));
    const balance = isSteady ? this.balance : this.balance.plus(change);
    // The balance moves one way from beat to beat, so it is lowest in the first or in the last.
    let lowest = goesOut(after) ? balance : UNBOUNDED;
    if (goesOut(before)) lowest = Decimal.min(lowest, firstGrown, balance.minus(after.net));
    if (!this.isFree && lowest.lt(HALF_A_CENT)) return false;

    this.balance = balance;
    this.#idle = ZERO;
    this.#noteLow(lowest);
    this.#count(before, count);
    this.#count(after, count);
    return true;
  }

  /** Makes one beat. */
  beat(step: Step, growth: Growth, before: Sums, after: Sums): void {
    this.#pay(step, step.start, step.before, before);
    this.#grow(growth, step.gap);
    if (goesOut(before)) this.#noteLow(this.balance);
    this.#pay(step, endOf(step), step.after, after);
    if (goesOut(after)) this.#noteLow(this.balance);
    if (goesOut(before) || goesOut(after)) this.closeIfSpent(step);
  }

  /** Counts less than half a cent as nothing, and says whether that is all there was. */
  closeIfSpent(step: Step): boolean {
    const isSpent = !this.isFree && this.balance.lt(HALF_A_CENT);
    // What a stage's payment leaves at the start of a period lasts to that period's end.
    const period = step.before.runs.find(({ flow }) => !flow)?.every ?? 0;
    if (isSpent) this.#empty({ step, time: step.start + Math.max(step.gap, period), unpaid: ZERO, runs: [] });
    return isSpent;
  }

  #pay(step: Step, time: number, { runs }: Transfer, sums: Sums): void {
    if (runs.length === 0) return;
    this.#count(sums, 1);
    this.balance = this.balance.plus(sums.net);
    if (!goesOut(sums)) return;
    // A withdrawal comes out of simple interest first.
    if (this.#idle.gt(0)) this.#idle = Decimal.max(this.#idle.plus(sums.net), ZERO);
    if (this.isFree || this.balance.gt(SOLVER_NOISE)) return;
    const unpaid = Decimal.max(this.balance, sums.net).negated();
    this.withdrawn = this.withdrawn.minus(unpaid);
    this.#empty({ step, time, unpaid, runs });
  }

  #grow({ factorOver, interestOver }: Growth, gap: number): void {
    if (interestOver) {
      const earned = this.balance.minus(this.#idle).times(interestOver(gap));
      this.balance = this.balance.plus(earned);
      this.#idle = this.#idle.plus(earned).times(factorOver(gap));
    } else this.#idle = ZERO;
    this.balance = this.balance.times(factorOver(gap));
  }

  #empty(emptying: Emptying): void {
    this.balance = ZERO;
    this.#idle = ZERO;
    this.emptyings.push(emptying);
  }

  #noteLow(balance: Decimal): void {
    if (this.isFree && balance.lt(this.lowest)) this.lowest = balance;
  }

  // A trial has no use for the totals.
  #count({ paidIn, withdrawn }: Sums, times: number): void {
    if (this.isFree) return;
    if (!paidIn.isZero()) this.paidIn = this.paidIn.plus(paidIn.times(times));
    if (!withdrawn.isZero()) this.withdrawn = this.withdrawn.plus(withdrawn.times(times));
  }
}

/** Whether a beat ends a period in which losses may have taken everything. */
function endsLosingPeriod({ plan, stages }: Schedule, beat: Step): boolean {
  const stage = at(plan.stages, beat.stage);
  if (!canLoseAll(stage) || beat.gap === 0) return false;
  const { start, end } = at(stages, beat.stage);
  return endOf(beat) === end || (endOf(beat) - start) % periodOf(stage.depositEvery) === 0;
}

/** Follows a schedule in decimals. From the step at `freeFrom` on, the balance may go below zero, as a solver needs. */
export function* walkExactly(schedule: Schedule, freeFrom = Number.POSITIVE_INFINITY): Task<ExactWalk> {
  const { plan, steps } = schedule;
  const growths = plan.stages.map((stage) => growthOf(stage, plan));
  const account = new Account();
  const standings: Standing[] = [];
  // Once losses have taken everything, that stage makes no more deposits.
  let lostStage: number | undefined;
  let work = 0;

  for (const [index, step] of steps.entries()) {
    account.isFree = index >= freeFrom;
    const growth = at(growths, step.stage);
    const isMade = ({ flow, sum }: Run): boolean => step.stage !== lostStage || !!flow || sum.quick < 0;
    let before = sumsOf(step.before, isMade);
    let after = sumsOf(step.after, isMade);
    const beats = account.leap(step, growth, before, after) ? [] : beatsOf(step);
    for (const beat of beats) {
      const hadMoney = !account.balance.isZero() || before.net.gt(0);
      account.beat(beat, growth, before, after);
      if (!hadMoney || !endsLosingPeriod(schedule, beat) || !account.closeIfSpent(beat)) continue;
      lostStage = step.stage;
      before = sumsOf(step.before, isMade);
      after = sumsOf(step.after, isMade);
    }
    const { balance, paidIn, withdrawn } = account;
    standings.push({ balance, paidIn, withdrawn });
    work += 1 + beats.length;
    if (work < BEATS_A_SLICE) continue;
    work = 0;
    yield 0;
  }
  return { standings, emptyings: account.emptyings, lowest: account.lowest };
}
