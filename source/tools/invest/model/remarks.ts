import { type Decimal, rounded, ZERO } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { type Answer, exactOf, statedPlan } from './answer.ts';
import { answerLine, askedRunOut, COMPOUNDING_WORDS, emptyingText } from './describe.ts';
import { ageText, CENT, money, percentText, roughMoney, termText, trimmed } from './figures.ts';
import { annualGrowth, CREDITS_A_YEAR, leftAfter } from './growth.ts';
import type { Outlook } from './outlook.ts';
import { isDrawing, isFlat, type Plan, periodsOf, type Stage, takesOut } from './plan.ts';
import { firstEmptying, unpaidIn } from './projection.ts';

type Remark = string | undefined | false;

function isSaid(remark: Remark): remark is string {
  return Boolean(remark);
}

function nearMiss({ goal, plan: { target }, stages, end }: Answer): Remark {
  if (!target || (goal?.unknown !== 'amount' && goal?.unknown !== 'deposit')) return undefined;
  const unpaid = unpaidIn(stages.slice(goal.stage));
  const shortfall = rounded(target, 2).minus(end.balance).plus(unpaid);
  const remedy = `${money(goal.value.plus(CENT).abs())} is ${goal.value.lt(0) ? 'safe' : 'enough'}`;
  return shortfall.gte(CENT) && `It ends ${money(shortfall)} short; ${remedy}.`;
}

function limitedOnTheWay({ goal }: Answer): Remark {
  return goal?.isLimitedOnTheWay && 'It ends above the target, since the money must also last on the way.';
}

function emptying(answer: Answer): Remark {
  const text = emptyingText(answer);
  return text && `The account empties: the money ${text}.`;
}

/** The target, and each later stage's sums, in the kind of money that they were not given in. */
function otherMoney({ goal, plan, stages, end, pricesAfter }: Answer): Remark[] {
  function restated(name: string, value: Decimal, years: Decimal, isToday = false, often = ''): Remark {
    if (plan.inflation.isZero() || value.isZero() || years.isZero()) return undefined;
    const [then, today] = [value.abs(), value.abs().div(pricesAfter(years))].map(money);
    return isToday
      ? `${name} ${today}${often} in today's money is ${then} by then.`
      : `${name} ${then}${often} is worth ${today} in today's money.`;
  }

  const ofStages = plan.stages.flatMap((stage, index) => {
    const { years } = at(stages, index).opening;
    const { amount, deposit, rise, depositEvery, isAmountToday, isDepositToday } = stage;
    return [
      rise !== 'inflation' &&
        restated(`As stage ${index + 1} starts,`, deposit, years, isDepositToday, ` a ${depositEvery}`),
      restated(`Stage ${index + 1}'s sum of`, amount, years, isAmountToday),
    ];
  });
  // The figure that was solved for comes first, as a small screen shows only one.
  const own = goal ? ofStages.splice(2 * goal.stage, 2) : [];
  return [restated('The target of', plan.target ?? ZERO, end.years, plan.isTargetToday), ...own, ...ofStages];
}

/** What has to be said beside the headline and its figures, the most pressing first. */
export function remarksOf(answer: Answer): string[] {
  const { goal, stages } = answer;
  const first = firstEmptying(answer);
  // Running out is no news if it was solved for, or if the headline says it.
  const isKnown = goal
    ? first && first.stage >= goal.stage && unpaidIn(stages).isZero()
    : askedRunOut(answer);
  const remarks = [!isKnown && emptying(answer), limitedOnTheWay(answer), ...otherMoney(answer)];
  return [...remarks, nearMiss(answer)].filter(isSaid);
}

/** What a script's figures, which are a spreadsheet's, do not say by themselves. */
export function noteOf(answer: Answer): string {
  const { goal } = answer;
  const notes = [
    (goal?.isAlreadyMet || goal?.unknown === 'years') && `${answerLine(answer)}.`,
    nearMiss(exactOf(answer)),
    limitedOnTheWay(answer),
    emptying(answer),
  ];
  return notes.filter(isSaid).join(' ');
}

/** The stages whose withdrawals stay the same while prices rise. A payment yet to be solved for may be one. */
export function flatWithdrawalsIn({ stages, inflation }: Plan, unsolved?: number): number[] {
  const isFlatWithdrawal = (stage: Stage, index: number): boolean =>
    isFlat(stage) && (isDrawing(stage) || index === unsolved);
  return stages.flatMap((stage, index) => (inflation.gt(0) && isFlatWithdrawal(stage, index) ? [index] : []));
}

/** Says so where withdrawals stay the same while prices rise. */
export function inflationWarning(plan: Plan): string | undefined {
  if (flatWithdrawalsIn(plan).length === 0) return undefined;
  return `Withdrawals stay flat while prices rise ${percentText(plan.inflation)} a year, so they buy less and less.`;
}

// A model that has seen one exception, or none, should not promise all or nothing by rounding.
function inHundred(chance: number): string {
  if (chance > 0 && chance < 0.005) return 'fewer than 1 of 100 futures';
  if (chance < 1 && chance >= 0.995) return 'more than 99 of 100 futures';
  return `${Math.round(100 * chance)} of 100 futures`;
}

/** What a plan's outlook shows, rounded as an estimate should be. */
export function outlookSentences({ plan }: Answer, outlook: Outlook): string[] {
  const { final, chanceOfLasting, chanceOfTarget } = outlook;
  const hasOutflow = plan.stages.some(takesOut);
  const [low, middle, high] = [final.p10, final.p50, final.p90].map(roughMoney);
  const range = low === high ? `at ${low}` : `between ${low} and ${high}, and the middle one at ${middle}`;
  const findings = [
    hasOutflow && `the money lasts in ${inHundred(chanceOfLasting)}.`,
    plan.target?.gt(0) && `it ends on ${money(plan.target)} or more in ${inHundred(chanceOfTarget ?? 0)}.`,
    `8 of 10 futures end ${range}${plan.inflation.isZero() ? '' : ', in future money'}.`,
  ].filter(isSaid);
  // A small screen shows only the first.
  return findings.map((finding, index) => (index === 0 ? `In this model, ${finding}` : capitalize(finding)));
}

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
  const sentences = [
    ...new Set(stages.map(growthText)),
    tax.gt(0) && `Tax then leaves ${left(tax)} of each year's interest.`,
    fee.gt(0) && `The fee leaves ${left(fee)} of the balance each year.`,
  ];
  return sentences.filter(isSaid).join(' ');
}
