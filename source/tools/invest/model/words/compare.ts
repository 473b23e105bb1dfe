import { Decimal, rounded } from '#lib/decimal.ts';
import { counted } from '#lib/format.ts';
import { at, range } from '#lib/list.ts';
import { courseOf } from '../engine/course.ts';
import { type Flow, type FlowDate, hasRisk, isSpending, type Plan } from '../engine/plan.ts';
import { interestBy, type Projection, realBalance, runOutOf } from '../engine/projection.ts';
import { periodOf } from '../engine/time.ts';
import {
  FIELD_NAMES,
  type FieldName,
  fieldOf,
  isChoice,
  isOfPlan,
  PLAN_NAMES,
  type PlanName,
} from '../form/fields.ts';
import { type Answer, statedPlan } from '../solve/answer.ts';
import { briefMoney, briefTerm, durationText, money, percentText, trimmed, whenText } from './figures.ts';
import { askedRunOut, emptyingText, isRetirement } from './headline.ts';
import { flowNameOf, numbered, stageNameOf } from './names.ts';
import { hasInflation, sharedAge } from './table.ts';
import { IN_FULL, type Voice } from './voice.ts';

/** One figure of two plans. The difference is B less A, and is blank where they are not both numbers. */
export type ComparedFigure = readonly [label: string, a: string, b: string, difference: string];

/** Two plans side by side. */
export interface PlanComparison {
  /** The entries that differ, solved figures included. */
  readonly changes: readonly ComparedFigure[];
  /** The results that differ. */
  readonly results: readonly ComparedFigure[];
  /** How B's answer differs from A's. There is none where they answer different questions. */
  readonly verdict: string | undefined;
}

type Value = Decimal | string | undefined;

/** A row for a figure, unless it is the same in both plans. */
function compared(
  label: string,
  [a, b]: readonly Value[],
  show: (value: Decimal) => string,
): ComparedFigure[] {
  const textOf = (value: Value = 'none'): string => (typeof value === 'string' ? value : show(value));
  const gap = typeof a === 'object' && typeof b === 'object' ? b.minus(a) : undefined;
  const sign = gap?.lt(0) ? '-' : '+';
  const difference = gap ? sign + show(gap.abs()) : '';
  return textOf(a) === textOf(b) ? [] : [[label, textOf(a), textOf(b), difference]];
}

const SHOWN_AS = { money: briefMoney, years: briefTerm, percent: percentText, whole: trimmed };

function comparedField(label: string, name: FieldName, values: readonly Value[]): ComparedFigure[] {
  const unit = fieldOf(name).range?.unit ?? 'whole';
  const inCents = values.map((value) =>
    unit === 'money' && typeof value === 'object' ? rounded(value, 2) : value,
  );
  return compared(label, inCents, SHOWN_AS[unit]);
}

const ABOUT_PAYMENTS: readonly FieldName[] = ['depositEvery', 'timing', 'rise'];

function stageChanges(answers: readonly Answer[], index: number): ComparedFigure[] {
  const plans = answers.map(statedPlan);
  const [a, b] = plans.map(({ stages }) => stages[index]);
  const stageName = stageNameOf(at(plans, b ? 1 : 0), index);
  if (!a || !b) return compared(stageName, [a?.years, b?.years], briefTerm);
  const isOnlyStage = plans.every(({ stages }) => stages.length === 1);
  const hasAges = plans.every(({ age }) => age);
  const bothPay = !a.deposit.isZero() && !b.deposit.isZero();

  return FIELD_NAMES.flatMap((name) => {
    if (isOfPlan(name) || name === (hasAges ? 'years' : 'until')) return [];
    if (ABOUT_PAYMENTS.includes(name) && !bothPay) return [];
    // What a stage only carries over from the one before is said once.
    const isCarried = (plan: Plan): boolean =>
      `${plan.stages[index - 1]?.[name]}` === `${plan.stages[index]?.[name]}`;
    if ((name === 'rate' || isChoice(name)) && plans.every(isCarried)) return [];
    if (name === 'deposit') {
      const sizes = [a, b].map(({ deposit }) => (isSpending(b) ? deposit.negated() : deposit));
      return comparedField(stageName, name, sizes);
    }
    const { label } = fieldOf(name, index);
    const isForAll = isOnlyStage || (index === 0 && ['amount', 'rate', 'compounding'].includes(name));
    const fullLabel = isForAll ? label : `${stageName} ${label.toLowerCase().replace(' age', '')}`;
    if (name !== 'until') return comparedField(fullLabel, name, [a[name], b[name]]);
    const endAges = answers.map(({ plan, stages }) => plan.age?.plus(at(stages, index).closing.years));
    return comparedField(fullLabel, name, endAges);
  });
}

function dateValue(date: FlowDate | undefined): Value {
  if (date?.kind === 'term') return briefTerm(date.years);
  return date?.kind === 'age' ? date.years : date?.kind;
}

