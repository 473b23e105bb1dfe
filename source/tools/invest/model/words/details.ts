import { type Decimal, rounded } from '#lib/decimal.ts';
import { counted } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
import { capitalize } from '#lib/text.ts';
import { yearlyReturnOf } from '../engine/growth.ts';
import { hasExpense, hasRisk, isSpending } from '../engine/plan.ts';
import { interestBy, type Moment, type Projection, realBalance, worthToday } from '../engine/projection.ts';
import { type Answer, alternativesOf, costOf, effectiveRateOf } from '../solve/answer.ts';
import { abridged, CENT, percentText, trimmed, whenText } from './figures.ts';
import { askedRunOut, COMPOUNDING_WORDS, chargesText, emptyingText } from './headline.ts';
import { briefVoiceOf, IN_FULL, type Voice } from './voice.ts';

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

/** A figure that goes with the headline. The lower its rank, the more it matters. */
type Detail = Figure & { readonly rank: number };

/** How much each kind of figure matters. Whoever adds a charge or a range of rates is asking about that. */
const RANKS = {
  solved: 0,
  balance: 1,
  asked: 2,
  withdrawn: 3,
  paidIn: 4,
  interest: 5,
  leftOver: 6,
  detail: 9,
};

/** A sum at some time, in the money that the voice leads with. */
function leading({ plan }: Projection, sum: Decimal, years: Decimal, voice: Voice): string {
  return voice.show(voice.leadsWithToday ? worthToday(plan, sum, years) : sum);
}

/** A lesser sum at a plan's end. Its label names no money, so it is in today's only where every other figure is. */
function lesser(projection: Projection, sum: Decimal, voice: Voice): string {
  return voice.isBrief ? leading(projection, sum, projection.end.years, voice) : voice.show(sum);
}

/** The same balance in the money that the voice does not lead with, if the plan has two kinds. */
function restated(answer: Answer, moment: Moment, rank: number, voice: Voice): Detail[] {
  if (answer.plan.inflation.isZero()) return [];
  const label = voice.leadsWithToday ? 'In future money' : "In today's money";
  const sum = voice.leadsWithToday ? moment.balance : realBalance(answer, moment);
  return [{ label, value: voice.show(sum), rank, isRestated: true }];
}

/** Whether a plan was solved to end with nothing, so that what is left is only what rounding leaves. */
function isSpentOut({ goal, plan }: Answer): boolean {
  if (!goal || !plan.target?.isZero() || plan.confidence) return false;
  return !goal.isLimitedOnTheWay && !goal.value.isZero();
}

/** The final balance, unless the headline gives it, and the same in the other money. */
function endFigures(answer: Answer, voice: Voice): Detail[] {
  const { goal, plan, end } = answer;
  if (isSpentOut(answer)) return [];
  const runsOut = !goal && askedRunOut(answer) !== undefined;
  const label = voice.leadsWithToday ? "At the end, today's money" : 'Future value';
  const value = leading(answer, end.unrounded, end.years, voice);
  if (runsOut && end.balance.isZero()) return [{ label, value, rank: RANKS.detail }];
  const isInHeadline = !goal && !runsOut && !hasRisk(plan);
  const own = isInHeadline ? [] : [{ label, value, rank: RANKS.balance }];
  return [...own, ...restated(answer, end, RANKS.balance, voice)];
}

/** The balance at the end of each stage but the last. The one that spending starts from is a key figure. */
function stageFigures(answer: Answer, voice: Voice): Detail[] {
  const { plan, stages, goal } = answer;
  const firstSpending = plan.stages.findIndex(isSpending);
  return stages.slice(0, -1).flatMap(({ closing }, index) => {
    const isSolvedTerm = goal?.unknown === 'years' && goal.stage === index;
    const time = capitalize(whenText(plan, closing.years));
    const inTodays = isSolvedTerm ? "By then, in today's money" : `${abridged(time)}, today's money`;
    const plain = isSolvedTerm ? 'Balance by then' : time;
    const label = voice.leadsWithToday ? inTodays : plain;
    const value = leading(answer, closing.unrounded, closing.years, voice);
    if (index !== firstSpending - 1) return [{ label, value, rank: RANKS.detail }];
    return [{ label, value, rank: RANKS.asked }, ...restated(answer, closing, RANKS.asked, voice)];
  });
}

/** The interest as a percentage of the amount, where that is all that was ever paid in or out. */
function gainOf({ plan, end }: Answer): string | undefined {
  const isSingleSum =
    end.withdrawn.isZero() && end.paidIn.gt(0) && end.paidIn.eq(rounded(at(plan.stages, 0).amount, 2));
  if (!isSingleSum || interestBy(end).isZero()) return undefined;
  const percent = interestBy(end).div(end.paidIn).times(100);
  if (percent.gte(1e6)) return undefined;
  return `${percent.gt(0) ? '+' : ''}${percentText(percent, percent.abs().lt(100) ? 2 : 0)}`;
}

