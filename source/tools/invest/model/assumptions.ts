import { rounded } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { type Answer, statedPlan } from './answer.ts';
import { COMPOUNDING_WORDS } from './describe.ts';
import { ageText, money, percentText, termText, trimmed } from './figures.ts';
import { annualGrowth, CREDITS_A_YEAR, leftAfter } from './growth.ts';
import { isDrawing, isFlat, type Plan, periodsOf, type Stage } from './plan.ts';

function paymentClause(stage: Stage, isFirst: boolean): string {
  const { deposit, depositEvery, timing, rise } = stage;
  const indexed = isFirst ? 'each year with inflation' : "each year with inflation from today's prices";
  const by = rise === 'inflation' ? indexed : `${percentText(rise)} a year`;
  const rising = isFlat(stage) ? '' : `, rising ${by}`;
  const part = periodsOf(stage).isInteger() ? '' : ', the last in part';
  return `${money(deposit.abs())} ${isDrawing(stage) ? 'out' : 'in'} at each ${depositEvery}'s ${timing}${rising}${part}`;
}

function termClause({ goal, plan, stages }: Answer, index: number): string {
  // The headline gives a solved term.
  if (goal?.unknown === 'years' && goal.stage === index) return '';
  if (plan.age) return `until age ${ageText(plan.age, at(stages, index).closing.years)}`;
  return `${index === 0 ? 'for ' : ''}${termText(at(plan.stages, index).years)}`;
}

function stageClauses(answer: Answer, index: number): string[] {
  const stage = at(statedPlan(answer).stages, index);
  const { amount } = stage;
  const oneOff = amount.isZero() ? '' : `${money(amount.abs())} ${amount.lt(0) ? 'out' : 'in'}, then`;
  const isRounded = !rounded(at(answer.plan.stages, index).rate, 6).eq(rounded(stage.rate, 6));
  const rate = `at a ${answer.plan.volatility?.gt(0) ? 'median' : 'fixed'} ${percentText(stage.rate)}${isRounded ? ' (rounded)' : ''}`;
  const opening = [index === 0 ? money(amount) : oneOff, termClause(answer, index), rate].filter(Boolean);
  return [
    `${opening.join(' ')}, ${COMPOUNDING_WORDS[stage.compounding]}`,
    ...(stage.deposit.isZero() ? [] : [paymentClause(stage, index === 0)]),
  ];
}

/** The plan and what it assumes: a sentence, or with several stages one for each and one for them all. */
export function assumptionsOf(answer: Answer): string[] {
  const { stages, fee, tax, inflation } = answer.plan;
  const throughout = [
    !inflation.isZero() && `${percentText(inflation)} inflation`,
    answer.plan.volatility && `market swings of ${percentText(answer.plan.volatility)} a year`,
    fee.gt(0) && `${percentText(fee)} fee a year`,
    tax.isZero() ? 'no tax' : `${percentText(tax)} tax on interest`,
  ].filter(Boolean);
  if (stages.length === 1) return [`${[...stageClauses(answer, 0), ...throughout].join('; ')}.`];
  return [
    ...stages.map((_, index) => `Stage ${index + 1}: ${stageClauses(answer, index).join('; ')}.`),
    `${capitalize(throughout.join('; '))}.`,
  ];
}

function growthText(stage: Stage): string {
  const { compounding } = stage;
  const share = percentText(stage.rate);
  if (compounding === 'simple')
    return `Each sum earns ${share} of itself a year. Interest earns none, and is withdrawn first.`;
  const credits = compounding === 'continuous' ? undefined : CREDITS_A_YEAR[compounding];
  const compounded = credits === 1 ? `1 + ${share}` : `(1 + ${share}/${credits})^${credits}`;
  return `A year at ${share} multiplies the balance by ${credits ? compounded : `e^(${share})`} = ${trimmed(annualGrowth(stage))}.`;
}

/** The mathematics behind an answer, in a few sentences. */
export function workingsOf(answer: Answer): string {
  const { stages, fee, tax } = statedPlan(answer);
  const left = (charge: Plan['fee']): string => percentText(leftAfter(charge).times(100));
  return [
    ...new Set(stages.map(growthText)),
    tax.gt(0) && `Tax then leaves ${left(tax)} of each year's interest.`,
    fee.gt(0) && `The fee leaves ${left(fee)} of the balance each year.`,
  ]
    .filter(Boolean)
    .join(' ');
}
