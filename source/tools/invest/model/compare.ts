import { Decimal, rounded } from '#lib/decimal.ts';
import { at, clamp, range } from '#lib/list.ts';
import type { Unit } from '#lib/typed-number.ts';
import { type Answer, statedPlan } from './answer.ts';
import { courseOf } from './estimate.ts';
import { FIELD_NAMES, type FieldName, fieldOf, isOfPlan, isTyped, labelOf } from './fields.ts';
import {
  briefMoney,
  briefTerm,
  durationText,
  money,
  percentText,
  roughMoney,
  trimmed,
  whenText,
} from './figures.ts';
import type { Outlook } from './outlook.ts';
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
  /** Whether its figures are sums, which may be shortened where room is tight. */
  readonly isMoney: boolean;
}

/** Two plans side by side. */
export interface PlanComparison {
  /** The entries that differ, solved figures included. */
  readonly changes: readonly ComparedFigure[];
  /** The results that differ. */
  readonly results: readonly ComparedFigure[];
  /** How the answers differ, and when one plan overtakes the other. */
  readonly verdict: string;
}

/** A figure as it is shown, with its number and how to show a difference in it where it has them. */
interface Shown {
  readonly text: string;
  readonly value?: Decimal;
  readonly isMoney?: boolean;
  gap?(size: Decimal): string;
}

const ABSENT: Shown = { text: 'none' };

const asMoney = (value: Decimal): Shown => ({
  text: money(value),
  value: rounded(value, 2),
  gap: money,
  isMoney: true,
});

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
  return { label, a: a.text, b: b.text, difference, isMoney: Boolean(a.isMoney ?? b.isMoney) };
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

function solvedVerdict(a: Answer, b: Answer): string | undefined {
  if (!a.goal || a.goal.unknown !== b.goal?.unknown) return undefined;
  const { unknown } = a.goal;
  const [ofA, ofB] = [a.goal.shown?.yearly ?? a.goal.value, b.goal.shown?.yearly ?? b.goal.value];
  const gap = rounded(ofB.minus(ofA), 18);
  const [inA, inB] = [at(a.projection.plan.stages, a.goal.stage), at(b.projection.plan.stages, b.goal.stage)];
  if (gap.isZero()) return undefined;
  if (unknown === 'rate')
    return `B needs a return ${trimmed(gap.abs())} points ${gap.lt(0) ? 'lower' : 'higher'} than A.`;
  if (unknown === 'years') {
    // How long money lasts cannot be set against how long it takes to save.
    const [lastsInA, lastsInB] = [a.goal.isAlreadyMet && ofA.gt(0), b.goal.isAlreadyMet && ofB.gt(0)];
    if (lastsInA !== lastsInB && ofA.gt(0) && ofB.gt(0)) return undefined;
    const verb = lastsInA || lastsInB ? 'lasts' : 'takes';
    return `B ${verb} ${durationText(gap.abs(), inB.depositEvery)} ${gap.lt(0) ? 'less' : 'longer'} than A.`;
  }
  const isSpare = ofB.lt(0);
  const isAlike = isSpare === ofA.lt(0) && (unknown === 'amount' || inA.depositEvery === inB.depositEvery);
  if (!isAlike) return `A and B need a different ${unknown}.`;
  const often = unknown === 'deposit' ? ` a ${inB.depositEvery}` : '';
  return `B ${isSpare ? 'can draw' : 'needs'} ${money(gap.abs())}${often} ${gap.lt(0) === isSpare ? 'more' : 'less'} than A.`;
}

function balanceVerdict(a: Projection, b: Projection): string {
  const gap = b.end.balance.minus(a.end.balance);
  const ending = `B ends with ${money(gap.abs())} ${gap.lt(0) ? 'less' : 'more'} than A.`;
  if (!gap.isZero()) return [ending, overtakingText(a, b)].filter(Boolean).join(' ');
  const [ofA, ofB] = [runOutOf(a), runOutOf(b)];
  const later = ofA && ofB && rounded(ofB.yearsInAll.minus(ofA.yearsInAll), 18);
  return later && !later.isZero()
    ? `B runs out ${durationText(later.abs())} ${later.lt(0) ? 'sooner' : 'later'} than A.`
    : 'A and B end on the same balance.';
}

/** Compares plan B with plan A. */
export function comparisonOf(a: Answer, b: Answer): PlanComparison {
  const verdict = solvedVerdict(a, b) ?? balanceVerdict(a.projection, b.projection);
  return {
    changes: changesBetween(fieldsOf(a), fieldsOf(b)).filter(differs),
    results: resultsOf(a, b),
    verdict: a.volatility?.gt(0) || b.volatility?.gt(0) ? `With no swings, ${verdict}` : verdict,
  };
}

/** The outlooks of two plans side by side, the figure that matters most first. */
export function comparedOutlooks(a: Outlook, b: Outlook): ComparedFigure[] {
  const lasting = ({ chanceOfLasting }: Outlook): Shown => {
    // Rounding must not turn a small chance into none, either way.
    const isCertain = Number.isInteger(chanceOfLasting);
    const value = new Decimal(
      clamp(Math.round(100 * chanceOfLasting), isCertain ? 0 : 1, isCertain ? 100 : 99),
    );
    return { text: `${value}%`, value, gap: String };
  };
  const rough = (value: Decimal): Shown => ({
    text: roughMoney(value),
    value: value.toSignificantDigits(3),
    gap: roughMoney,
    isMoney: true,
  });
  return [
    compared('Lasts (model)', lasting(a), lasting(b)),
    ...([10, 50, 90] as const).map((rank) =>
      compared(`${rank}th percentile`, rough(a.final[`p${rank}`]), rough(b.final[`p${rank}`])),
    ),
  ].filter(differs);
}
