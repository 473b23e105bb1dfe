import { type Decimal, rounded } from '#lib/decimal.ts';
import { at, range } from '#lib/list.ts';
import { type Flow, type FlowDate, isSpending, type Plan } from '../engine/plan.ts';
import { interestBy, realBalance, runOutOf } from '../engine/projection.ts';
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
import { briefMoney, briefTerm, percentText, trimmed } from './figures.ts';
import { flowNameOf, numbered, stageNameOf } from './names.ts';
import { hasInflation } from './table.ts';
import { verdictOf } from './verdict.ts';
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
    const isAboutPayments = name === 'rise' || fieldOf(name).shown === 'with payments';
    if (isAboutPayments && !bothPay) return [];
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

/** Compares plan B with plan A. */
export function comparisonOf(a: Answer, b: Answer, voice: Voice = IN_FULL): PlanComparison {
  return {
    changes: changesBetween([a, b]),
    results: resultsOf([a, b], voice),
    verdict: verdictOf(a, b, voice),
  };
}
