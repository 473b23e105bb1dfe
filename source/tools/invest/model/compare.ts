import { Decimal, rounded } from '#lib/decimal.ts';
import { at, range } from '#lib/list.ts';
import type { Unit } from '#lib/typed-number.ts';
import { type Answer, statedPlan } from './answer.ts';
import { askedRunOut } from './describe.ts';
import { courseOf } from './estimate.ts';
import { FIELD_NAMES, type FieldName, fieldOf, isOfPlan, isTyped, labelOf } from './fields.ts';
import { briefMoney, briefTerm, money, percentText, trimmed, whenText } from './figures.ts';
import type { Plan, Stage } from './plan.ts';
import { interestBy, type Projection, realBalance, runOutOf } from './projection.ts';
import { sharedAge } from './table.ts';

/** One figure of two plans, A and B. */
export interface ComparedFigure {
  readonly label: string;
  readonly a: string;
  readonly b: string;
  /** B less A, with its sign. It is blank where they are equal, or are not numbers. */
  readonly difference: string;
}

/** Two plans side by side. */
export interface PlanComparison {
  /** The entries that differ, solved figures included. */
  readonly changes: readonly ComparedFigure[];
  /** The results that differ. */
  readonly results: readonly ComparedFigure[];
  /** Which plan ends ahead, and when it overtakes the other. There is none where the answers are not balances. */
  readonly verdict: string | undefined;
}

/** A figure as it is shown, with its number and how to show a difference in it where it has them. */
interface Shown {
  readonly text: string;
  readonly value?: Decimal;
  gap?(size: Decimal): string;
}

const ABSENT: Shown = { text: 'none' };

const asMoney = (value: Decimal): Shown => ({ text: money(value), value: rounded(value, 2), gap: money });

const asEntry = (value: Decimal): Shown => ({ ...asMoney(value), text: briefMoney(value), gap: briefMoney });

const asPercent = (value: Decimal): Shown => ({
  text: percentText(value),
  value: rounded(value, 6),
  gap: trimmed,
});

const asTerm = (value: Decimal): Shown => ({ text: briefTerm(value), value, gap: briefTerm });

const BY_UNIT: Record<Unit, (value: Decimal) => Shown> = {
  money: asEntry,
  percent: asPercent,
  years: asTerm,
  whole: asEntry,
};

/** The fields of a plan as they stand in one of its stages. */
type StageFields = Stage & Omit<Plan, 'stages'> & Pick<Answer, 'spread' | 'volatility' | 'target'>;

function shownField(name: FieldName, { [name]: value }: StageFields): Shown {
  if (typeof value === 'string') return { text: value };
  return value && isTyped(name) ? BY_UNIT[fieldOf(name).range.unit](value) : ABSENT;
}

/** Whether a field decides anything in both of two stages. */
function isComparable(name: FieldName, a: StageFields, b: StageFields): boolean {
  if (['years', 'until'].includes(name)) return (name === 'years') === !(a.until && b.until);
  return !['depositEvery', 'timing', 'rise'].includes(name) || !(a.deposit.isZero() || b.deposit.isZero());
}

const differs = ({ a, b }: ComparedFigure): boolean => a !== b;

function compared(label: string, a: Shown, b: Shown): ComparedFigure {
  const gap = a.value && b.value?.minus(a.value);
  const difference = gap && a.text !== b.text ? `${gap.lt(0) ? '-' : '+'}${a.gap?.(gap.abs())}` : '';
  return { label, a: a.text, b: b.text, difference };
}

function fieldsOf(answer: Answer): StageFields[] {
  const { spread, volatility, target } = answer;
  const { stages, ...whole } = statedPlan(answer);
  return stages.map((stage) => ({ ...stage, ...whole, spread, volatility, target }));
}

function changesBetween(ofA: readonly StageFields[], ofB: readonly StageFields[]): ComparedFigure[] {
  const count = Math.max(ofA.length, ofB.length);
  return range(count).flatMap((index) => {
    const [a, b, title] = [ofA[index], ofB[index], `Stage ${index + 1}`];
    if (!a || !b) return [compared(title, a ? asTerm(a.years) : ABSENT, b ? asTerm(b.years) : ABSENT)];
    return FIELD_NAMES.filter((name) => isComparable(name, a, b) && !(isOfPlan(name) && index > 0)).map(
      (name) => {
        const label = labelOf(name, index);
        const fullLabel = count > 1 && !isOfPlan(name) ? `${title} ${label.toLowerCase()}` : label;
        return compared(fullLabel, shownField(name, a), shownField(name, b));
      },
    );
  });
}

function resultsOf(a: Answer, b: Answer): ComparedFigure[] {
  const row = (label: string, show: (projection: Projection) => Shown): ComparedFigure =>
    compared(label, show(a.projection), show(b.projection));
  const hasAges = a.projection.plan.age && b.projection.plan.age;
  const lasts = (projection: Projection): Shown => {
    const years = runOutOf(projection)?.yearsInAll;
    return years ? asTerm(years.plus((hasAges && projection.plan.age) || 0)) : { text: 'full term' };
  };
  // Plans that are solved to spend everything last for their terms, and end with next to nothing.
  const areBothSpent = [a, b].every(({ goal, target }) => goal && target?.isZero());
  const hasInflation = [a, b].some(({ projection }) => !projection.plan.inflation.isZero());
  const ends = [
    row(hasAges ? 'Lasts until age' : 'Lasts in all', lasts),
    row('Future value', ({ end }) => asMoney(end.balance)),
    ...(hasInflation ? [row("In today's money", (each) => asMoney(realBalance(each, each.end)))] : []),
  ];
  return [
    ...(areBothSpent ? [] : ends),
    row('Paid in', ({ end }) => asMoney(end.paidIn)),
    row('Withdrawn', ({ end }) => asMoney(end.withdrawn)),
    row('Interest', ({ end }) => asMoney(interestBy(end))),
  ].filter(differs);
}

/** How the plan that ends ahead takes the lead for good. */
export interface Overtaking {
  /** The first month's end from which it stays ahead. */
  readonly months: number;
  /** Whether it was ever behind, and not only level. */
  readonly wasBehind: boolean;
}

/** Nothing if one plan is ahead all the way, or neither ends so. A plan that has ended counts with its final balance. */
export function overtakingOf(a: Projection, b: Projection): Overtaking | undefined {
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
  const gap = b.projection.end.balance.minus(a.projection.end.balance);
  const ending = gap.isZero()
    ? 'A and B end on the same balance.'
    : `B ends with ${money(gap.abs())} ${gap.lt(0) ? 'less' : 'more'} than A.`;
  const hasSwings = a.volatility?.gt(0) || b.volatility?.gt(0);
  return [hasSwings && 'With no swings,', ending, overtakingText(a.projection, b.projection)]
    .filter(Boolean)
    .join(' ');
}

/** Compares plan B with plan A. */
export function comparisonOf(a: Answer, b: Answer): PlanComparison {
  return {
    changes: changesBetween(fieldsOf(a), fieldsOf(b)).filter(differs),
    results: resultsOf(a, b),
    verdict: verdictOf(a, b),
  };
}
