import { Decimal } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import type { Task } from '#lib/task.ts';
import { riseFactorOf, risesOf, yearEnds } from './curve.ts';
import { annualGrowth, leftAfter } from './growth.ts';
import { HALF_A_CENT, PAYMENTS_A_YEAR, type Plan, type Stage } from './plan.ts';
import { type Projection, unpaidIn } from './projection.ts';

const density = (z: number): number => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);

// The area under the bell curve from 0 to z is its height at z, times z + z³/3 + z⁵/15 + ...
function areaOverHeight(z: number): number {
  let total = 0;
  for (let term = z, odd = 3; term > 1e-13; odd += 2) {
    total += term;
    term *= (z * z) / odd;
  }
  return total;
}

/** The middles of an even number of equally likely slices of the standard normal distribution, in rising order. */
export function normalQuantiles(count: number): Float64Array {
  const quantiles = new Float64Array(count);
  const half = count / 2;
  let z = 0;
  for (let slice = 0; slice < half; slice++) {
    // Newton's method, from the slice before.
    for (let step = 1; Math.abs(step) > 1e-6; z += step)
      step = (slice + 0.5) / count / density(z) - areaOverHeight(z);
    quantiles[half + slice] = z;
    quantiles[half - 1 - slice] = -z;
  }
  return quantiles;
}

/** Draws from a list at random, in the same order on every run. It is a 32-bit xorshift generator. */
function samplerOf(values: Float64Array): () => number {
  let state = 0x2545f491;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return at(values, Math.floor(((state >>> 0) / 2 ** 32) * values.length));
  };
}

/** How many futures are lived through. */
export const LIVES = 10_000;

/**
 * The 10th, 50th and 90th percentiles of the balance at some time. A future that has run out counts as its
 * latest shortfall, below zero, so that a line to it crosses zero about when the money ran out.
 */
export interface Percentiles {
  readonly years: number;
  readonly p10: number;
  readonly p50: number;
  readonly p90: number;
}

/** What a plan comes to when the market swings. It is an estimate, in floating point. */
export interface Outlook {
  readonly final: Record<'p10' | 'p50' | 'p90', Decimal>;
  /** At each stage's start and the end of each of its years, in order. It is empty when nothing swings. */
  readonly band: readonly Percentiles[];
  /** The share of futures in which every withdrawal is paid in full. */
  readonly chanceOfLasting: number;
  readonly chanceOfTarget: number | undefined;
}

/** One year of a stage, or its last part of one, which has one rate of growth in each future. */
interface Year {
  readonly length: number;
  readonly periodsAYear: number;
  readonly isPaidAtStart: boolean;
  /** The logarithm of a year's growth at the typed rate. */
  readonly logGrowth: number;
  /** Its runs of equal payments. A rise may fall within it. */
  readonly runs: readonly { readonly periods: number; readonly payment: number }[];
}

// Growth is capped here so that no balance overflows. Anything near it is far too large to print.
const CEILING = 1e100;

// Before the loop is compiled, this many futures take a millisecond or two a year.
const BATCH = 1000;

let quantiles: Float64Array | undefined;

function yearsOfStage(plan: Plan, stage: Stage, start: number): Year[] {
  const periodsAYear = PAYMENTS_A_YEAR[stage.depositEvery];
  const rises = risesOf(stage, start);
  const factor = riseFactorOf(stage, plan).toNumber();
  const logGrowth = Math.log(annualGrowth(stage).toNumber());
  const paymentUpTo = (periods: Decimal): number =>
    stage.deposit.toNumber() * factor ** rises.by(periods.toNumber());

  return (stage.years.isZero() ? [] : yearEnds(stage)).map((end, year) => {
    const from = new Decimal(year * periodsAYear);
    const cuts = [from, Decimal.min(from.plus(rises.firstRun), end.floor()), end.floor(), end];
    const runs = cuts.slice(1).flatMap((cut, run) => {
      const periods = cut.minus(at(cuts, run)).toNumber();
      return periods > 0 ? [{ periods, payment: paymentUpTo(cut) }] : [];
    });
    const length = end.minus(from).toNumber() / periodsAYear;
    return { length, periodsAYear, isPaidAtStart: stage.timing === 'start', logGrowth, runs };
  });
}

/** All of the futures, moved on together a year at a time. */
class Futures {
  readonly balances = new Float64Array(LIVES);
  readonly hasRunOut = new Uint8Array(LIVES);

  /** The total of the standard normal swings, each scaled by the root of its time, that each future has to come. */
  readonly #luckLeft: Float64Array;
  readonly #draw: () => number;
  readonly #volatility: number;
  readonly #tax: number;
  readonly #logFee: number;
  #yearsLeft: number;

