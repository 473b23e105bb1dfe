import { Decimal } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
import type { Area, ChartSpec } from '#ui/chart/spec.ts';
import { throughPoints } from '#ui/chart/trend.tsx';
import { COLOURS } from '#ui/theme.ts';
import { deflatorOf, type History, historyOf, horizonOf } from '../model/history.ts';
import type { Outlook } from '../model/outlook.ts';
import { HALF_A_CENT, PAYMENTS_A_YEAR } from '../model/plan.ts';
import type { Projection } from '../model/projection.ts';
import { unitFor } from '../model/table.ts';

/** What a chart of the balance is drawn from. */
export interface ChartSubject {
  readonly projection: Projection;
  readonly planA: Projection | undefined;
  /** Whether the market swings. The band is drawn once its outlook has been worked out. */
  readonly hasRisk: boolean;
  readonly outlook: Outlook | undefined;
  readonly inTodaysMoney: boolean;
}

type OverTime = (x: number) => number | undefined;

/** Turns values at some times into a function of the place along the chart. */
type Tracer = (years: readonly number[], values: readonly number[]) => OverTime;

// A line between so few months would show money that has not been paid in yet, so each is a bar.
const FEWEST_MONTHS_JOINED = 24;

// Each column shows the balance at its right edge, so a falling one needs this share of the chart before its start.
const OPENING_SHARE = 1 / 24;

// A one-off sum shows only after the time that it comes at.
const JUST_AFTER = 1e-6;

const histories = [false, true].map((inTodaysMoney) =>
  memoize((projection: Projection) => historyOf(projection, inTodaysMoney)),
);

function tracer(unitsAYear: number, isJoined: boolean): Tracer {
  const settled = (x: number): number => Math.round(x * 1e9) / 1e9;
  return (years, values) => {
    const positions = years.map((each) => settled(each * unitsAYear));
    const joined = throughPoints(positions, values);
    const valueAt: OverTime = (x) => {
      if (x === positions.at(-1)) return values.at(-1);
      return isJoined ? joined(x) : values[positions.findIndex((position) => position >= x)];
    };
    // Areas that share an edge ask for it one after another.
    let last = { x: Number.NaN, value: values[0] };
    return (x) => {
      if (x !== last.x) last = { x, value: valueAt(settled(x)) };
      return last.value;
    };
  };
}

function lowerOf(a: OverTime, b: OverTime): (x: number) => number {
  return (x) => Math.max(0, Math.min(a(x) ?? 0, b(x) ?? 0));
}

function excessOf(curve: OverTime, base: (x: number) => number): Pick<Area, 'low' | 'high'> {
  return { low: base, high: (x) => Math.max(base(x), curve(x) ?? 0) };
}

// The balance is what was paid in with the interest on top. Where it is less than that, the gap is a loss.
function partsOf(history: History, trace: Tracer, hasWithdrawals: boolean, inTodaysMoney: boolean): Area[] {
  const [balance, paidIn] = [trace(history.years, history.balance), trace(history.years, history.netPaidIn)];
  const gains = history.balance.map((value, index) => value - Math.max(0, at(history.netPaidIn, index)));
  const kept = lowerOf(balance, paidIn);
  const interest = { label: 'Interest', colour: COLOURS.green, ...excessOf(balance, kept) };
  const lost = {
    label: inTodaysMoney ? 'Value lost' : 'Lost',
    colour: COLOURS.red,
    ...excessOf(paidIn, kept),
  };
  return [
    { label: hasWithdrawals ? 'Paid in less drawn' : 'Paid in', colour: COLOURS.blue, high: kept },
    ...(gains.some((gain) => gain > HALF_A_CENT) ? [interest] : []),
    ...(gains.some((gain) => gain < -HALF_A_CENT) ? [lost] : []),
  ];
}

