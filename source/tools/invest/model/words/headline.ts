import { Decimal, settled, ZERO } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import {
  type Compounding,
  hasExpense,
  hasRisk,
  isFlat,
  isSpending,
  type Plan,
  takesOut,
  USUAL_END_AGE,
} from '../engine/plan.ts';
import {
  firstEmptying,
  type Projection,
  type RunOut,
  realBalance,
  runOutOf,
  unpaidIn,
} from '../engine/projection.ts';
import type { Outlook } from '../risk/outlook.ts';
import { type Answer, statedPlan } from '../solve/answer.ts';
import { canFail, countText, endingsOf, isReplayedInTodaysMoney, marketsName, shareText } from './chances.ts';
import { ageText, briefTerm, durationText, money, percentText, termText, whenText } from './figures.ts';
import { doingsOf, stageNameOf } from './names.ts';
import { IN_FULL, type Voice } from './voice.ts';

/** The answer to the question asked. */
export interface Headline {
  readonly label: string;
  readonly value: string;
  /** Whether the label, the value and the words after it read as a sentence: `Lasts 23 years 9 months`. */
  readonly isSentence?: boolean;
  /** What follows the value: `a year`. */
  readonly after?: string;
  /** Whether the money runs out before the plan ends, or is likely to. */
  readonly isWarning?: boolean;
}

type Solved = Answer & { readonly goal: NonNullable<Answer['goal']> };

/** How interest accrues, in words. */
export const COMPOUNDING_WORDS: Record<Compounding, string> = {
  simple: 'simple interest',
  yearly: 'compounded yearly (APY)',
  semiannual: 'compounded twice a year',
  quarterly: 'compounded quarterly',
  monthly: 'compounded monthly',
  daily: 'compounded daily',
  continuous: 'compounded continuously',
};

function sentence(label: string, value: string, ...after: (string | false)[]): Headline {
  return { label, value, after: after.filter(Boolean).join(' '), isSentence: true };
}

/** Which stage a figure belongs to, if there are several: `while you save`. */
function inStage(plan: Plan, index: number): string | false {
  if (plan.stages.length === 1) return false;
  const name = stageNameOf(plan, index);
  return name.includes(' ') ? `in the stage ${name}` : `while you ${name.toLowerCase()}`;
}

/** What a plan is charged, in words: `tax and fees`. It is blank if nothing is. */
export function chargesText({ tax, fee }: Plan): string {
  return [tax.gt(0) && 'tax', fee.gt(0) && 'fees'].filter(Boolean).join(' and ');
}

function whenPaid({ goal, plan, stages }: Solved): string | false {
  const { opening, closing } = at(stages, goal.stage);
  if (opening.years.gt(0))
    return plan.age ? `from age ${ageText(plan.age, opening.years)}` : whenText(plan, opening.years);
  if (plan.age) return `until age ${ageText(plan.age, closing.years)}`;
  return plan.stages.length > 1 && `for ${termText(closing.years)}`;
}

function paymentHeadline(answer: Solved): Headline {
  const { goal, plan, stages } = answer;
  const stage = at(plan.stages, goal.stage);
  const startsNow = at(stages, goal.stage).opening.years.isZero();
  const indexed = startsNow ? 'rising with inflation' : "in today's money";
  // Without a confidence, the payment is found at the plan's own rate, and history only tests it.
  const isFoundInTodaysMoney = plan.confidence !== undefined && isReplayedInTodaysMoney(plan);
  const notIndexed = isFlat(stage) ? isFoundInTodaysMoney && "in today's money" : 'at first';
  const rising = stage.rise === 'inflation' ? indexed : notIndexed;
  // Whoever has something to save for is not asking for an income.
  const hasGoal = plan.target?.gt(0) || plan.stages.slice(1).some(takesOut) || hasExpense(plan);
  const wasSaving = startsNow && hasGoal && !stage.isSpending;
  const spending = wasSaving ? 'You need to save no more, and could take out' : 'You can spend';
  const label = stage.deposit.lt(0) ? spending : 'You need to save';
  const when = [whenPaid(answer), rising].filter(Boolean).join(', ');
  const period = `a ${stage.depositEvery}${when === indexed && startsNow ? ',' : ''}`;
  return sentence(label, money(stage.deposit.abs()), period, when);
}