  // The futures' total luck is spread evenly over its distribution, and only its order is left to chance. Each
  // future's years are still independent and normal, and the percentiles of one sum have no sampling error.
  constructor({ plan, end }: Projection, volatility: Decimal) {
    quantiles ??= normalQuantiles(LIVES);
    this.#yearsLeft = end.years.toNumber();
    this.#luckLeft = quantiles.map((z) => z * Math.sqrt(this.#yearsLeft));
    this.#draw = samplerOf(quantiles);
    this.#volatility = volatility.toNumber() / 100;
    this.#tax = plan.tax.toNumber() / 100;
    this.#logFee = Math.log(leftAfter(plan.fee).toNumber());
  }

  pay(sum: number): void {
    for (let life = 0; life < LIVES; life++) this.#settle(life, this.#balanceOf(life) + sum);
  }

  /** Lives through a year, and pauses after each batch of futures. */
  *live(year: Year): Generator<void> {
    // A Brownian bridge: each year takes its share of the luck that is left, and swings around that share.
    const share = year.length < this.#yearsLeft ? year.length / this.#yearsLeft : 1;
    this.#yearsLeft -= year.length;
    for (let first = 0; first < LIVES; first += BATCH) yield this.#liveBatch(year, share, first);
  }

  #liveBatch(year: Year, share: number, first: number): void {
    const { length, periodsAYear, isPaidAtStart, logGrowth, runs } = year;
    const swing = Math.sqrt(length * (1 - share));
    for (let life = first; life < first + BATCH; life++) {
      const luckLeft = this.#luckLeft[life] ?? 0;
      const luck = luckLeft * share + swing * this.#draw();
      this.#luckLeft[life] = luckLeft - luck;
      const logFactor = this.#afterCharges(logGrowth + (this.#volatility * luck) / length) / periodsAYear;
      const periodRate = isPaidAtStart ? -Math.expm1(-logFactor) : Math.expm1(logFactor);
      let balance = this.#balanceOf(life);
      for (const { periods, payment } of runs) {
        const gain = Math.expm1(logFactor * periods);
        const paymentsWorth = payment * (periodRate === 0 ? periods : gain / periodRate);
        balance = Math.min(balance * (balance > 0 ? 1 + gain : 1) + paymentsWorth, CEILING);
      }
      this.#settle(life, balance);
    }
  }

  percentiles(years: number): Percentiles {
    const sorted = this.balances.toSorted();
    const below = (count: number): number => (at(sorted, count - 1) + at(sorted, count)) / 2;
    return { years, p10: below(LIVES * 0.1), p50: below(LIVES * 0.5), p90: below(LIVES * 0.9) };
  }

  // This is 1 + (g - 1)(1 - tax) and then the fee, in logarithms.
  #afterCharges(logGrowth: number): number {
    const isTaxed = this.#tax > 0 && logGrowth > 0;
    const logKept = isTaxed ? Math.log(1 - this.#tax + this.#tax * Math.exp(-logGrowth)) : 0;
    return (isTaxed ? Math.max(0, logGrowth + logKept) : logGrowth) + this.#logFee;
  }

  #balanceOf(life: number): number {
    return Math.max(0, this.balances[life] ?? 0);
  }

  #settle(life: number, balance: number): void {
    if (balance < -HALF_A_CENT) this.hasRunOut[life] = 1;
    this.balances[life] = Math.max(balance, -CEILING);
  }
}

function certainOutlook({ plan: { target }, stages, end }: Projection): Outlook {
  const lasts = unpaidIn(stages).isZero();
  return {
    final: { p10: end.balance, p50: end.balance, p90: end.balance },
    band: [],
    chanceOfLasting: Number(lasts),
    chanceOfTarget: target && Number(target.isZero() ? lasts : end.balance.gte(target)),
  };
}

/** Lives through a plan 10,000 times, with each year's growth multiplied by e^(volatility × Z). */
export function* outlookOf(projection: Projection): Task<Outlook> {
  const { volatility, target } = projection.plan;
  if (!volatility || volatility.isZero()) return certainOutlook(projection);
  const { plan, stages, end } = projection;
  const futures = new Futures(projection, volatility);
  const band: Percentiles[] = [];
  for (const [index, { opening }] of stages.entries()) {
    let years = opening.years.toNumber();
    const progress = (): number => years / Math.max(1, end.years.toNumber());
    yield progress();
    futures.pay(at(plan.stages, index).amount.toNumber());
    yield progress();
    band.push(futures.percentiles(years));
    for (const year of yearsOfStage(plan, at(plan.stages, index), years)) {
      yield progress();
      for (const _ of futures.live(year)) yield progress();
      years += year.length;
      band.push(futures.percentiles(years));
    }
  }

  const { p10, p50, p90 } = at(band, band.length - 1);
  const chanceOfLasting = futures.hasRunOut.filter((hasRunOut) => hasRunOut === 0).length / LIVES;
  const chanceOf = (least: number): number =>
    futures.balances.filter((balance) => balance >= least - HALF_A_CENT).length / LIVES;
  return {
    final: { p10: Decimal.max(p10, 0), p50: Decimal.max(p50, 0), p90: Decimal.max(p90, 0) },
    band,
    chanceOfLasting,
    chanceOfTarget: target && (target.isZero() ? chanceOfLasting : chanceOf(target.toNumber())),
  };
}
