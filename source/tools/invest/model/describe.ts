import type { Decimal } from '#lib/decimal.ts';
import { counted } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
import { type Alternative, type Answer, effectiveRateOf, sideFiguresOf } from './answer.ts';
import { durationOf, money, percentText, trimmed, whenText } from './figures.ts';
import type { Goal, Solution } from './goal.ts';
import { askedRunOut, lastingTerm, type RunOut, runOutOf } from './lifetime.ts';
import { isDrawing, isFlat, type Plan, periodsOf, type Stage, takesOut } from './plan.ts';
import { firstEmptying, interestBy, type Projection, realBalance, unpaidIn } from './projection.ts';

/** A figure with its name. */
export interface Figure {
  readonly label: string;
  readonly value: string;
  /** Whether it is the figure above it again, in other money. */
  readonly isRestated?: boolean;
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

function paymentHeadline(stage: Stage, where: string): Headline {
  const rising = stage.rise === 'inflation' ? " in today's money" : isFlat(stage) ? '' : ' at first';
  const value = money(stage.deposit.abs());
  const after = `a ${stage.depositEvery}${rising}${where}`;
  if (isDrawing(stage)) return { label: 'You can draw', value, after, isSentence: true };
  return { label: `Deposit ${after}`, value };
}

function amountHeadline({ amount }: Stage, index: number): Headline {
  if (index === 0) return { label: 'Amount needed', value: money(amount) };
  if (amount.gte(0)) return { label: `Sum needed at stage ${index + 1}`, value: money(amount) };
  const after = `at the start of stage ${index + 1}`;
  return { label: 'You can take out', value: money(amount.abs()), after, isSentence: true };
}

// Under two years, savers count in months or weeks.
function shortTerm(stage: Stage): string | undefined {
  const periods = periodsOf(stage);
  const isShort = stage.years.lt(2) && !stage.years.isInteger() && periods.isInteger();
  if (!isShort || stage.deposit.isZero()) return undefined;
  const isWeekly = stage.depositEvery === 'week' || stage.depositEvery === 'fortnight';
  return counted(trimmed(stage.years.times(isWeekly ? 52 : 12)), isWeekly ? 'week' : 'month');
}

function termHeadline({ stages }: Plan, goal: Goal & Solution, where: string): Headline {
  const stage = at(stages, goal.stage);
  const { text, isExact } = durationOf(stage.years, stage.depositEvery);
  const sentence = (label: string, value: string, after = where.trim()): Headline => ({
    label,
    value,
    after,
    isSentence: true,
  });
  const target = money(goal.target);
  if (stage.years.isZero() && goal.target.isZero() && !stages.some(takesOut))
    return { label: 'There is', value: 'no withdrawal', after: 'to spend it', isSentence: true };
  if (stage.years.isZero())
    return sentence('The target is', 'already met', where && `without stage ${goal.stage + 1}`);
  if (goal.remark && goal.target.isZero() && isDrawing(stage)) return sentence('Lasts', text);
  const term = shortTerm(stage) ?? (isExact ? text : `about ${text}`);
  if (goal.stage < stages.length - 1)
    return sentence(`Stage ${goal.stage + 1} ${goal.remark ? 'can last' : 'takes'}`, term, '');
  return sentence(`${goal.remark ? 'Falls to' : 'Reaches'} ${target} after`, term);
}

function lastsHeadline({ plan }: Projection, runOut: RunOut): Headline {
  const after = plan.stages.length > 1 ? `in stage ${runOut.stage + 1}` : '';
  return { label: 'Lasts', value: lastingTerm(plan, runOut), after, isSentence: true };
}

/** The future value, or how long the money lasts if none is left, or the figure that was solved for. */
export function headlineOf(answer: Answer): Headline {
  const { goal, projection } = answer;
  const { plan, end } = projection;
  const runOut = askedRunOut(answer);
  if (runOut)
    return {
      ...lastsHeadline(projection, runOut),
      isWarning: !goal && unpaidIn(projection.stages).gt(0),
    };
  if (!goal) return { label: 'Future value', value: money(end.balance) };
  const stage = at(plan.stages, goal.stage);
  const where = plan.stages.length > 1 ? ` in stage ${goal.stage + 1}` : '';
  switch (goal.unknown) {
    case 'amount':
      return amountHeadline(stage, goal.stage);
    case 'deposit':
      return paymentHeadline(stage, where);
    case 'rate':
      return { label: `Rate needed${where}`, value: percentText(stage.rate) };
    case 'years':
      return termHeadline(plan, goal, where);
  }
}

/** A headline on one line: `You can draw 1,200.00 a month`. */
export function headlineText({ label, value, after }: Headline): string {
  return [label, value, after].filter(Boolean).join(' ');
}

/** How long a plan's money lasts, within a sentence: `lasts 20 years in stage 2`. */
export function lastsText(projection: Projection, runOut: RunOut): string {
  return headlineText({ ...lastsHeadline(projection, runOut), label: 'lasts' });
}

/** When a plan first runs out of money, if it does: `after 20 years`. */
export function emptyingText(projection: Projection): string | undefined {
  const emptying = firstEmptying(projection);
  return emptying && whenText(emptying.years, at(projection.plan.stages, emptying.stage).depositEvery);
}

function alternativeFigure({ change, projection }: Alternative, { stages }: Plan): Figure {
  const { rate } = at(stages, 0);
  const label = stages.every((stage) => stage.rate.eq(rate))
    ? `At ${percentText(rate.plus(change), 3)}`
    : `At rates ${trimmed(change.abs(), 3)} ${change.lt(0) ? 'lower' : 'higher'}`;
  if (!projection) return { label, value: 'rate out of range' };
  const runOut = runOutOf(projection);
  if (runOut) return { label, value: lastsText(projection, runOut) };
  const emptied = emptyingText(projection);
  return { label, value: emptied ? `empty ${emptied}` : money(projection.end.balance) };
}

/** A figure that goes with the headline. The lower its rank, the more it matters. */
type Detail = Figure & { readonly rank: number };

/** The rank of a figure that is never among the key ones. */
const DETAILS_ONLY = 9;

/** The figures that go with the headline. */
export const detailsOf: (answer: Answer) => Detail[] = memoize((answer: Answer) => {
  const { goal, projection, spread } = answer;
  const { plan, end } = projection;
  const { feeCost, taxCost, alternatives } = sideFiguresOf(projection, spread);
  const sum = (rank: number, label: string, value: Decimal | undefined | false): Detail[] =>
    value ? [{ label, value: money(value), rank }] : [];
  const charges = [taxCost && 'tax', feeCost && 'fee'].filter(Boolean).join(' and ');
  const effectiveRate = {
    label: charges ? `Effective rate before ${charges}` : 'Effective annual rate',
    value: percentText(effectiveRateOf(plan), 3),
    rank: DETAILS_ONLY,
  };
  // What is left of a pot that was meant to be spent is nothing, or only rounding.
  const isSpent = askedRunOut(answer) !== undefined || (goal?.target.isZero() && !goal.isLimitedOnTheWay);
  const balanceRank = isSpent ? DETAILS_ONLY : 1;
  const real = sum(balanceRank, "In today's money", !plan.inflation.isZero() && realBalance(projection, end));
  return [
    ...sum(balanceRank, 'Future value', (goal || isSpent) && end.balance),
    ...real.map((figure) => ({ ...figure, isRestated: true })),
    ...sum(3, 'Paid in', end.paidIn),
    ...sum(2, 'Withdrawn', end.withdrawn.gt(0) && end.withdrawn),
    ...sum(4, charges ? `Interest after ${charges}` : 'Interest', interestBy(end)),
    ...(plan.stages.length === 1 ? [effectiveRate] : []),
    ...sum(6, 'The tax cost', taxCost),
    ...sum(6, 'The fee cost', feeCost),
    ...alternatives.map((alternative) => ({ ...alternativeFigure(alternative, plan), rank: 5 })),
  ];
});

/** The figures that matter most, in their usual order, for where there is room for only so many. */
export function keyFiguresOf(answer: Answer, most: number): Figure[] {
  const details = detailsOf(answer).filter(({ rank }) => rank < DETAILS_ONLY);
  const kept = details.toSorted((a, b) => a.rank - b.rank).slice(0, most);
  return details.filter((detail) => kept.includes(detail));
}

/** The balance at the end of each stage but the last. */
export function stageFiguresOf({ stages }: Projection): Figure[] {
  return stages
    .slice(0, -1)
    .map(({ closing }, index) => ({ label: `After stage ${index + 1}`, value: money(closing.balance) }));
}
