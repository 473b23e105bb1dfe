import { at, range } from '#lib/list.ts';
import type { Area, ChartSpec } from '#ui/chart/spec.ts';
import { throughPoints } from '#ui/chart/trend.tsx';
import { COLOURS } from '#ui/theme.ts';
import type { Answer } from '../model/answer.ts';
import { snapped } from '../model/curve.ts';
import { type Course, courseOf, deflatorOf } from '../model/estimate.ts';
import type { Outlook } from '../model/outlook.ts';
import { HALF_A_CENT, PAYMENTS_A_YEAR } from '../model/plan.ts';
import type { Projection } from '../model/projection.ts';
import { sharedAge, unitFor } from '../model/table.ts';

/** What a chart of the balance is drawn from. */
export interface ChartSubject {
  readonly answer: Answer;
  readonly planA: Answer | undefined;
  /** If the market swings, its band is drawn once this has been worked out. */
  readonly outlook: Outlook | undefined;
  readonly inTodaysMoney: boolean;
}

type OverTime = (x: number) => number;

/** Turns the values at the chart's times into a function of the place along it. */
type Tracer = (values: readonly number[]) => OverTime;

// A line between so few months would show money that has not been paid in yet, so each is a bar.
const FEWEST_MONTHS_JOINED = 24;

// Each column shows the balance at its right edge, so a falling one needs this share of the chart before its start.
const OPENING_SHARE = 1 / 24;

// A one-off sum shows only after the time that it comes at.
const JUST_AFTER = 1e-6;

/** How many years of a plan are worth charting: all, or to the first whole month or year after it is empty for good. */
function horizonOf({ stages, end }: Projection): number {
  const emptied = stages.find(
    ({ emptyAfter, closing }) => emptyAfter && closing.paidIn.eq(end.paidIn),
  )?.emptyAfter;
  if (!emptied) return end.years.toNumber();
  const unitsAYear = PAYMENTS_A_YEAR[unitFor(emptied.toNumber())];
  return Math.min(
    end.years.toNumber(),
    (Math.floor(snapped(emptied.toNumber() * unitsAYear)) + 1) / unitsAYear,
  );
}

/** The times to chart: every month, or in a long plan every payment if those are rarer, and wherever a course turns. */
function timesOf(plans: readonly Projection[], horizon: number): number[] {
  const paying = plans.flatMap(({ plan }) => plan.stages.filter(({ deposit }) => !deposit.isZero()));
  const frequencies =
    unitFor(horizon) === 'year' ? paying.map(({ depositEvery }) => PAYMENTS_A_YEAR[depositEvery]) : [];
  const stepsAYear = Math.min(12, ...frequencies);
  const turns = plans.flatMap(({ stages }) =>
    stages.flatMap(({ opening, closing, emptyAfter = closing.years }, index) => [
      opening.years.toNumber() + (index > 0 ? JUST_AFTER : 0),
      emptyAfter.toNumber(),
      closing.years.toNumber(),
    ]),
  );
  const steps = range(Math.ceil(horizon * stepsAYear)).map((step) => step / stepsAYear);
  return [...steps, ...turns.filter((time) => time < horizon), horizon].sort((a, b) => a - b);
}

function tracer(places: readonly number[], isJoined: boolean): Tracer {
  return (values) => {
    const joined = throughPoints(places, values);
    return (place) => {
      const x = snapped(place);
      const value = isJoined ? joined(x) : values[places.findIndex((each) => each >= x)];
      return Math.max(0, value ?? 0);
    };
  };
}

/** The area by which one balance is above another, if it ever is. */
function excess(
  series: Omit<Area, 'high'>,
  own: readonly number[],
  other: readonly number[],
  trace: Tracer,
): Area[] {
  if (!own.some((value, index) => value - Math.max(0, at(other, index)) > HALF_A_CENT)) return [];
  const [high, base] = [trace(own), trace(other)];
  return [{ ...series, low: (x) => Math.min(high(x), base(x)), high }];
}

function lowerOf(a: OverTime, b: OverTime): OverTime {
  return (x) => Math.min(a(x), b(x));
}

// The balance is what was paid in with the interest on top. Where it is less than that, the gap is a loss.
function partsOf(
  { balance, paidIn: paid, withdrawn }: Course,
  trace: Tracer,
  { answer: { projection }, inTodaysMoney }: ChartSubject,
): Area[] {
  // An empty account has no parts.
  const paidIn = paid.map((sum, index) =>
    at(balance, index) < HALF_A_CENT ? 0 : sum - at(withdrawn, index),
  );
  const label = projection.end.withdrawn.gt(0) ? 'Paid in less drawn' : 'Paid in';
  return [
    { label, colour: COLOURS.blue, high: lowerOf(trace(balance), trace(paidIn)) },
    ...excess({ label: 'Interest', colour: COLOURS.green }, balance, paidIn, trace),
    ...excess({ label: inTodaysMoney ? 'Value lost' : 'Lost', colour: COLOURS.red }, paidIn, balance, trace),
  ];
}

