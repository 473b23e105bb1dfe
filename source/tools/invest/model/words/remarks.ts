import { type Decimal, rounded, ZERO } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { hasRisk, isFlat, type Plan } from '../engine/plan.ts';
import { firstEmptying, unpaidIn, worthToday } from '../engine/projection.ts';
import { type Answer, exactOf } from '../solve/answer.ts';
import { CENT, money, percentText, termText, whenText } from './figures.ts';
import { answerLine, askedRunOut, emptyingText } from './headline.ts';
import { flowNameOf } from './names.ts';
import { IN_FULL, type Voice } from './voice.ts';

type Remark = string | undefined | false;

function isSaid(remark: Remark): remark is string {
  return Boolean(remark);
}

/** How far a solved sum leaves its plan short, as the nearest cent can. */
function shortfallOf({ goal, plan, stages, end }: Answer): Decimal | undefined {
  const isSum = goal?.unknown === 'amount' || goal?.unknown === 'deposit';
  if (!isSum || !plan.target || plan.confidence) return undefined;
  const shortfall = rounded(plan.target, 2)
    .minus(end.balance)
    .plus(unpaidIn(stages.slice(goal.stage)));
  return shortfall.gte(CENT) ? shortfall : undefined;
}

function nearMiss(answer: Answer, { hasCents }: Voice = IN_FULL): Remark {
  const shortfall = shortfallOf(answer);
  if (!hasCents && shortfall?.lt(0.5)) return undefined;
  const value = answer.goal?.value;
  if (!shortfall || !value) return undefined;
  return `It ends ${money(shortfall)} short; ${money(value.plus(CENT).abs())} is ${value.lt(0) ? 'safe' : 'enough'}.`;
}

function limitedOnTheWay({ goal }: Answer): Remark {
  return goal?.isLimitedOnTheWay && 'It ends above the target, since the money must also last on the way.';
}

function emptying(answer: Answer): Remark {
  const text = emptyingText(answer);
  const opening = hasRisk(answer.plan) ? 'At a steady rate the' : 'The';
  return text && `${opening} account empties: the money ${text}.`;
}

/** Says which incomes and expenses make fewer payments than their dates ask for. */
function leftOut({ schedule }: Answer): Remark[] {
  return schedule.flows.map(({ flow, runs, isCutShort }) => {
    const name = flowNameOf(flow);
    if (runs.length > 0) return isCutShort && `${name} is left out from the plan's end on.`;
    return `${name} is left out, since it ${isCutShort ? 'falls after the plan ends' : 'ends before its first payment'}.`;
  });
}

/** The target, and each later stage's spending and opening sum, in the money that they were not given in. */
function otherMoney(answer: Answer, show: (sum: Decimal) => string): Remark[] {
  const { asked, plan, stages, end } = answer;

  function restated(name: string, value: Decimal, years: Decimal, isToday = false, often = ''): Remark {
    if (plan.inflation.isZero() || value.isZero() || years.isZero()) return undefined;
    const then = show(value.abs());
    const today = show(worthToday(plan, value.abs(), years));
    return isToday
      ? `${name} ${today}${often} in today's money is ${then} by then.`
      : `${name} ${then}${often} is worth ${today} in today's money.`;
  }

  const ofStages = plan.stages.flatMap(({ amount, deposit, rise, depositEvery }, index) => {
    const { years } = at(stages, index).opening;
    const { isAmountToday, isDepositToday } = at(asked.stages, index);
    const when = capitalize(whenText(plan, years));
    const needsRestating = deposit.lt(0) && rise !== 'inflation';
    return [
      needsRestating && restated(`${when}, spending`, deposit, years, isDepositToday, ` a ${depositEvery}`),
      restated(`${when}, the sum of`, amount, years, isAmountToday),
    ];
  });
  return [restated('The target of', plan.target ?? ZERO, end.years, asked.isTargetToday), ...ofStages];
}

/** What has to be said beside the headline and its figures, the most pressing first. */
export function remarksOf(answer: Answer, voice: Voice = IN_FULL): string[] {
  const { goal, plan, stages } = answer;
  const first = firstEmptying(answer);
  // Running out is no news if it was solved for, or if the headline says it.
  const isSolvedFor = first && goal && first.stage >= goal.stage && unpaidIn(stages).isZero();
  const isKnown = goal ? isSolvedFor : askedRunOut(answer) && !hasRisk(plan);
  const isOvershadowed = voice.isBrief && hasRisk(plan);
  const remarks = [
    !isKnown && !isOvershadowed && emptying(answer),
    ...leftOut(answer),
    limitedOnTheWay(answer),
    ...otherMoney(answer, voice.show),
    nearMiss(answer, voice),
  ];
  return remarks.filter(isSaid);
}

/** Says which figure a script is given, where that is a spreadsheet's and not the one that a person is told. */
function spreadsheetNote(answer: Answer): Remark {
  const exact = exactOf(answer);
  const value = exact.goal?.value;
  if (!value || value.eq(answer.goal?.value ?? value)) return nearMiss(answer);
  if (exact.goal?.unknown === 'years')
    return `These figures are for the exact term, ${termText(value)}, and those in "reached" are for whole payments.`;
  const shortfall = shortfallOf(exact);
  const ending = shortfall ? `, which ends ${money(shortfall)} short` : '';
  return `These figures are for the nearest cent, ${money(value.abs())}${ending}.`;
}

/** What a script's figures do not say by themselves. */
export function noteOf(answer: Answer): string {
  const { goal } = answer;
  const needsHeadline = goal?.isAlreadyMet || goal?.unknown === 'years' || goal?.exact !== undefined;
  const notes = [
    needsHeadline && `${answerLine(answer)}.`,
    spreadsheetNote(answer),
    limitedOnTheWay(answer),
    emptying(answer),
    ...leftOut(answer),
  ];
  return notes.filter(isSaid).join(' ');
}

/** Says so where withdrawals stay the same while prices rise. */
export function inflationWarning({ stages, inflation }: Plan): string | undefined {
  const staysFlat = inflation.gt(0) && stages.some((stage) => stage.deposit.lt(0) && isFlat(stage));
  if (!staysFlat) return undefined;
  return `Withdrawals stay flat while prices rise ${percentText(inflation)} a year, so they buy less and less.`;
}