/** Incomes and expenses are paired by name, and by their order among those of one name. */
function flowChanges(plans: readonly Plan[]): ComparedFigure[] {
  const byName = plans.map(({ flows }) => {
    const names = flows.map(flowNameOf);
    return new Map(flows.map((flow, index) => [numbered(names, index).toLowerCase(), flow]));
  });
  const keys = new Set(byName.flatMap((flows) => [...flows.keys()]));
  return [...keys].flatMap((key) => {
    const flows = byName.map((each) => each.get(key));
    const [a, b] = flows;
    const name = flowNameOf(
      at(
        flows.filter((flow) => flow !== undefined),
        0,
      ),
    );
    const sums = compared(name, [a?.sum, b?.sum], briefMoney);
    if (!a || !b) return sums;
    const riseOf = ({ rise, isToday }: Flow): Value =>
      rise !== 'inflation' && isToday ? `${percentText(rise)} today` : rise;
    return [
      ...sums,
      ...compared(`${name} is`, [a.kind, b.kind], trimmed),
      ...compared(`${name} every`, [a.every ?? 'once', b.every ?? 'once'], trimmed),
      ...compared(`${name} starts`, [dateValue(a.start) ?? 'now', dateValue(b.start) ?? 'now'], briefTerm),
      ...compared(`${name} ends`, [dateValue(a.end) ?? 'never', dateValue(b.end) ?? 'never'], briefTerm),
      ...compared(`${name} rise`, [riseOf(a), riseOf(b)], percentText),
    ];
  });
}

function changesBetween(answers: readonly Answer[]): ComparedFigure[] {
  const plans = answers.map(({ asked }) => asked);
  const count = Math.max(...plans.map(({ stages }) => stages.length));
  const targetOf = ({ target, isTargetToday }: Plan): Value =>
    target && isTargetToday && !plans.every((plan) => plan.isTargetToday)
      ? `${briefMoney(target)} today`
      : target;
  const valueIn = (plan: Plan, name: PlanName): Value => (name === 'target' ? targetOf(plan) : plan[name]);
  return [
    ...range(count).flatMap((index) => stageChanges(answers, index)),
    ...flowChanges(plans),
    ...PLAN_NAMES.flatMap((name) =>
      comparedField(
        fieldOf(name).label,
        name,
        plans.map((plan) => valueIn(plan, name)),
      ),
    ),
  ];
}

function resultsOf(answers: readonly Answer[], voice: Voice): ComparedFigure[] {
  const row = (label: string, figureOf: (answer: Answer) => Value, show = voice.show): ComparedFigure[] =>
    compared(label, answers.map(figureOf), show);
  const hasAges = answers.every(({ plan }) => plan.age);
  const lasts = (answer: Answer): Value =>
    runOutOf(answer)?.yearsInAll.plus((hasAges && answer.plan.age) || 0) ?? 'to end';
  // Plans that are solved to spend everything last for their terms, and end with next to nothing.
  const areBothSpent = answers.every(({ goal, plan }) => goal && plan.target?.isZero());
  const lasting = row(hasAges ? 'Lasts until age' : 'Lasts in all', lasts, briefTerm);
  const real = hasInflation(answers) ? row("Today's money", (each) => realBalance(each, each.end)) : [];
  if (voice.leadsWithToday) return areBothSpent ? [] : [...lasting, ...real];
  const ends = [...lasting, ...row('Future value', ({ end }) => end.balance), ...real];
  return [
    ...(areBothSpent ? [] : ends),
    ...row('Paid in', ({ end }) => end.paidIn),
    ...row('Withdrawn', ({ end }) => end.withdrawn),
    ...row('Interest', ({ end }) => interestBy(end)),
  ];
}

/**
 * The first month's end from which the plan that ends ahead stays ahead, and whether it was ever behind. There is none
 * if it is ahead all the way, or neither ends so. A plan that has ended counts with its final balance.
 */
export function overtakingOf(
  a: Projection,
  b: Projection,
): { months: number; wasBehind: boolean } | undefined {
  const leader = b.end.balance.cmp(a.end.balance);
  if (leader === 0) return undefined;
  const lastMonth = rounded(Decimal.max(a.end.years, b.end.years).times(12), 9).ceil().toNumber();
  const times = range(lastMonth).map((month) => month * periodOf('month'));
  const centsOf = ({ plan }: Projection): number[] =>
    courseOf(plan, times).map(({ balance }) => Math.round(100 * balance));
  const inA = centsOf(a);
  const leads = centsOf(b).map((cents, month) => leader * (cents - at(inA, month)));
  // Two plans that start from the same sum are level only until the first month's end.
  const months = leads.findLastIndex((lead, month) => lead < 0 || (lead === 0 && month > 0)) + 1;
  return months > 0 ? { months, wasBehind: leads.some((lead) => lead < 0) } : undefined;
}

function overtakingText(a: Projection, b: Projection): string | undefined {
  const overtaking = overtakingOf(a, b);
  if (!overtaking?.wasBehind) return undefined;
  const isBAhead = b.end.balance.gt(a.end.balance);
  const leader = isBAhead ? 'B' : 'A';
  const other = isBAhead ? 'A' : 'B';
  const first = isBAhead ? b : a;
  const second = isBAhead ? a : b;
  const years = Decimal.min(new Decimal(overtaking.months).div(12), Decimal.max(a.end.years, b.end.years));
  const when = whenText({ age: sharedAge([a, b]) }, years);
  if (years.gt(second.end.years)) return `${leader} passes ${other}'s final balance ${when}.`;
  if (years.gt(first.end.years)) return `${other} falls below ${leader}'s final balance ${when}.`;
  return `${leader} overtakes ${other} ${when}.`;
}

