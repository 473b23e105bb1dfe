import { at, range } from '#lib/list.ts';
import type { Area, ChartSpec } from '#ui/chart/spec.ts';
import { throughPoints } from '#ui/chart/trend.tsx';
import { COLOURS } from '#ui/theme.ts';
import { courseOf, deflatorOf, type Point } from '../model/engine/course.ts';
import { HALF_A_CENT, hasOutflow, hasRisk, isSpending, type Plan } from '../model/engine/plan.ts';
import type { Projection } from '../model/engine/projection.ts';
import { endOf } from '../model/engine/schedule.ts';
import { periodOf, ticksOf, YEAR } from '../model/engine/time.ts';
import type { Outlook } from '../model/risk/outlook.ts';
import type { Answer } from '../model/solve/answer.ts';
import { flowNameOf, stageNameOf } from '../model/words/names.ts';
import { sharedAge, unitFor } from '../model/words/table.ts';

/** What a chart of the balance is drawn from. */
export interface ChartSubject {
  readonly answer: Answer;
  readonly planA: Answer | undefined;
  /** If the plan has risk, its band is drawn once this has been worked out. */
  readonly outlook: Outlook | undefined;
  readonly inTodaysMoney: boolean;
}

type Series = Pick<ChartSpec, 'areas' | 'curves' | 'ceiling'>;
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

// A sum shows only after the time that it comes at.
const JUST_AFTER = YEAR / 1e6;

// The scale of a band stops at this many times its middle's peak. Its best markets would otherwise flatten the rest.
const HIGHEST_OVER_MIDDLE = 1.5;

// The theme's colours are all about as light as each other, so a line on an area needs these.
const UNDER_A_LINE = 60;
const LINE_ON_AREA = 208;

/** A place along the chart without the noise of floating point, so that twelve times a twelfth is whole. */
function snapped(place: number): number {
  return Math.round(place * 1e9) / 1e9;
}

/** How much of a plan is worth charting, in ticks: all, or to the first whole month or year after it is empty for good. */
function horizonOf({ schedule, emptyings }: Projection): number {
  const lastPaidIn = schedule.steps.findLast(({ before, after }) => before.net > 0 || after.net > 0);
  const lastRefill = lastPaidIn ? endOf(lastPaidIn) : 0;
  const emptied = emptyings.find(({ time }) => time > lastRefill)?.time ?? schedule.end;
  const unit = periodOf(unitFor(emptied / YEAR));
  return Math.min(schedule.end, (Math.floor(emptied / unit) + 1) * unit);
}

