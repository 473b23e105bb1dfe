import type { Task } from '#lib/task.ts';
import { HALF_A_CENT, type Plan } from '../engine/plan.ts';
import { type QuickOptions, type QuickWalk, walkQuickly } from '../engine/quick-walk.ts';
import { type Schedule, scheduleOf } from '../engine/schedule.ts';

/** The markets that a plan may meet: modelled futures, or the periods of history. */
export interface Markets {
  readonly count: number;
  /** The end of each stretch of time in which a market's growth stays the same, in ticks. */
  readonly stops: readonly number[];
  /** Writes the logarithm of a year's growth, after charges, in each stretch of one market. */
  fill(market: number, logGrowths: Float64Array): void;
}

/** A plan that is ready to be lived through in any of its markets. */
export interface Lives {
  readonly count: number;
  readonly schedule: Schedule;
  live(market: number, afterStep?: QuickOptions['afterStep']): QuickWalk;
  /** How many lives take about a millisecond. */
  readonly perSlice: number;
}

const BEATS_A_SLICE = 50_000;

/** Readies a plan for some markets. */
export function livesIn(plan: Plan, { count, stops, fill }: Markets): Lives {
  const schedule = scheduleOf(plan, stops);
  const market = new Float64Array(stops.length);
  const beats = schedule.steps.reduce((total, step) => total + step.count + 10, 0);
  return {
    count,
    schedule,
    perSlice: Math.ceil(BEATS_A_SLICE / beats),
    live(index, afterStep) {
      fill(index, market);
      return walkQuickly(schedule, { market, afterStep });
    },
  };
}

/** Whether a life made every payment. */
export function hasLasted({ unpaid }: QuickWalk): boolean {
  return unpaid <= HALF_A_CENT;
}

/** Whether a life ended on its plan's target or above, if there is one. */
export function hasReached({ balance }: QuickWalk, { target }: Schedule): boolean {
  return balance >= (target?.quick ?? 0) - HALF_A_CENT;
}

/** The markets, among some, in which a plan misses a payment or its target. It stops once it has found `most`. */
export function* failuresAmong(
  lives: Lives,
  markets: readonly number[],
  most = markets.length,
): Task<number[]> {
  const failures: number[] = [];
  for (const [done, market] of markets.entries()) {
    const life = lives.live(market);
    if (!hasLasted(life) || !hasReached(life, lives.schedule)) failures.push(market);
    if (failures.length >= most) break;
    if (done % lives.perSlice === 0) yield done / markets.length;
  }
  return failures;
}
