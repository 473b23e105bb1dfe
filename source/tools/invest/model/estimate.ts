import { at } from '#lib/list.ts';
import { riseFactorOf, risesOf, snapped } from './curve.ts';
import { isSetByGoal, isWatched, type Puzzle } from './goal.ts';
import { CREDITS_A_YEAR } from './growth.ts';
import { PAYMENTS_A_YEAR, type Plan, type Stage, totalYears } from './plan.ts';

// The arithmetic of a plan in floating point, which is hundreds of times quicker than in decimals. It narrows
// a search, draws the chart, finds the month of an overtaking, and adds up payments in today's money.

/** An account, which is changed in place. `idle` is the part of its balance that is simple interest. */
interface FloatPot {
  balance: number;
  idle: number;
}

/** A stage in floating point. Time is in its payment periods. */
interface FloatStage {
  readonly stage: Stage;
  readonly periodsAYear: number;
  /** The logarithm of what a period multiplies the balance by. Under simple interest, that is the fee alone. */
  readonly logFactor: number;
  readonly factor: number;
  /** The simple interest of a period. */
  readonly simpleRate: number;
  readonly riseFactor: number;
}

function floatStageOf(stage: Stage, plan: Plan, rate = stage.rate.toNumber()): FloatStage {
  const { compounding } = stage;
  const periodsAYear = PAYMENTS_A_YEAR[stage.depositEvery];
  const credits = compounding === 'continuous' ? undefined : CREDITS_A_YEAR[compounding];
  const gross = Math.expm1(credits ? credits * Math.log1p(rate / 100 / credits) : rate / 100);
  const gain = gross > 0 ? gross * (1 - plan.tax.toNumber() / 100) : gross;
  const isSimple = compounding === 'simple';
  const logFactor = (Math.log1p(isSimple ? 0 : gain) + Math.log1p(-plan.fee.toNumber() / 100)) / periodsAYear;
  return {
    stage,
    periodsAYear,
    logFactor,
    factor: Math.exp(logFactor),
    simpleRate: isSimple ? gain / periodsAYear : 0,
    riseFactor: riseFactorOf(stage, plan).toNumber(),
  };
}

function pay(pot: FloatPot, sum: number): void {
  pot.balance += sum;
  if (sum < 0 && pot.idle > 0) pot.idle = Math.max(0, pot.idle + sum);
}

function grow(pot: FloatPot, terms: FloatStage, periods: number): FloatPot {
  const { stage, logFactor, simpleRate } = terms;
  const factor = periods === 1 ? terms.factor : Math.exp(logFactor * periods);
  const earned = (pot.balance - pot.idle) * simpleRate * periods;
  pot.balance = (pot.balance + earned) * factor;
  pot.idle = stage.compounding === 'simple' ? (pot.idle + earned) * factor : 0;
  return pot;
}

/** What payments of one over some periods come to as a single payment, made on the same side of them. */
function lumped({ stage, logFactor }: FloatStage, periods: number): number {
  if (periods === 1 || logFactor === 0 || stage.compounding === 'simple') return periods;
  const towardsPayment = stage.timing === 'start' ? -logFactor : logFactor;
  return Math.expm1(towardsPayment * periods) / Math.expm1(towardsPayment);
}

/** Cuts a stage into steps that each have one payment: its periods, or if `mayJoin`, runs of them between rises. */
function eachStep(
  terms: FloatStage,
  { start, years, deposit, mayJoin }: { start: number; years: number; deposit: number; mayJoin?: boolean },
  step: (periods: number, payment: number) => void,
): void {
  const { stage, periodsAYear, riseFactor } = terms;
  const rises = risesOf(stage, start);
  const end = snapped(years * periodsAYear);
  const whole = Math.floor(end);
  let payment = deposit * riseFactor ** rises.atFirst;
  let nextRise = riseFactor === 1 ? whole : rises.firstRun;
  for (let done = 0; done < whole; ) {
    const periods = mayJoin ? Math.min(nextRise, whole) - done : 1;
    step(periods, payment * lumped(terms, periods));
    done += periods;
    if (done < nextRise) continue;
    nextRise += periodsAYear;
    payment *= riseFactor;
  }
  if (end > whole) step(end - whole, deposit * riseFactor ** rises.by(end) * lumped(terms, end - whole));
}

