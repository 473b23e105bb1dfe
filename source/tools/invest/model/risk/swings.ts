import type { Decimal } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import type { Task } from '#lib/task.ts';
import { chargesOf, logGrowthOf, numberOf } from '../engine/growth.ts';
import { spansOf } from '../engine/payments.ts';
import type { Plan } from '../engine/plan.ts';
import { YEAR } from '../engine/time.ts';
import type { Markets } from './markets.ts';

/** How many futures are modelled. */
export const FUTURES = 10_000;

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

/** Standard normal numbers that are the same on every run. They are made when first needed, and then kept. */
class Luck {
  /** One for each future, spread evenly over the distribution. */
  readonly totals = normalQuantiles(FUTURES);
  /** For each stretch of time, one for each future, drawn at random. */
  readonly draws: Float64Array[] = [];
  #state = 0x2545f491;

  /** Draws for one more stretch, with a 32-bit xorshift generator. */
  drawMore(): void {
    const draws = new Float64Array(FUTURES);
    let state = this.#state;
    for (let future = 0; future < FUTURES; future++) {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      draws[future] = this.totals[Math.floor(((state >>> 0) / 2 ** 32) * FUTURES)] ?? 0;
    }
    this.#state = state;
    this.draws.push(draws);
  }
}

let sharedLuck: Luck | undefined;

/** One year of a stage, or its last part of one. Each future has one rate of growth in it. */
interface Stretch {
  readonly end: number;
  readonly years: number;
  /** The logarithm of a year's growth at the stage's own rate. */
  readonly logGrowth: number;
  /** The share that it takes of the luck that is left, and how far it swings around that share. */
  readonly share: number;
  readonly swing: number;
}

function stretchesOf(plan: Plan): Stretch[] {
  const spans = spansOf(plan);
  const stretches: Stretch[] = [];
  let yearsLeft = at(spans, spans.length - 1).end / YEAR;
  for (const [index, span] of spans.entries()) {
    const logGrowth = logGrowthOf(at(plan.stages, index));
    for (let start = span.start; start < span.end; start += YEAR) {
      const end = Math.min(start + YEAR, span.end);
      const years = (end - start) / YEAR;
      const share = years < yearsLeft ? years / yearsLeft : 1;
      stretches.push({ end, years, logGrowth, share, swing: Math.sqrt(years * (1 - share)) });
      yearsLeft -= years;
    }
  }
  return stretches;
}

/**
 * Futures in which each year's growth is multiplied by e^(volatility × Z), where Z is standard normal.
 *
 * The futures' total luck is spread evenly over its distribution, and a Brownian bridge deals it out to the years. Each
 * future's years are still independent and normal, and the percentiles of one sum have no sampling error.
 */
export function* futuresFor(plan: Plan, volatility: Decimal): Task<Markets> {
  const stretches = stretchesOf(plan);
  sharedLuck ??= new Luck();
  const { totals, draws } = sharedLuck;
  while (draws.length < stretches.length) {
    sharedLuck.drawMore();
    yield 0;
  }
  const afterCharges = chargesOf(plan);
  const size = numberOf(volatility) / 100;
  const totalSwing = Math.sqrt((stretches.at(-1)?.end ?? 0) / YEAR);
  return {
    count: FUTURES,
    stops: stretches.map(({ end }) => end),
    fill(future, logGrowths) {
      let luckLeft = (totals[future] ?? 0) * totalSwing;
      stretches.forEach(({ years, logGrowth, share, swing }, index) => {
        const luck = luckLeft * share + swing * (draws[index]?.[future] ?? 0);
        luckLeft -= luck;
        logGrowths[index] = afterCharges(logGrowth + (size * luck) / years);
      });
    },
  };
}