/** How much more or less B has of something than A, in words: `1 year sooner`. Nothing if they are level. */
function gapText(
  gap: Decimal,
  show: (size: Decimal) => string,
  more: string,
  less: string,
): string | undefined {
  return gap.isZero() ? undefined : `${show(gap.abs())} ${gap.gt(0) ? more : less}`;
}

/** The time from one moment of A to one of B, by their ages if both have one. */
function timeGap(a: Answer, inA: Decimal, b: Answer, inB: Decimal): Decimal {
  const ageGap = a.plan.age && b.plan.age?.minus(a.plan.age);
  return rounded(inB.minus(inA).plus(ageGap ?? 0), 18);
}

function lastingVerdict(a: Answer, b: Answer): string | undefined {
  const inA = askedRunOut(a);
  const inB = askedRunOut(b);
  if (inA && inB) {
    const gap = gapText(timeGap(a, inA.yearsInAll, b, inB.yearsInAll), durationText, 'longer', 'less');
    return gap ? `B lasts ${gap} than A.` : 'A and B last equally long.';
  }
  if (a.goal || b.goal) return undefined;
  return inA
    ? `B lasts to its end, but A ${emptyingText(a)}.`
    : `A lasts to its end, but B ${emptyingText(b)}.`;
}

function solvedVerdict(a: Answer, b: Answer, voice: Voice): string | undefined {
  if (!a.goal || a.goal.unknown !== b.goal?.unknown) return undefined;
  const level = 'A and B have the same answer.';
  const gap = b.goal.value.minus(a.goal.value);
  const stageA = at(a.plan.stages, a.goal.stage);
  const stageB = at(b.plan.stages, b.goal.stage);

  if (a.goal.unknown === 'years') {
    const endA = at(a.stages, a.goal.stage).closing.years;
    const endB = at(b.stages, b.goal.stage).closing.years;
    const time = gapText(timeGap(a, endA, b, endB), durationText, 'later', 'sooner');
    return time
      ? `B ${isRetirement(a) && isRetirement(b) ? 'retires' : 'gets there'} ${time} than A.`
      : level;
  }
  if (a.goal.stage !== b.goal.stage) return undefined;
  if (a.goal.shown && b.goal.shown) {
    const pointsText = (size: Decimal): string => counted(trimmed(size), 'point');
    const points = gapText(b.goal.shown.yearly.minus(a.goal.shown.yearly), pointsText, 'higher', 'lower');
    return points ? `B needs a return ${points} than A.` : level;
  }
  if (gap.isZero()) return level;
  if (a.goal.unknown === 'amount') return `B needs ${gapText(gap, voice.show, 'more', 'less')} than A.`;

  const areAlike = stageA.depositEvery === stageB.depositEvery && `${stageA.rise}` === `${stageB.rise}`;
  if (!areAlike || stageA.deposit.lt(0) !== stageB.deposit.lt(0)) return undefined;
  const paymentText = (size: Decimal): string => `${money(size)} a ${stageB.depositEvery}`;
  if (stageB.deposit.lt(0)) return `B can spend ${gapText(gap, paymentText, 'less', 'more')} than A.`;
  return `B needs to save ${gapText(gap, paymentText, 'more', 'less')} than A.`;
}

function balanceVerdict(a: Answer, b: Answer, voice: Voice): string {
  const endOf = (answer: Answer): Decimal =>
    voice.leadsWithToday ? realBalance(answer, answer.end) : answer.end.balance;
  const gap = gapText(endOf(b).minus(endOf(a)), voice.show, 'more', 'less');
  const inMoney = voice.leadsWithToday ? ", in today's money" : '';
  const ending = gap ? `B ends with ${gap} than A${inMoney}.` : 'A and B end on the same balance.';
  return [ending, overtakingText(a, b)].filter(Boolean).join(' ');
}

function verdictOf(a: Answer, b: Answer, voice: Voice): string | undefined {
  let verdict: string | undefined;
  if (askedRunOut(a) || askedRunOut(b)) verdict = lastingVerdict(a, b);
  else if (a.goal || b.goal) verdict = solvedVerdict(a, b, voice);
  else verdict = balanceVerdict(a, b, voice);
  const ignoresRisk = [a, b].some(({ plan }) => hasRisk(plan)) && ![a, b].some(({ plan }) => plan.confidence);
  return verdict && ignoresRisk ? `At a steady rate, ${verdict}` : verdict;
}

/** Compares plan B with plan A. */
export function comparisonOf(a: Answer, b: Answer, voice: Voice = IN_FULL): PlanComparison {
  return {
    changes: changesBetween([a, b]),
    results: resultsOf([a, b], voice),
    verdict: verdictOf(a, b, voice),
  };
}
