import { Decimal, settled } from '#lib/decimal.ts';
import { counted } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
import { type Answer, alternativesOf, costOf, effectiveRateOf, statedPlan } from './answer.ts';
import { ageText, briefTerm, durationText, money, percentText, trimmed, whenText } from './figures.ts';
import { type Compounding, isDrawing, isFlat, type Plan, takesOut } from './plan.ts';
import {
  firstEmptying,
  interestBy,
  type Moment,
  type Projection,
  type RunOut,
  realBalance,
  runOutOf,
  unpaidIn,
} from './projection.ts';

/** A figure with its name. */
export interface Figure {
  readonly label: string;
  readonly value: string;
  /** Whether it is the figure above it again, in other terms. */
  readonly isRestated?: boolean;
}

/** A figure as a row of a table, indented if it restates the one above. */
export function figureRow({ label, value, isRestated }: Figure): [label: string, value: string] {
  return [isRestated ? `  ${label.toLowerCase()}` : label, value];
}

/** The answer to the question asked. */
export interface Headline extends Figure {
  /** Whether the label, the value and the words after it read as a sentence: `Lasts 23 years 9 months`. */
  readonly isSentence?: boolean;
  /** What follows the value: `a year`. */
  readonly after?: string;
  /** Whether the money runs out before the plan ends. */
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

function inStage({ stages }: Plan, index: number): string | false {
  return stages.length > 1 && `in stage ${index + 1}`;
}

/** What a plan is charged, in words: `tax and fees`. It is blank if nothing is. */
function chargesOf({ tax, fee }: Plan): string {
  return [tax.gt(0) && 'tax', fee.gt(0) && 'fees'].filter(Boolean).join(' and ');
}

function paymentHeadline({ goal, plan, stages }: Solved): Headline {
  const stage = at(plan.stages, goal.stage);
  const { opening, closing } = at(stages, goal.stage);
  const [word, years] = opening.years.isZero() ? ['until', closing.years] : ['from', opening.years];
  const where = plan.age ? `${word} age ${ageText(plan.age, years)}` : inStage(plan, goal.stage);
  const indexed = opening.years.isZero() ? 'at first, rising with inflation' : "in today's money";
  const rising = stage.rise === 'inflation' ? indexed : !isFlat(stage) && 'at first';
  // Whoever has something to save for is not asking for an income.
  const isSaving = opening.years.isZero() && (plan.target?.gt(0) || plan.stages.slice(1).some(takesOut));
  const drawn = isSaving ? 'You need to save no more, and could take out' : 'You can draw';
  const label = isDrawing(stage) ? drawn : 'You need to save';
  const when = [where, rising].filter(Boolean).join(', ');
  return sentence(label, money(stage.deposit.abs()), `a ${stage.depositEvery}`, when);
}

function amountHeadline({ goal: { value, stage } }: Solved): Headline {
  if (stage === 0) return { label: 'Amount needed', value: money(value) };
  if (value.gte(0)) return { label: `Sum needed at stage ${stage + 1}`, value: money(value) };
  return sentence('You can take out', money(value.abs()), `at the start of stage ${stage + 1}`);
}

function rateHeadline({ goal, plan }: Solved): Headline {
  const isSimple = at(plan.stages, goal.stage).compounding === 'simple';
  const charges = chargesOf(plan);
  const kind = isSimple ? 'simple interest' : 'a return';
  const label = goal.isAlreadyMet ? `The target is met even with ${kind} of` : `You need ${kind} of`;
  const rate = percentText(goal.shown?.yearly ?? goal.value);
  return sentence(label, rate, 'a year', inStage(plan, goal.stage), charges && `before ${charges}`);
}

function lastsHeadline({ plan }: Projection, { stage, yearsInStage, yearsInAll }: RunOut): Headline {
  const { depositEvery } = at(plan.stages, stage);
  if (yearsInStage.isZero()) return sentence('Lasts', `under a ${depositEvery}`, inStage(plan, stage));
  return plan.age
    ? sentence('Lasts until age', ageText(plan.age, yearsInAll, depositEvery))
    : sentence('Lasts', durationText(yearsInStage, depositEvery), inStage(plan, stage));
}

/** Whether a solved term is that of the saving before withdrawals start, in a plan with an age. */
function isRetirement({ goal, plan }: Solved): boolean {
  const [stage, next] = [at(plan.stages, goal.stage), plan.stages[goal.stage + 1]];
  const isSaving = !isDrawing(stage) && (!goal.isAlreadyMet || stage.years.isZero());
  return goal.unknown === 'years' && Boolean(plan.age && isSaving && next && isDrawing(next));
}

function termHeadline(answer: Solved): Headline {
  const { goal, plan, end } = answer;
  const stage = at(plan.stages, goal.stage);
  const { years } = at(answer.stages, goal.stage).closing;
  const age = plan.age && ageText(plan.age, years, stage.depositEvery);
  const term = durationText(stage.years, stage.depositEvery);
  if (age && isRetirement(answer))
    return years.isZero() ? sentence('You can retire', 'now') : sentence('You can retire at', age);
  if (goal.stage < plan.stages.length - 1) {
    const label = `Stage ${goal.stage + 1} ${goal.isAlreadyMet ? 'can last' : 'takes'}`;
    return age ? sentence(`${label} until age`, age) : sentence(label, term);
  }
  const label = `${goal.isAlreadyMet ? 'Falls to' : 'Reaches'} ${money(plan.target ?? end.balance)}`;
  return age ? sentence(`${label} at age`, age) : sentence(`${label} after`, term, inStage(plan, goal.stage));
}

function metHeadline({ goal: { unknown, stage }, plan }: Solved): Headline {
  const spared = { amount: 'a sum', deposit: 'deposits', rate: 'interest', years: 'waiting' }[unknown];
  return sentence('The target is', 'already met', `without ${spared}`, inStage(plan, stage));
}

/** How long the money lasts, where that is the answer: it was solved for, or nothing was and none is left. */
export function askedRunOut(answer: Answer): RunOut | undefined {
  const { goal, plan, end } = answer;
  if (!goal) return end.balance.isZero() ? runOutOf(answer) : undefined;
  const isSpending = goal.stage === plan.stages.length - 1 && isDrawing(at(plan.stages, goal.stage));
  return goal.unknown === 'years' && plan.target?.isZero() && isSpending
    ? { stage: goal.stage, yearsInStage: goal.value, yearsInAll: end.years }
    : undefined;
}

const SOLVED = { amount: amountHeadline, deposit: paymentHeadline, rate: rateHeadline, years: termHeadline };

/** The future value, or how long the money lasts if none is left, or the figure that was solved for. */
export function headlineOf(answer: Answer): Headline {
  const { goal, stages, end } = answer;
  const runOut = askedRunOut(answer);
  if (runOut) return { ...lastsHeadline(answer, runOut), isWarning: unpaidIn(stages).gt(0) };
  if (!goal) return { label: 'Future value', value: money(end.balance) };
  const solved = { ...answer, goal };
  return goal.value.isZero() && !isRetirement(solved) ? metHeadline(solved) : SOLVED[goal.unknown](solved);
}

function lineOf({ label, value, after }: Headline): string {
  return [label, value, after].filter(Boolean).join(' ');
}

/** An answer on one line: `You can draw 1,200.00 a month`. */
export function answerLine(answer: Answer): string {
  return lineOf(headlineOf(answer));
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

/** How a plan first runs out of money, if it does, within a sentence: `lasts 20 years in stage 2`. */
export function emptyingText(projection: Projection): string | undefined {
  const runOut = runOutOf(projection);
  if (runOut) return lineOf(lastsHeadline(projection, runOut)).toLowerCase();
  const emptying = firstEmptying(projection);
  return emptying && `is gone ${whenText(projection.plan, emptying.years)}`;
}

/** A figure that goes with the headline. The lower its rank, the more it matters. */
type Detail = Figure & { readonly rank: number };

/** The rank of a figure that is never among the key ones. */
const DETAILS_ONLY = 9;

function sum(rank: number, label: string, value: Decimal | undefined | false): Detail[] {
  return value ? [{ label, value: money(value), rank }] : [];
}

function inTodaysMoney(rank: number, projection: Projection, moment: Moment): Detail[] {
  const real = !projection.plan.inflation.isZero() && realBalance(projection, moment);
  return sum(rank, "In today's money", real).map((figure) => ({ ...figure, isRestated: true }));
}

/** The balance at the end of each stage but the last. The one that withdrawals start from is a key figure. */
function stageFigures(answer: Answer): Detail[] {
  const { plan, stages, goal } = answer;
  const firstDrawing = plan.stages.findIndex(isDrawing);
  return stages.slice(0, -1).flatMap(({ closing }, index) => {
    const when = plan.age ? `At ${ageText(plan.age, closing.years)}` : `After stage ${index + 1}`;
    const label = goal?.unknown === 'years' && goal.stage === index ? 'Balance by then' : when;
    if (index !== firstDrawing - 1) return sum(DETAILS_ONLY, label, closing.balance);
    return [...sum(2, label, closing.balance), ...inTodaysMoney(2, answer, closing)];
  });
}

function spreadFigures({ goal, plan }: Answer): Detail[] {
  const { rate } = at(plan.stages, 0);
  const hasOneRate = goal?.unknown !== 'rate' && plan.stages.every((stage) => stage.rate.eq(rate));
  return alternativesOf(plan).map(({ change, projection }) => {
    const points = `${counted(trimmed(change.abs()), 'point')} ${change.lt(0) ? 'less' : 'more'}`;
    const value = projection ? (emptyingText(projection) ?? money(projection.end.balance)) : 'out of range';
    return { label: `At ${hasOneRate ? percentText(rate.plus(change)) : points}`, value, rank: 2 };
  });
}

/** The rate in its other form: a typed one as a year's growth, and a solved one as its field takes it. */
function rateFigures({ goal, plan }: Answer): Detail[] {
  if (goal?.shown) {
    const { rate, yearly } = goal.shown;
    const label = `As a rate ${COMPOUNDING_WORDS[at(plan.stages, goal.stage).compounding]}`;
    return rate.eq(yearly) ? [] : [{ label, value: percentText(rate), rank: 0, isRestated: true }];
  }
  const label = chargesOf(plan) ? `Effective rate before ${chargesOf(plan)}` : 'Effective annual rate';
  return plan.stages.length > 1 || at(plan.stages, 0).compounding === 'yearly'
    ? []
    : [{ label, value: percentText(effectiveRateOf(plan), 3), rank: DETAILS_ONLY }];
}

/** The figures that go with the headline. */
export const detailsOf: (answer: Answer) => Detail[] = memoize((answer: Answer) => {
  const { goal, plan, end } = answer;
  const charges = chargesOf(plan);
  // What is left of a pot that was meant to be spent is no result, but the other figures add up to it.
  const isSpent = goal && plan.target?.isZero() && !goal.isLimitedOnTheWay && !goal.value.isZero();
  const runsOut = !goal && askedRunOut(answer) !== undefined;
  return [
    ...(goal?.shown ? rateFigures(answer) : []),
    ...sum(runsOut ? DETAILS_ONLY : 1, 'Future value', (goal ? !isSpent : runsOut) && end.balance),
    ...(isSpent || runsOut ? [] : inTodaysMoney(1, answer, end)),
    ...stageFigures(answer),
    ...sum(4, 'Paid in', end.paidIn),
    ...sum(3, 'Withdrawn', end.withdrawn.gt(0) && end.withdrawn),
    ...sum(5, charges ? `Interest after ${charges}` : 'Interest', interestBy(end)),
    ...sum(6, 'Left over', isSpent && end.balance.gt(0) && end.balance),
    ...(goal?.shown ? [] : rateFigures(answer)),
    // Whoever adds a charge or a range of rates is asking about that.
    ...sum(2, 'The tax cost', costOf('tax', answer)),
    ...sum(2, 'The fee cost', costOf('fee', answer)),
    ...spreadFigures(answer),
  ];
});

/** The figures that matter most, in their usual order, for where there is room for only so many. */
export function keyFiguresOf(answer: Answer, most: number): Figure[] {
  const details = detailsOf(answer).filter(({ rank }) => rank < DETAILS_ONLY);
  const kept = details.toSorted((a, b) => a.rank - b.rank).slice(0, most);
  return details.filter((detail) => kept.includes(detail));
}