// A plan that has ended has no balance to compare, so what the other does after that stands apart.
function overlapOf(a: History, b: History, trace: Tracer, unitsAYear: number): Area[] {
  const [inA, inB] = [trace(a.years, a.balance), trace(b.years, b.balance)];
  const both = lowerOf(inA, inB);
  const lead = (own: OverTime, other: OverTime): Pick<Area, 'low' | 'high'> =>
    excessOf((x) => (other(x) === undefined ? undefined : own(x)), both);
  const alone =
    (own: OverTime, other: OverTime): OverTime =>
    (x) =>
      other(x) === undefined ? own(x) : undefined;
  const places = [...a.years, ...b.years].map((years) => years * unitsAYear);
  const others: Area[] = [
    { label: 'A has more', colour: COLOURS.amber, ...lead(inA, inB) },
    { label: 'B has more', colour: COLOURS.blue, ...lead(inB, inA) },
    { label: 'A after B ends', colour: COLOURS.violet, high: alone(inA, inB) },
    { label: 'B after A ends', colour: COLOURS.violet, high: alone(inB, inA) },
  ];
  const isSeen = ({ low, high }: Area): boolean =>
    [...places, ...places.map((x) => x + JUST_AFTER)].some(
      (x) => (high(x) ?? 0) - (low?.(x) ?? 0) > HALF_A_CENT,
    );
  return [{ label: 'Both', colour: COLOURS.grey, high: both }, ...others.filter(isSeen)];
}

function bandOf({ band }: Outlook, deflator: (years: number) => number, trace: Tracer): Area[] {
  const years = band.map((point) => point.years);
  const edge = (name: 'p10' | 'p50' | 'p90'): OverTime =>
    trace(
      years,
      band.map((point) => point[name] / deflator(point.years)),
    );
  return [
    { label: '10th to 50th', colour: COLOURS.violet, low: edge('p10'), high: edge('p50') },
    { label: '50th to 90th percentile', colour: COLOURS.blue, low: edge('p50'), high: edge('p90') },
  ];
}

/** The balance over time: in its parts, beside plan A, or as the band of its futures. */
export function chartOf({ projection, planA, hasRisk, outlook, inTodaysMoney }: ChartSubject): ChartSpec {
  const plans = planA ? [planA, projection] : [projection];
  // Some futures outlast the plain plan, so their band keeps the whole term.
  const horizon = Decimal.max(...plans.map((each) => (hasRisk ? each.end.years : horizonOf(each))));
  const unitsAYear = PAYMENTS_A_YEAR[unitFor(horizon)];
  const trace = tracer(unitsAYear, horizon.times(12).gte(FEWEST_MONTHS_JOINED));
  const historyFor = at(histories, Number(inTodaysMoney));
  const balanceOf = (each: Projection): OverTime => trace(historyFor(each).years, historyFor(each).balance);

  function series(): Pick<ChartSpec, 'areas' | 'curves'> {
    if (!hasRisk && planA)
      return { areas: overlapOf(historyFor(planA), historyFor(projection), trace, unitsAYear) };
    if (!hasRisk)
      return { areas: partsOf(historyFor(projection), trace, projection.end.withdrawn.gt(0), inTodaysMoney) };
    const curves = planA ? [{ label: 'A, with no swings', colour: COLOURS.amber, at: balanceOf(planA) }] : [];
    if (!outlook)
      return {
        curves: [...curves, { label: 'With no swings', colour: COLOURS.blue, at: balanceOf(projection) }],
      };
    return {
      curves,
      areas: bandOf(outlook, deflatorOf(projection, inTodaysMoney), tracer(unitsAYear, true)),
    };
  }

  const placeOf = (years: Decimal): number => years.times(unitsAYear).toNumber();
  const to = placeOf(horizon);
  const fallsAtFirst = plans.map(historyFor).some(({ balance }) => {
    const opening = at(balance, 0);
    return (balance.find((value) => value !== opening) ?? opening) < opening;
  });
  return {
    from: fallsAtFirst ? -to * OPENING_SHARE : 0,
    to,
    axis: unitsAYear === 1 ? 'Year' : 'Month',
    marks: projection.stages
      .map(({ opening }, index) => ({ at: placeOf(opening.years), label: `${index + 1}` }))
      .filter((mark, index) => index > 0 && mark.at <= to),
    ...series(),
  };
}
