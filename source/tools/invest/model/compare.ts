import { Decimal, rounded } from '#lib/decimal.ts';
import { at, range } from '#lib/list.ts';
import { type Answer, statedPlan } from './answer.ts';
import { askedRunOut } from './describe.ts';
import { courseOf } from './estimate.ts';
import { FIELD_NAMES, type FieldName, fieldOf, fullLabelOf, isOfPlan } from './fields.ts';
import { briefMoney, briefTerm, money, percentText, whenText } from './figures.ts';
import type { Plan, Stage } from './plan.ts';
import { interestBy, type Projection, realBalance, runOutOf } from './projection.ts';
import { hasInflation, sharedAge } from './table.ts';

/** One figure of two plans. The difference is B less A, and is blank where they are not both numbers. */
export type ComparedFigure = readonly [label: string, a: string, b: string, difference: string];

/** Two plans side by side. */
export interface PlanComparison {
  /** The entries that differ, solved figures included. */
  readonly changes: readonly ComparedFigure[];
  /** The results that differ. */
  readonly results: readonly ComparedFigure[];
  /** Which plan ends ahead, and when it overtakes the other. There is none where the answers are not balances. */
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
  const gap = typeof a === 'object' && typeof b === 'object' && b.minus(a);
  const difference = gap ? `${gap.lt(0) ? '-' : '+'}${show(gap.abs())}` : '';
  return textOf(a) === textOf(b) ? [] : [[label, textOf(a), textOf(b), difference]];
}

/** Whether a field decides anything in both of two stages. */
function isComparable(name: FieldName, a: Stage, b: Stage): boolean {
  if (['years', 'until'].includes(name)) return (name === 'years') === !(a.until && b.until);
  return !['depositEvery', 'timing', 'rise'].includes(name) || !(a.deposit.isZero() || b.deposit.isZero());
}

function changesBetween(plans: readonly Plan[]): ComparedFigure[] {
  const count = Math.max(...plans.map(({ stages }) => stages.length));
  return range(count).flatMap((index) => {
    const [a, b] = plans.map(({ stages }) => stages[index]);
    if (!a || !b) return compared(`Stage ${index + 1}`, [a?.years, b?.years], briefTerm);
    const names = FIELD_NAMES.filter((name) => (isOfPlan(name) ? index === 0 : isComparable(name, a, b)));
    return names.flatMap((name) => {
      const unit = fieldOf(name).range?.unit;
      const values = (isOfPlan(name) ? plans.map((plan) => plan[name]) : [a[name], b[name]]).map((value) =>
        unit === 'money' && typeof value === 'object' ? rounded(value, 2) : value,
      );
      const show = unit === 'money' ? briefMoney : unit === 'years' ? briefTerm : percentText;
      return compared(fullLabelOf(count, { name, stage: index }), values, show);
    });
  });
}

function resultsOf(answers: readonly Answer[]): ComparedFigure[] {
  const row = (label: string, figureOf: (answer: Answer) => Value, show = money): ComparedFigure[] =>
    compared(label, answers.map(figureOf), show);
  const hasAges = answers.every(({ plan }) => plan.age);
  const lasts = (answer: Answer): Value =>
    runOutOf(answer)?.yearsInAll.plus((hasAges && answer.plan.age) || 0) ?? 'to end';
  // Plans that are solved to spend everything last for their terms, and end with next to nothing.
  const areBothSpent = answers.every(({ goal, plan }) => goal && plan.target?.isZero());
  const ends = [
    ...row(hasAges ? 'Lasts until age' : 'Lasts in all', lasts, briefTerm),
    ...row('Future value', ({ end }) => end.balance),
    ...(hasInflation(answers) ? row("Today's money", (each) => realBalance(each, each.end)) : []),
  ];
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
  const times = range(lastMonth).map((month) => month / 12);
  const centsOf = ({ plan }: Projection): number[] =>
    courseOf(plan, times).balance.map((sum) => Math.round(100 * sum));
  const inA = centsOf(a);
  const leads = centsOf(b).map((cents, month) => leader * (cents - at(inA, month)));
  // Two plans that start from the same sum are level only until the first month's end.
  const months = leads.findLastIndex((lead, month) => lead < 0 || (lead === 0 && month > 0)) + 1;
  return months > 0 ? { months, wasBehind: leads.some((lead) => lead < 0) } : undefined;
}

function overtakingText(a: Projection, b: Projection): string | undefined {
  const overtaking = overtakingOf(a, b);
  if (!overtaking?.wasBehind) return undefined;
  const [leader, other] = b.end.balance.gt(a.end.balance) ? ['B', 'A'] : ['A', 'B'];
  const [first, second] = leader === 'B' ? [b, a] : [a, b];
  const years = Decimal.min(new Decimal(overtaking.months).div(12), Decimal.max(a.end.years, b.end.years));
  const when = whenText({ age: sharedAge([a, b]) }, years);
  if (years.gt(second.end.years)) return `${leader} passes ${other}'s final balance ${when}.`;
  if (years.gt(first.end.years)) return `${other} falls below ${leader}'s final balance ${when}.`;
  return `${leader} overtakes ${other} ${when}.`;
}

function verdictOf(a: Answer, b: Answer): string | undefined {
  if (a.goal || b.goal || askedRunOut(a) || askedRunOut(b)) return undefined;
  const gap = b.end.balance.minus(a.end.balance);
  const ending = gap.isZero()
    ? 'A and B end on the same balance.'
    : `B ends with ${money(gap.abs())} ${gap.lt(0) ? 'less' : 'more'} than A.`;
  const hasSwings = a.plan.volatility?.gt(0) || b.plan.volatility?.gt(0);
  return [hasSwings && 'With no swings,', ending, overtakingText(a, b)].filter(Boolean).join(' ');
}

/** Compares plan B with plan A. */
export function comparisonOf(a: Answer, b: Answer): PlanComparison {
  const changes = changesBetween([a, b].map(statedPlan));
  return { changes, results: resultsOf([a, b]), verdict: verdictOf(a, b) };
}