function amountHeadline({ goal: { value, stage }, plan, stages }: Solved): Headline {
  const sum = money(value.abs());
  if (stage === 0 && !hasRisk(plan))
    return { label: plan.stages.length > 1 ? 'Amount needed today' : 'Amount needed', value: sum };
  if (stage === 0) return sentence('You need', sum, 'to start with');
  const when = whenText(plan, at(stages, stage).opening.years);
  return sentence(value.gte(0) ? 'You need to pay in' : 'You can take out', sum, when);
}

function rateHeadline({ goal, plan }: Solved): Headline {
  const isSimple = at(plan.stages, goal.stage).compounding === 'simple';
  const charges = chargesText(plan);
  const kind = isSimple ? 'simple interest' : 'a return';
  const label = goal.isAlreadyMet ? `The target is met even with ${kind} of` : `It takes ${kind} of`;
  const rate = percentText(goal.shown?.yearly ?? goal.value);
  const isForAll = goal.stage === 0 && plan.stages.slice(1).every(({ sharesRate }) => sharesRate);
  return sentence(
    label,
    rate,
    'a year',
    !isForAll && inStage(plan, goal.stage),
    charges && `before ${charges}`,
  );
}

function lastsHeadline({ plan }: Projection, { stage, yearsInStage, yearsInAll }: RunOut): Headline {
  const { depositEvery } = at(plan.stages, stage);
  if (plan.age && yearsInAll.gt(0))
    return sentence('Lasts until age', ageText(plan.age, yearsInAll, depositEvery));
  const term = yearsInStage.isZero() ? `under a ${depositEvery}` : durationText(yearsInStage, depositEvery);
  return sentence('Lasts', term, inStage(plan, stage));
}

/** Whether a solved term is that of the saving before spending starts, in a plan with an age. */
export function isRetirement({ goal, plan }: Answer): boolean {
  if (goal?.unknown !== 'years' || !plan.age) return false;
  const stage = at(plan.stages, goal.stage);
  const next = plan.stages[goal.stage + 1];
  const isSaving = !isSpending(stage) && (!goal.isAlreadyMet || stage.years.isZero());
  return isSaving && next !== undefined && isSpending(next);
}

/** A target in the money that it was given in. */
export function targetText({ asked, end }: Answer, { show }: Voice): string {
  return show(asked.target ?? end.balance) + (asked.isTargetToday ? " in today's money" : '');
}

/** When you can retire. At a glance it names any unusual end, which may be the answer to an earlier question. */
function retirementHeadline({ plan, end }: Answer, age: string | undefined, { isBrief }: Voice): Headline {
  const headline = age ? sentence('You can retire at', age) : sentence('You can retire', 'now');
  const endAge = ageText(plan.age ?? ZERO, end.years);
  return isBrief && endAge !== `${USUAL_END_AGE}`
    ? { ...headline, after: `, with money until ${endAge}` }
    : headline;
}

function termHeadline(answer: Solved, voice: Voice): Headline {
  const { goal, plan } = answer;
  const stage = at(plan.stages, goal.stage);
  const { years } = at(answer.stages, goal.stage).closing;
  const age = plan.age && ageText(plan.age, years, stage.depositEvery);
  const term = durationText(stage.years, stage.depositEvery);
  if (age && isRetirement(answer)) return retirementHeadline(answer, years.isZero() ? undefined : age, voice);
  const target = targetText(answer, voice);
  const isLast = goal.stage === plan.stages.length - 1;
  if (!isLast || (goal.isAlreadyMet && plan.confidence)) {
    const doing = at(doingsOf(plan), goal.stage).toLowerCase();
    const label = isLast ? `Stays above ${target}` : `You ${goal.isAlreadyMet ? 'can' : 'need to'} ${doing}`;
    return age ? sentence(`${label} until age`, age) : sentence(`${label} for`, term);
  }
  const label = `${goal.isAlreadyMet ? 'Falls to' : 'Reaches'} ${target}`;
  if (age) return sentence(`${label} at age`, age);
  return sentence(
    `${label} after`,
    durationText(years, stage.depositEvery),
    plan.stages.length > 1 && 'in all',
  );
}