/** An estimate of a trial's `surplus`, for any value of the unknown. */
export function surplusEstimator(puzzle: Puzzle): (value: number) => number {
  const { plan, unknown, carried } = puzzle;
  const prices = 1 + plan.inflation.toNumber() / 100;
  const target = puzzle.plan.target.toNumber();
  const opening = { balance: carried.pot.balance.toNumber(), idle: carried.pot.idle.toNumber() };
  const firstStart = carried.years.toNumber();
  const stages = [...plan.stages.entries()].slice(puzzle.stage).map(([index, stage]) => ({
    terms: floatStageOf(stage, plan),
    typed: { amount: Number(stage.amount), deposit: Number(stage.deposit), years: Number(stage.years) },
    end: stage.until?.minus(plan.age ?? 0).toNumber(),
    sets: isSetByGoal(puzzle, index) ? unknown : undefined,
    watches: isWatched(puzzle, index),
  }));

  return (value) => {
    const pot = { ...opening };
    let [start, lowest] = [firstStart, Number.POSITIVE_INFINITY];
    const raised = (sum: number, isToday = false): number => (isToday ? sum * prices ** start : sum);
    for (const { typed, end, sets, watches, terms: typedTerms } of stages) {
      const { stage } = typedTerms;
      const terms = sets === 'rate' ? floatStageOf(stage, plan, value) : typedTerms;
      const isDepositToday = stage.isDepositToday && stage.rise !== 'inflation';
      const deposit = sets === 'deposit' ? value : raised(typed.deposit, isDepositToday);
      const years = sets === 'years' ? value : end === undefined ? typed.years : end - start;
      pay(pot, sets === 'amount' ? value : raised(typed.amount, stage.isAmountToday));
      if (watches.opening) lowest = Math.min(lowest, pot.balance);
      const mayJoin = stage.compounding !== 'simple' || deposit === 0;
      eachStep(terms, { start, years, deposit, mayJoin }, (periods, payment) => {
        if (stage.timing === 'start') pay(pot, payment);
        grow(pot, terms, periods);
        if (stage.timing === 'end') pay(pot, payment);
      });
      if (watches.closing) lowest = Math.min(lowest, pot.balance);
      start += years;
    }
    return Math.min(lowest, pot.balance - raised(target, plan.isTargetToday));
  };
}

/** How a plan stands at each of some times. */
export interface Course {
  readonly balance: readonly number[];
  /** The totals so far, with each sum in the money of its own day or in today's. */
  readonly paidIn: readonly number[];
  readonly withdrawn: readonly number[];
}

/** What to divide a sum by to have it in the money wanted, as a function of its time in years. */
export function deflatorOf({ inflation }: Plan, inTodaysMoney: boolean): (years: number) => number {
  const yearly = 1 + inflation.toNumber() / 100;
  return (years) => (inTodaysMoney ? yearly ** years : 1);
}

/** Times that are closer than this many years are the same. */
const INSTANT = 1e-9;

/**
 * Follows a projected plan payment by payment, to some times in years, in rising order. Where two stages meet,
 * it is before the later one's sum. After its end, a plan stays as it ended.
 */
export function courseOf(plan: Plan, times: readonly number[], inTodaysMoney = false): Course {
  const deflator = deflatorOf(plan, inTodaysMoney);
  const end = totalYears(plan.stages).toNumber();
  const [balance, paidIn, withdrawn]: [number[], number[], number[]] = [[], [], []];
  const pot = { balance: 0, idle: 0 };
  let [now, paid, drawn] = [0, 0, 0];

  function payWhatThereIs(due: number): void {
    const sum = Math.max(due, -Math.max(0, pot.balance));
    pay(pot, sum);
    if (sum > 0) paid += sum / deflator(now);
    else drawn -= sum / deflator(now);
  }

  function recordBefore(limit: number, terms: FloatStage): void {
    while ((times[balance.length] ?? limit) < limit) {
      const time = Math.min(end, at(times, balance.length));
      const then = grow({ ...pot }, terms, (time - now) * terms.periodsAYear);
      balance.push(Math.max(0, then.balance) / deflator(time));
      paidIn.push(paid);
      withdrawn.push(drawn);
    }
  }

  for (const [index, stage] of plan.stages.entries()) {
    const terms = floatStageOf(stage, plan);
    const recordNow = (): void => recordBefore(Math.min(now + INSTANT, end - INSTANT), terms);
    payWhatThereIs(stage.amount.toNumber());
    recordNow();
    const span = { start: now, years: stage.years.toNumber(), deposit: stage.deposit.toNumber() };
    eachStep(terms, span, (periods, payment) => {
      if (stage.timing === 'start') payWhatThereIs(payment);
      recordBefore(now + periods / terms.periodsAYear - INSTANT, terms);
      grow(pot, terms, periods);
      now += periods / terms.periodsAYear;
      if (stage.timing === 'end') payWhatThereIs(payment);
      recordNow();
    });
    if (index === plan.stages.length - 1) recordBefore(Number.POSITIVE_INFINITY, terms);
  }
  return { balance, paidIn, withdrawn };
}
