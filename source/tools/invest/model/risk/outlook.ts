import { Decimal, ZERO } from '#lib/decimal.ts';
import { at, clamp } from '#lib/list.ts';
import type { Task } from '#lib/task.ts';
import type { Plan } from '../engine/plan.ts';
import { type Projection, unpaidIn } from '../engine/projection.ts';
import type { Step } from '../engine/schedule.ts';
import { YEAR } from '../engine/time.ts';
import { FIRST_YEAR, periodsFor } from './history.ts';
import { hasLasted, hasReached, livesIn, type Markets } from './markets.ts';
import { futuresFor } from './swings.ts';

/**
 * How far apart the balances are at some time: from the 10th percentile to the 90th among futures, and from the worst
 * to the best in history. One that has run out counts as its latest shortfall, below zero, so that a line to it
 * crosses zero about when the money ran out.
 */
export interface Range {
  readonly years: number;
  readonly low: number;
  readonly middle: number;
  readonly high: number;
}

/** What came of a plan in each period of history. */
export interface PastRecord {
  readonly periods: number;
  /** The starting years of the periods that missed a payment or the target, in rising order. */
  readonly failedStarts: readonly number[];
}

/** What a plan comes to in all of its markets. It is an estimate, in floating point. */
export interface Outlook {
  readonly final: Record<'p10' | 'p50' | 'p90', Decimal>;
  /** At the start and then about once a year. The last is at the plan's end. */
  readonly band: readonly Range[];
  /** The share of markets in which every payment is made in full. */
  readonly chanceOfLasting: number;
  readonly chanceOfTarget: number | undefined;
  /** The share in which every payment is made and any target is reached. */
  readonly chanceOfSuccess: number;
  readonly past: PastRecord | undefined;
}

/** The markets that a plan with risk is tried in. */
export function* marketsFor(plan: Plan): Task<Markets> {
  return plan.history ? periodsFor(plan, plan.history) : yield* futuresFor(plan, plan.volatility ?? ZERO);
}

function percentileOf(sorted: Float64Array, share: number): number {
  const place = clamp(sorted.length * share - 0.5, 0, sorted.length - 1);
  const below = at(sorted, Math.floor(place));
  return below + (at(sorted, Math.ceil(place)) - below) * (place % 1);
}

// With swings of 0 the exact answer is at hand, and floating point could miss a target by its last digit.
function certainOutlook({ plan: { target }, stages, end }: Projection): Outlook {
  const lasts = unpaidIn(stages).isZero();
  const reaches = end.balance.gte(target ?? 0);
  const balance = end.balance.toNumber();
  return {
    final: { p10: end.balance, p50: end.balance, p90: end.balance },
    band: [{ years: end.years.toNumber(), low: balance, middle: balance, high: balance }],
    chanceOfLasting: Number(lasts),
    chanceOfTarget: target && Number(target.isZero() ? lasts : reaches),
    chanceOfSuccess: Number(lasts && reaches),
    past: undefined,
  };
}

/** Lives through a plan in each of its markets. */
export function* outlookOf(projection: Projection): Task<Outlook> {
  const { plan } = projection;
  if (plan.volatility?.isZero()) return certainOutlook(projection);
  const markets = yield* marketsFor(plan);
  const lives = livesIn(plan, markets);
  const { count, schedule } = lives;
  const stops = markets.stops.length > 0 ? markets.stops : [0];
  const balancesAtStops = stops.map(() => new Float64Array(count));
  const failures: number[] = [];
  let lasted = 0;
  let reached = 0;
  let market = 0;

  function record(
    { stretch, start, gap }: Step,
    balance: number,
    unpaidBefore: number,
    unpaidAfter: number,
  ): void {
    // The sum that opens a stage shows at the next stop, unless the plan ends with it.
    if (gap === 0 && start < schedule.end) return;
    const balances = at(balancesAtStops, stretch);
    const shortfall = Math.min(0, balances[market] ?? 0) - unpaidBefore - unpaidAfter;
    balances[market] = balance > 0 ? balance : shortfall;
  }

  for (; market < count; market++) {
    const life = lives.live(market, record);
    lasted += Number(hasLasted(life));
    reached += Number(hasReached(life, schedule));
    if (!hasLasted(life) || !hasReached(life, schedule)) failures.push(market);
    if (market % lives.perSlice === 0) yield market / count;
  }

  const opening = at(projection.stages, 0).opening.balance.toNumber();
  const band: Range[] = [{ years: 0, low: opening, middle: opening, high: opening }];
  const edge = plan.history ? 0 : 0.1;
  for (const [index, balances] of balancesAtStops.entries()) {
    balances.sort();
    band.push({
      years: at(stops, index) / YEAR,
      low: percentileOf(balances, edge),
      middle: percentileOf(balances, 0.5),
      high: percentileOf(balances, 1 - edge),
    });
    yield 1;
  }

  const finalAt = (share: number): Decimal =>
    Decimal.max(percentileOf(at(balancesAtStops, stops.length - 1), share), 0);
  return {
    final: { p10: finalAt(0.1), p50: finalAt(0.5), p90: finalAt(0.9) },
    band,
    chanceOfLasting: lasted / count,
    chanceOfTarget: plan.target && (plan.target.isZero() ? lasted : reached) / count,
    chanceOfSuccess: (count - failures.length) / count,
    past: plan.history && { periods: count, failedStarts: failures.map((period) => FIRST_YEAR + period) },
  };
}