/** Two balances while both plans last, with a ribbon for the lead, which may be too thin to see. The rest of the longer plan stands apart. */
function overlapOf(
  [a = [], b = []]: readonly (readonly number[])[],
  [endA = 0, endB = 0]: readonly number[],
  places: readonly number[],
  trace: Tracer,
): Pick<ChartSpec, 'areas' | 'ribbon'> {
  const isShared = (x: number): boolean => snapped(x) <= Math.min(endA, endB);
  const whileBoth = (area: Area): Area => ({
    ...area,
    high: (x) => (isShared(x) ? area.high(x) : undefined),
  });
  function lead(label: string, colour: number, own: readonly number[], other: readonly number[]): Area[] {
    const matched = own.map((value, index) => (isShared(at(places, index)) ? value : at(other, index)));
    return excess({ label, colour }, matched, other, trace).map(whileBoth);
  }

  const both = whileBoth({ label: 'Both', colour: COLOURS.grey, high: lowerOf(trace(a), trace(b)) });
  const leads = [...lead('A has more', COLOURS.amber, a, b), ...lead('B has more', COLOURS.blue, b, a)];
  const longer = trace(endA > endB ? a : b);
  const alone: Area = {
    label: endA > endB ? 'A after B ends' : 'B after A ends',
    colour: COLOURS.violet,
    high: (x) => (isShared(x) ? undefined : longer(x)),
  };
  return {
    areas: [both, ...leads, ...(isShared(at(places, places.length - 1)) ? [] : [alone])],
    ribbon: (x) => leads.find(({ low, high }) => (high(x) ?? 0) - (low?.(x) ?? 0) > HALF_A_CENT),
  };
}

function bandOf(
  { band }: Outlook,
  deflator: (years: number) => number,
  placeOf: (years: number) => number,
): Area[] {
  const trace = tracer(
    band.map(({ years }) => placeOf(years)),
    true,
  );
  const edge = (name: 'p10' | 'p50' | 'p90'): OverTime =>
    trace(band.map((point) => point[name] / deflator(point.years)));
  return [
    { label: '10th to 50th', colour: COLOURS.violet, low: edge('p10'), high: edge('p50') },
    { label: '50th to 90th percentile', colour: COLOURS.blue, low: edge('p50'), high: edge('p90') },
  ];
}

/** The balance over time: in its parts, beside plan A, or as the band of its futures. */
export function chartOf(subject: ChartSubject): ChartSpec {
  const { answer, planA, outlook, inTodaysMoney } = subject;
  const { projection } = answer;
  const hasRisk = !planA && answer.volatility?.gt(0);
  const plans = planA ? [planA.projection, projection] : [projection];
  // Some futures outlast the plain plan, so their band keeps the whole term.
  const horizon = Math.max(...plans.map((each) => (hasRisk ? each.end.years.toNumber() : horizonOf(each))));
  const age = sharedAge(plans)?.toNumber();
  const isInMonths = age === undefined && unitFor(horizon) === 'month';
  const placeOf = (years: number): number => snapped(isInMonths ? years * 12 : years + (age ?? 0));
  const times = timesOf(plans, horizon);
  const places = times.map(placeOf);
  const trace = tracer(places, snapped(horizon * 12) >= FEWEST_MONTHS_JOINED);
  const courses = plans.map(({ plan }) => courseOf(plan, times, inTodaysMoney));
  const balances = courses.map(({ balance }) => balance);
  const ends = plans.map(({ end }) => placeOf(end.years.toNumber()));

  function series(): Pick<ChartSpec, 'areas' | 'ribbon'> {
    if (planA) return overlapOf(balances, ends, places, trace);
    if (!hasRisk || !outlook) return { areas: partsOf(at(courses, 0), trace, subject) };
    return { areas: bandOf(outlook, deflatorOf(projection.plan, inTodaysMoney), placeOf) };
  }

  const [start, to] = [placeOf(0), placeOf(horizon)];
  const fallsAtFirst = balances.some(
    ([opening = 0, ...later]) => (later.find((value) => value !== opening) ?? opening) < opening,
  );
  return {
    from: start - (fallsAtFirst ? (to - start) * OPENING_SHARE : 0),
    to,
    axis: age === undefined ? (isInMonths ? 'Month' : 'Year') : 'Age',
    marks: projection.stages
      .map(({ opening }, index) => ({ at: placeOf(opening.years.toNumber()), label: `${index + 1}` }))
      .filter((mark, index) => index > 0 && mark.at <= to),
    ...series(),
  };
}