function metHeadline({ goal: { unknown, stage }, plan }: Solved): Headline {
  if (unknown === 'deposit' && isSpending(at(plan.stages, stage)))
    return sentence('You can spend', 'nothing');
  const spared = { amount: 'a sum', deposit: 'deposits', rate: 'interest', years: 'waiting' }[unknown];
  return sentence('The target is', 'already met', `without ${spared}`);
}

/** How long the money lasts, where that is the answer: it was solved for, or nothing was and a payment is missed. */
export function askedRunOut(answer: Answer): RunOut | undefined {
  const { goal, plan, stages, end } = answer;
  if (!goal) return end.balance.isZero() || unpaidIn(stages).gt(0) ? runOutOf(answer) : undefined;
  const isLast = goal.stage === plan.stages.length - 1;
  const runsDown = at(plan.stages, goal.stage).deposit.lt(0) || (hasExpense(plan) && goal.isAlreadyMet);
  const isAsked = goal.unknown === 'years' && plan.target?.isZero() && isLast && runsDown;
  return isAsked ? { stage: goal.stage, yearsInStage: goal.value, yearsInAll: end.years } : undefined;
}

/** How long the money lasts in a plan with a term of its own. At a glance, it says what that falls short of. */
function runOutHeadline(answer: Answer, runOut: RunOut, { isBrief }: Voice): Headline {
  const { plan, stages, end } = answer;
  const headline = { ...lastsHeadline(answer, runOut), isWarning: unpaidIn(stages).gt(0) };
  if (!isBrief || !headline.isWarning) return headline;
  const planned = plan.age ? ageText(plan.age, end.years) : termText(at(plan.stages, runOut.stage).years);
  return { ...headline, after: `${headline.after}, short of the ${planned} that you plan for` };
}

/** The final balance. At a glance, a plan that ends by spending says first that the money lasts. */
function balanceHeadline(answer: Answer, { isBrief, leadsWithToday, show }: Voice): Headline {
  const { plan, end } = answer;
  const value = show(leadsWithToday ? realBalance(answer, end) : end.balance);
  const endsSpending = plan.stages.at(-1)?.deposit.lt(0);
  if (!isBrief || !endsSpending)
    return { label: leadsWithToday ? "In today's money" : 'Future value', value };
  const term = plan.age ? `to age ${ageText(plan.age, end.years)}` : `all ${termText(end.years)}`;
  return sentence(`The money lasts ${term}, and leaves`, value, leadsWithToday && "in today's money");
}

const SOLVED = { amount: amountHeadline, deposit: paymentHeadline, rate: rateHeadline, years: termHeadline };

/** The answer at the plan's own rates: its future value, how long the money lasts, or the figure that was solved for. */
export function steadyHeadlineOf(answer: Answer, voice: Voice = IN_FULL): Headline {
  const { goal } = answer;
  const runOut = askedRunOut(answer);
  if (!goal) return runOut ? runOutHeadline(answer, runOut, voice) : balanceHeadline(answer, voice);
  if (runOut) return lastsHeadline(answer, runOut);
  const solved = { ...answer, goal };
  if (goal.value.isZero() && !isRetirement(solved)) return metHeadline(solved);
  return SOLVED[goal.unknown](solved, voice);
}

/** Below this chance of success, an answer is shown as a warning. */
const SURE_ENOUGH = 0.75;

