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

type Series = Pick<ChartSpec, 'areas' | 'ribbon'>;
type OverTime = (x: number) => number;

/** A balance at each of the chart's times, and as a function of the place along it. */
interface Line {
  readonly values: readonly number[];
  readonly at: OverTime;
}

type Tracer = (values: readonly number[]) => Line;

// A line between so few months would show money that has not been paid in yet, so each is a bar.
const FEWEST_MONTHS_JOINED = 24;

// Each column shows the balance at its right edge, so a falling one needs this share of the chart before its start.
const OPENING_SHARE = 1 / 24;

// A one-off sum shows only after the time that it comes at.
const JUST_AFTER = 1e-6;

/** How many years of a plan are worth charting: all, or to the first whole month or year after it is empty for good. */
function horizonOf({ stages, end }: Projection): number {
  const last = stages.find(({ emptyAfter, closing }) => emptyAfter && closing.paidIn.eq(end.paidIn));
  const emptied = (last?.emptyAfter ?? end.years).toNumber();
  const unitsAYear = PAYMENTS_A_YEAR[unitFor(emptied)];
  return Math.min(end.years.toNumber(), (Math.floor(snapped(emptied * unitsAYear)) + 1) / unitsAYear);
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
    const barAt: OverTime = (x) => values[places.findIndex((each) => each >= x)] ?? 0;
    return { values, at: (x) => Math.max(0, (isJoined ? joined : barAt)(snapped(x)) ?? 0) };
  };
}

/** The area by which one line is above another, if it ever is. */
function excess(label: string, colour: number, own: Line, other: Line): Area[] {
  const isEverAbove = own.values.some((value, index) => value - at(other.values, index) > HALF_A_CENT);
  return isEverAbove ? [{ label, colour, low: lowerOf(own, other), high: own.at }] : [];
}

function lowerOf(a: Line, b: Line): OverTime {
  return (x) => Math.min(a.at(x), b.at(x));
}

// The balance is what was paid in with the interest on top. Where it is less than that, the gap is a loss.
function partsOf(course: Course, trace: Tracer): Area[] {
  // An empty account has no parts.
  const net = course.balance.map((sum, index) =>
    sum < HALF_A_CENT ? 0 : Math.max(0, at(course.paidIn, index) - at(course.withdrawn, index)),
  );
  const [balance, paidIn] = [trace(course.balance), trace(net)];
  const label = course.withdrawn.some((sum) => sum > 0) ? 'Paid in less drawn' : 'Paid in';
  return [
    { label, colour: COLOURS.blue, high: lowerOf(balance, paidIn) },
    ...excess('Interest', COLOURS.green, balance, paidIn),
    ...excess('Value lost', COLOURS.red, paidIn, balance),
  ];
}

/** Two balances while both plans last, with a ribbon for the lead, which may be too thin to see. The rest of the longer plan stands apart. */
function overlapOf([a, b]: readonly [Line, Line], [endA = 0, endB = 0]: readonly number[]): Series {
  const isShared = (x: number): boolean => snapped(x) <= Math.min(endA, endB);
  const whileBoth = (area: Area): Area => ({
    ...area,
    high: (x) => (isShared(x) ? area.high(x) : undefined),
  });
  const both = { label: 'Both', colour: COLOURS.grey, high: lowerOf(a, b) };
  const leads = [
    ...excess('A has more', COLOURS.amber, a, b),
    ...excess('B has more', COLOURS.blue, b, a),
  ].map(whileBoth);
  const [longer, label] = endA > endB ? [a, 'A after B ends'] : [b, 'B after A ends'];
  const alone: Area = {
    label,
    colour: COLOURS.violet,
    high: (x) => (isShared(x) ? undefined : longer.at(x)),
  };
  return {
    areas: [whileBoth(both), ...leads, ...(endA === endB ? [] : [alone])],
    ribbon: (x) => leads.find(({ low, high }) => (high(x) ?? 0) - (low?.(x) ?? 0) > HALF_A_CENT),
  };
}

function bandOf({ band }: Outlook, deflator: OverTime, placeOf: OverTime): Area[] {
  const places = band.map(({ years }) => placeOf(years));
  const edge = (name: 'p10' | 'p50' | 'p90'): OverTime =>
    tracer(places, true)(band.map((point) => point[name] / deflator(point.years))).at;
  return [
    { label: '10th to 50th', colour: COLOURS.violet, low: edge('p10'), high: edge('p50') },
    { label: '50th to 90th percentile', colour: COLOURS.blue, low: edge('p50'), high: edge('p90') },
  ];
}

/** The balance over time: in its parts, beside plan A, or as the band of its futures. */
export function chartOf({ answer, planA, outlook, inTodaysMoney }: ChartSubject): ChartSpec {
  const hasRisk = !planA && answer.plan.volatility?.gt(0);
  const plans = planA ? [planA, answer] : [answer];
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
  const ends = plans.map(({ end }) => placeOf(Math.min(horizon, end.years.toNumber())));
  // Only the times that both plans reach can give either a lead.
  const shared = places.filter((place) => place <= Math.min(...ends)).length;
  const lineOf = (plan: number): Line => ({
    ...trace(at(balances, plan)),
    values: at(balances, plan).slice(0, shared),
  });

  function series(): Series {
    if (planA) return overlapOf([lineOf(0), lineOf(1)], ends);
    if (!hasRisk || !outlook) return { areas: partsOf(at(courses, 0), trace) };
    return { areas: bandOf(outlook, deflatorOf(answer.plan, inTodaysMoney), placeOf) };
  }

  const [start, to] = [placeOf(0), placeOf(horizon)];
  const fallsAtFirst = balances.some(
    ([opening = 0, ...later]) => (later.find((value) => value !== opening) ?? opening) < opening,
  );
  return {
    from: start - (fallsAtFirst ? (to - start) * OPENING_SHARE : 0),
    to,
    axis: age === undefined ? (isInMonths ? 'Month' : 'Year') : 'Age',
    marks: answer.stages
      .map(({ opening }, index) => ({ at: placeOf(opening.years.toNumber()), label: `${index + 1}` }))
      .filter((mark, index) => index > 0 && mark.at <= to),
    ...series(),
  };
}