/** What went in and what came out. */
function paymentFigures({ goal, plan, end }: Answer, { show, isBrief }: Voice): Detail[] {
  const hasIncome = plan.flows.some(({ kind }) => kind === 'income');
  const paidIn = {
    label: hasIncome ? 'Paid in, with incomes' : 'Paid in',
    value: show(end.paidIn),
    rank: RANKS.paidIn,
  };
  const label = hasExpense(plan) ? 'Withdrawn, with expenses' : 'Withdrawn';
  const withdrawn = { label, value: show(end.withdrawn), rank: RANKS.withdrawn };
  const isTheAnswer = isBrief && goal?.unknown === 'amount' && end.paidIn.eq(goal.value);
  return [...(isTheAnswer ? [] : [paidIn]), ...(end.withdrawn.gt(0) ? [withdrawn] : [])];
}

/** The totals of a plan. They are sums of future money, so a glance in today's leaves them out. */
function totalFigures(answer: Answer, voice: Voice): Detail[] {
  const { show, isBrief, leadsWithToday } = voice;
  if (isBrief && leadsWithToday) return [];
  const { plan, end } = answer;
  const charges = chargesText(plan);
  const interest = charges ? `Interest after ${charges}` : 'Interest';
  const gain = gainOf(answer);
  const figures = paymentFigures(answer, voice);
  const isGainBeside = gain && isBrief && !charges;
  figures.push({
    label: isGainBeside ? `${interest} (${gain})` : interest,
    value: show(interestBy(end)),
    rank: RANKS.interest,
  });
  if (gain && !isGainBeside)
    figures.push({ label: 'As a gain', value: gain, rank: RANKS.interest, isRestated: true });
  if (isSpentOut(answer) && end.balance.gte(voice.hasCents ? CENT : 1))
    figures.push({ label: 'Left over', value: show(end.balance), rank: RANKS.leftOver });
  return figures;
}

function costFigures(answer: Answer, voice: Voice): Detail[] {
  return (['tax', 'fee'] as const).flatMap((charge) => {
    const cost = costOf(charge, answer);
    if (!cost) return [];
    return [
      {
        label: `The ${charge} cost`,
        value: lesser(answer, cost, voice),
        rank: RANKS.asked,
      },
    ];
  });
}

function spreadFigures({ goal, plan }: Answer, voice: Voice): Detail[] {
  const { rate } = at(plan.stages, 0);
  const hasOneRate = goal?.unknown !== 'rate' && plan.stages.every((stage) => stage.rate.eq(rate));
  const outcomeOf = (other: Projection): string =>
    emptyingText(other) ?? lesser(other, other.end.unrounded, voice);
  return alternativesOf(plan).map(({ change, projection }) => {
    const points = `${counted(trimmed(change.abs()), 'point')} ${change.lt(0) ? 'less' : 'more'}`;
    const value = projection ? outcomeOf(projection) : 'out of range';
    return { label: `At ${hasOneRate ? percentText(rate.plus(change)) : points}`, value, rank: RANKS.asked };
  });
}

/** A solved rate before it is rounded up, where the nearest is lower, and as its field takes it, where that differs. */
function solvedRateFigures({ goal, plan }: Answer): Detail[] {
  if (!goal?.shown) return [];
  const { rate, yearly } = goal.shown;
  const stage = at(plan.stages, goal.stage);
  const unrounded = yearlyReturnOf(stage);
  const restating = (label: string, value: string): Detail => ({
    label,
    value,
    rank: RANKS.solved,
    isRestated: true,
  });
  const figures: Detail[] = [];
  if (rounded(unrounded, 2).lt(yearly))
    figures.push(restating('Before rounding up', percentText(unrounded, 4)));
  if (!rate.eq(yearly))
    figures.push(restating(`As a rate ${COMPOUNDING_WORDS[stage.compounding]}`, percentText(rate)));
  return figures;
}

/** A typed rate as a year's growth, where that differs. */
function effectiveRateFigures({ goal, plan }: Answer): Detail[] {
  if (goal?.shown || plan.stages.length > 1 || at(plan.stages, 0).compounding === 'yearly') return [];
  const label = chargesText(plan) ? `Effective rate before ${chargesText(plan)}` : 'Effective annual rate';
  return [{ label, value: percentText(effectiveRateOf(plan), 3), rank: RANKS.detail }];
}

function figuresOf(answer: Answer, voice: Voice): Detail[] {
  const atEnd = endFigures(answer, voice);
  const onTheWay = stageFigures(answer, voice);
  return [
    ...solvedRateFigures(answer),
    // With nothing solved for, the final balance is the answer, or belongs beside it.
    ...(answer.goal ? [...onTheWay, ...atEnd] : [...atEnd, ...onTheWay]),
    ...totalFigures(answer, voice),
    ...effectiveRateFigures(answer),
    ...costFigures(answer, voice),
    ...spreadFigures(answer, voice),
  ];
}

/** Every figure that goes with the headline, to the cent. They are all at the plan's own, steady rates. */
export function detailsOf(answer: Answer, voice: Voice = IN_FULL): Figure[] {
  return figuresOf(answer, voice);
}

const briefFiguresOf = memoize((answer: Answer) => figuresOf(answer, briefVoiceOf(answer)));

/** The figures that matter most, in their usual order, for where there is room for only so many. */
export function keyFiguresOf(answer: Answer, most: number): Figure[] {
  const details = briefFiguresOf(answer).filter(({ rank }) => rank < RANKS.detail);
  const kept = details.toSorted((a, b) => a.rank - b.rank).slice(0, most);
  return details.filter((detail) => kept.includes(detail));
}