/** How sure a solved figure is, as the end of its sentence. */
function chanceClause({ confidence, history }: Plan, outlook: Outlook | undefined): string {
  if (confidence && !history) return `and be ${percentText(confidence)} sure`;
  if (outlook)
    return `which ${history ? 'worked' : 'works'} in ${shareText(outlook.chanceOfSuccess, outlook)}`;
  return confidence ? `which worked in ${percentText(confidence)} of past periods` : 'at a steady rate';
}

/** The answer of a plan with risk and nothing to solve for: how often it works, or else where it ends. */
function chanceHeadline(answer: Answer, outlook: Outlook, voice: Voice): Headline {
  const { plan } = answer;
  const { past, chanceOfSuccess } = outlook;
  if (!canFail(plan)) {
    const { low, high, money } = endingsOf(answer, outlook, voice);
    const where = past ? `in all ${past.periods} past periods` : 'in 8 of 10 futures';
    return sentence(past ? 'Ended on' : 'Ends on', low === high ? low : `${low} to ${high}`, money, where);
  }
  const lasts = past ? 'The money lasted' : 'The money lasts';
  const reaches = `It ${past ? 'reached' : 'reaches'} ${targetText(answer, voice)}`;
  const outcome = plan.target?.gt(0) ? reaches : lasts;
  const headline = sentence(`${outcome} in`, countText(chanceOfSuccess, outlook), marketsName(outlook));
  return { ...headline, isWarning: chanceOfSuccess < SURE_ENOUGH };
}

/** The answer to the question asked. Where the plan has risk, it carries the chance, once that has been worked out. */
export function headlineOf(answer: Answer, outlook?: Outlook, voice: Voice = IN_FULL): Headline {
  const { goal, plan } = answer;
  const steady = steadyHeadlineOf(answer, voice);
  if (!hasRisk(plan)) return steady;
  if (!goal && outlook) return chanceHeadline(answer, outlook, voice);
  const after = `${steady.after ?? ''}, ${chanceClause(plan, outlook)}`;
  const isUnsure = outlook !== undefined && outlook.chanceOfSuccess < SURE_ENOUGH;
  return { ...steady, after, isSentence: true, isWarning: steady.isWarning || isUnsure };
}

/** A headline on one line. `paint` may style its figure. */
export function lineOf(
  { label, value, after = '' }: Headline,
  paint = (text: string): string => text,
): string {
  const gap = after === '' || after.startsWith(',') ? '' : ' ';
  return `${label} ${paint(value)}${gap}${after}`;
}

/** An answer on one line: `You can spend 1,200.00 a month`. */
export function answerLine(answer: Answer, outlook?: Outlook, voice?: Voice): string {
  return lineOf(headlineOf(answer, outlook, voice));
}

/** A solved figure as its field shows it. It is blank if nothing was solved for. */
export function solvedText(answer: Answer): string {
  if (!answer.goal) return '';
  const { unknown, stage: index } = answer.goal;
  const stage = at(statedPlan(answer).stages, index);
  if (unknown === 'rate') return percentText(stage.rate);
  if (unknown !== 'years') return money(stage[unknown]);
  // A term that is no whole number of months is rounded to the side on which the target is met.
  const side = answer.goal.isAlreadyMet ? Decimal.ROUND_FLOOR : Decimal.ROUND_CEIL;
  const isInMonths = settled(stage.years.times(12)).isInteger();
  return briefTerm(isInMonths ? stage.years : stage.years.toDecimalPlaces(2, side));
}

/** How a plan first runs out of money, if it does, within a sentence: `lasts until age 82`. */
export function emptyingText(projection: Projection): string | undefined {
  const runOut = runOutOf(projection);
  if (runOut) return lineOf(lastsHeadline(projection, runOut)).toLowerCase();
  const emptying = firstEmptying(projection);
  return emptying && `is gone ${whenText(projection.plan, emptying.years)}`;
}
