import { type Decimal, rounded, ZERO } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { type Answer, exactOf } from './answer.ts';
import { answerLine, askedRunOut, emptyingText } from './describe.ts';
import { CENT, money, percentText, roughMoney } from './figures.ts';
import type { Outlook } from './outlook.ts';
import { isDrawing, isFlat, type Plan, type Stage, takesOut } from './plan.ts';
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