/** The times to chart: every month, or in a long plan every payment if those are rarer, and wherever a course turns. */
function timesOf(plans: readonly Projection[], horizon: number): number[] {
  const isLong = unitFor(horizon / YEAR) === 'year';
  const periods = plans.flatMap(({ plan }) => [
    ...plan.stages
      .filter(({ deposit }) => !deposit.isZero())
      .map(({ depositEvery }) => periodOf(depositEvery)),
    ...plan.flows.flatMap(({ every }) => (every ? [periodOf(every)] : [])),
  ]);
  // A chart has fewer columns than a long plan has quarters.
  const finest = periodOf(horizon > 30 * YEAR ? 'quarter' : 'month');
  const step = Math.max(finest, ...(isLong ? periods : []));
  const turns = plans.flatMap(({ schedule, stages }) => [
    ...schedule.stages.flatMap(({ start, end }) => (start > 0 ? [start + JUST_AFTER, end] : [end])),
    ...schedule.flows.flatMap(({ runs: [run] }) =>
      run?.every === 0 ? [run.first, run.first + JUST_AFTER] : [],
    ),
    ...stages.flatMap(({ emptyAfter }) => (emptyAfter ? [ticksOf(emptyAfter)] : [])),
  ]);
  const steps = range(Math.ceil(horizon / step)).map((count) => count * step);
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

/** The balance. While money only goes in, it is what was paid in with the interest on top, or with a loss taken off. */
function partsOf(course: readonly Point[], trace: Tracer): Area[] {
  const balance = trace(course.map((point) => point.balance));
  if (course.some(({ withdrawn }) => withdrawn > 0)) return [{ colour: COLOURS.blue, high: balance.at }];
  // An empty account has no parts.
  const paidIn = trace(course.map((point) => (point.balance < HALF_A_CENT ? 0 : point.paidIn)));
  return [
    { label: 'Paid in', colour: COLOURS.blue, high: lowerOf(balance, paidIn) },
    ...excess('Interest', COLOURS.green, balance, paidIn),
    ...excess('Value lost', COLOURS.red, paidIn, balance),
  ];
}

/** Plan A as an area and plan B as a line over it, so that neither hides the other. Any risk is left out, and the legend says so. */
function bothOf(
  areRisky: boolean,
  ofA: (x: number) => number | undefined,
  ofB: (x: number) => number | undefined,
): Series {
  return {
    areas: [{ label: 'A', colour: UNDER_A_LINE, low: () => 0, high: ofA }],
    curves: [{ label: areRisky ? 'B, both at a steady rate' : 'B', colour: LINE_ON_AREA, at: ofB }],
  };
}

function bandOf({ band, past }: Outlook, plan: Plan, deflator: OverTime, placeOf: OverTime): Series {
  const trace = tracer(
    band.map(({ years }) => placeOf(years)),
    true,
  );
  const edge = (name: 'low' | 'middle' | 'high'): Line =>
    trace(band.map((point) => point[name] / deflator(point.years)));
  const low = edge('low');
  const middle = edge('middle');
  const high = edge('high');
  const ceiling = HIGHEST_OVER_MIDDLE * Math.max(...middle.values);
  const isCut = hasOutflow(plan) && ceiling > 0 && Math.max(...high.values) > ceiling;
  return {
    areas: [
      {
        label: past ? 'Worst to middle' : '10% to middle',
        colour: COLOURS.violet,
        low: low.at,
        high: middle.at,
      },
      {
        label: past ? 'Middle to best' : 'Middle to 90%',
        colour: COLOURS.blue,
        low: middle.at,
        high: high.at,
      },
    ],
    ...(isCut && { ceiling }),
  };
}

/** Where each later stage, each income and each expense starts, in ticks. */
function marksOf({ plan, schedule }: Projection): { time: number; label: string }[] {
  const retirement = plan.age ? plan.stages.findIndex(isSpending) : -1;
  const stages = schedule.stages.map(({ start }, index) => ({
    time: start,
    label: index === retirement ? 'Retire' : stageNameOf(plan, index),
  }));
  const flows = schedule.flows.flatMap(({ flow, runs: [run] }) =>
    run ? [{ time: run.first, label: flowNameOf(flow) }] : [],
  );
  return [...stages.slice(1), ...flows];
}

/** The balance over time: in its parts, beside plan A, or as the band of its markets. */
export function chartOf({ answer, planA, outlook, inTodaysMoney }: ChartSubject): ChartSpec {
  const hasBand = !planA && hasRisk(answer.plan) && !answer.plan.volatility?.isZero();
  const plans = planA ? [planA, answer] : [answer];
  // Some markets outlast the plain plan, so their band keeps the whole term.
  const horizon = Math.max(...plans.map((each) => (hasBand ? each.schedule.end : horizonOf(each))));
  const age = sharedAge(plans)?.toNumber();
  const isInMonths = age === undefined && unitFor(horizon / YEAR) === 'month';
  const placeOf = (years: number): number => snapped(isInMonths ? years * 12 : years + (age ?? 0));
  const times = timesOf(plans, horizon);
  const trace = tracer(
    times.map((time) => placeOf(time / YEAR)),
    horizon >= FEWEST_MONTHS_JOINED * periodOf('month'),
  );
  const courses = plans.map(({ plan }) => courseOf(plan, times, inTodaysMoney));

  function whileItLasts(index: number): (x: number) => number | undefined {
    const line = trace(at(courses, index).map(({ balance }) => balance));
    const end = placeOf(at(plans, index).schedule.end / YEAR);
    return (x) => (snapped(x) <= end ? line.at(x) : undefined);
  }

  function series(): Series {
    if (planA)
      return bothOf(
        plans.some(({ plan }) => hasRisk(plan)),
        whileItLasts(0),
        whileItLasts(1),
      );
    if (!hasBand || !outlook) return { areas: partsOf(at(courses, 0), trace) };
    return bandOf(outlook, answer.plan, deflatorOf(answer.plan, inTodaysMoney), placeOf);
  }

  function fallsAtFirst(course: readonly Point[]): boolean {
    const opening = at(course, 0).balance;
    return (course.find(({ balance }) => balance !== opening)?.balance ?? opening) < opening;
  }

  const start = placeOf(0);
  const to = placeOf(horizon / YEAR);
  const unit = isInMonths ? 'Month' : 'Year';
  return {
    from: start - (courses.some(fallsAtFirst) ? (to - start) * OPENING_SHARE : 0),
    to,
    axis: age === undefined ? unit : 'Age',
    marks: marksOf(answer)
      .filter(({ time }) => time <= horizon)
      .map(({ time, label }) => ({ at: placeOf(time / YEAR), label })),
    ...series(),
  };
}
