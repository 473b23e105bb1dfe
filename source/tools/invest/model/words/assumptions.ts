import { rounded } from '#lib/decimal.ts';
import { counted } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { annualGrowth, CREDITS_A_YEAR, leftAfter } from '../engine/growth.ts';
import { isFlat, type Plan, type Stage } from '../engine/plan.ts';
import { type FlowResult, flowResultsOf } from '../engine/projection.ts';
import { periodOf, ticksOf } from '../engine/time.ts';
import { type Answer, statedPlan } from '../solve/answer.ts';
import { ageText, money, percentText, termText, trimmed, whenText } from './figures.ts';
import { COMPOUNDING_WORDS } from './headline.ts';
import { flowNameOf, flowText, stageNameOf } from './names.ts';

function paymentClause(stage: Stage, isFirst: boolean): string {
  const { deposit, depositEvery, timing, rise } = stage;
  const indexed = isFirst ? 'each year with inflation' : "each year with inflation from today's prices";
  const by = rise === 'inflation' ? indexed : `${percentText(rise)} a year`;
  const rising = isFlat(stage) ? '' : `, rising ${by}`;
  const part = ticksOf(stage.years) % periodOf(depositEvery) === 0 ? '' : ', the last in part';
  return `${money(deposit.abs())} ${deposit.lt(0) ? 'out' : 'in'} at each ${depositEvery}'s ${timing}${rising}${part}`;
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
  const direction = amount.lt(0) ? 'out' : 'in';
  const oneOff = amount.isZero() ? '' : `${money(amount.abs())} ${direction}, then`;
  const isRounded = !rounded(at(answer.plan.stages, index).rate, 6).eq(rounded(stage.rate, 6));
  const rate = `at a ${answer.plan.volatility?.gt(0) ? 'median' : 'fixed'} ${percentText(stage.rate)}${isRounded ? ' (rounded)' : ''}`;
  const opening = [index === 0 ? money(amount) : oneOff, termClause(answer, index), rate].filter(Boolean);
  return [
    `${opening.join(' ')}, ${COMPOUNDING_WORDS[stage.compounding]}`,
    ...(stage.deposit.isZero() ? [] : [paymentClause(stage, index === 0)]),
  ];
}

function flowSentence({ flow, first, payments, total, unpaid }: FlowResult, plan: Plan): string {
  const described = `${flowNameOf(flow)}: ${flowText(flow, !plan.inflation.isZero())}.`;
  if (!first) return described;
  const firstPayment = `${money(first.sum)} ${whenText(plan, first.years)}`;
  const verb = flow.kind === 'income' ? 'brings' : 'takes';
  const shortage = unpaid.gt(0) ? ` Another ${money(unpaid)} cannot be paid.` : '';
  if (payments === 1)
    return `${described} It ${verb} ${money(total)} ${whenText(plan, first.years)}.${shortage}`;
  return `${described} It ${verb} ${money(total)} in ${counted(payments, 'payment')}, the first of ${firstPayment}.${shortage}`;
}

/** The plan and what it assumes: a sentence for each stage, each income and each expense, and one for them all. */
export function assumptionsOf(answer: Answer): string[] {
  const { stages, fee, tax, inflation } = answer.plan;
  const throughout = [
    !inflation.isZero() && `${percentText(inflation)} inflation`,
    answer.plan.volatility && `market swings of ${percentText(answer.plan.volatility)} a year`,
    fee.gt(0) && `${percentText(fee)} fee a year`,
    tax.isZero() ? 'no tax' : `${percentText(tax)} tax on interest`,
  ].filter(Boolean);
  const flows = flowResultsOf(answer).map((result) => flowSentence(result, answer.plan));
  const { history } = answer.plan;
  const replay = history
    ? [
        `In history, ${percentText(history)} in shares and the rest in bonds earn their real returns in place of the rate.`,
      ]
    : [];
  if (stages.length === 1)
    return [`${[...stageClauses(answer, 0), ...throughout].join('; ')}.`, ...flows, ...replay];
  return [
    ...stages.map(
      (_, index) => `${stageNameOf(answer.plan, index)}: ${stageClauses(answer, index).join('; ')}.`,
    ),
    ...flows,
    `${capitalize(throughout.join('; '))}.`,
    ...replay,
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
  const sentences = [
    ...new Set(stages.map(growthText)),
    tax.gt(0) && `Tax then leaves ${left(tax)} of each year's interest.`,
    fee.gt(0) && `The fee leaves ${left(fee)} of the balance each year.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
