import { Decimal, rounded } from '#lib/decimal.ts';
import { counted } from '#lib/format.ts';
import { at, range } from '#lib/list.ts';
import { courseOf } from '../engine/course.ts';
import { hasRisk } from '../engine/plan.ts';
import { type Projection, realBalance } from '../engine/projection.ts';
import { periodOf } from '../engine/time.ts';
import type { Answer } from '../solve/answer.ts';
import { durationText, money, percentText, trimmed, whenText } from './figures.ts';
import { askedRunOut, emptyingText, isRetirement } from './headline.ts';
import { sharedAge } from './table.ts';
import type { Voice } from './voice.ts';

/**
 * The first month's end from which the plan that ends ahead stays ahead, and whether it was ever behind. There is none
 * if it is ahead all the way, or neither ends so. A plan that has ended counts with its final balance.
 */
export function overtakingOf(
  a: Projection,
  b: Projection,
): { months: number; wasBehind: boolean } | undefined {
  const leader = b.end.balance.cmp(a.end.balance);
  if (leader === 0) return undefined;
  const lastMonth = rounded(Decimal.max(a.end.years, b.end.years).times(12), 9).ceil().toNumber();
  const times = range(lastMonth).map((month) => month * periodOf('month'));
  const centsOf = ({ plan }: Projection): number[] =>
    courseOf(plan, times).map(({ balance }) => Math.round(100 * balance));
  const inA = centsOf(a);
  const leads = centsOf(b).map((cents, month) => leader * (cents - at(inA, month)));
  // Two plans that start from the same sum are level only until the first month's end.
  const months = leads.findLastIndex((lead, month) => lead < 0 || (lead === 0 && month > 0)) + 1;
  return months > 0 ? { months, wasBehind: leads.some((lead) => lead < 0) } : undefined;
}

function overtakingText(a: Projection, b: Projection): string | undefined {
  const overtaking = overtakingOf(a, b);
  if (!overtaking?.wasBehind) return undefined;
  const isBAhead = b.end.balance.gt(a.end.balance);
  const leader = isBAhead ? 'B' : 'A';
  const other = isBAhead ? 'A' : 'B';
  const first = isBAhead ? b : a;
  const second = isBAhead ? a : b;
  const years = Decimal.min(new Decimal(overtaking.months).div(12), Decimal.max(a.end.years, b.end.years));
  const when = whenText({ age: sharedAge([a, b]) }, years);
  if (years.gt(second.end.years)) return `${leader} passes ${other}'s final balance ${when}.`;
  if (years.gt(first.end.years)) return `${other} falls below ${leader}'s final balance ${when}.`;
  return `${leader} overtakes ${other} ${when}.`;
}

/** How much more or less B has of something than A, in words: `1 year sooner`. Nothing if they are level. */
function gapText(
  gap: Decimal,
  show: (size: Decimal) => string,
  more: string,
  less: string,
): string | undefined {
  return gap.isZero() ? undefined : `${show(gap.abs())} ${gap.gt(0) ? more : less}`;
}

/** The time from one moment of A to one of B, by their ages if both have one. */
function timeGap(a: Answer, inA: Decimal, b: Answer, inB: Decimal): Decimal {
  const ageGap = a.plan.age && b.plan.age?.minus(a.plan.age);
  return rounded(inB.minus(inA).plus(ageGap ?? 0), 18);
}

function lastingVerdict(a: Answer, b: Answer): string | undefined {
  const inA = askedRunOut(a);
  const inB = askedRunOut(b);
  if (inA && inB) {
    const gap = gapText(timeGap(a, inA.yearsInAll, b, inB.yearsInAll), durationText, 'longer', 'less');
    return gap ? `B lasts ${gap} than A.` : 'A and B last equally long.';
  }
  if (a.goal || b.goal) return undefined;
  return inA
    ? `B lasts to its end, but A ${emptyingText(a)}.`
    : `A lasts to its end, but B ${emptyingText(b)}.`;
}

function solvedVerdict(a: Answer, b: Answer, voice: Voice): string | undefined {
  if (!a.goal || a.goal.unknown !== b.goal?.unknown) return undefined;
  const level = 'A and B have the same answer.';
  const gap = b.goal.value.minus(a.goal.value);
  const stageA = at(a.plan.stages, a.goal.stage);
  const stageB = at(b.plan.stages, b.goal.stage);

  if (a.goal.unknown === 'years') {
    const endA = at(a.stages, a.goal.stage).closing.years;
    const endB = at(b.stages, b.goal.stage).closing.years;
    const time = gapText(timeGap(a, endA, b, endB), durationText, 'later', 'sooner');
    return time
      ? `B ${isRetirement(a) && isRetirement(b) ? 'retires' : 'gets there'} ${time} than A.`
      : level;
  }
  if (a.goal.stage !== b.goal.stage) return undefined;
  if (a.goal.shown && b.goal.shown) {
    const pointsText = (size: Decimal): string => counted(trimmed(size), 'point');
    const points = gapText(b.goal.shown.yearly.minus(a.goal.shown.yearly), pointsText, 'higher', 'lower');
    return points ? `B needs a return ${points} than A.` : level;
  }
  if (gap.isZero()) return level;
  if (a.goal.unknown === 'amount') return `B needs ${gapText(gap, voice.show, 'more', 'less')} than A.`;

  const areAlike = stageA.depositEvery === stageB.depositEvery && `${stageA.rise}` === `${stageB.rise}`;
  if (!areAlike || stageA.deposit.lt(0) !== stageB.deposit.lt(0)) return undefined;
  const paymentText = (size: Decimal): string => `${money(size)} a ${stageB.depositEvery}`;
  if (stageB.deposit.lt(0)) return `B can spend ${gapText(gap, paymentText, 'less', 'more')} than A.`;
  return `B needs to save ${gapText(gap, paymentText, 'more', 'less')} than A.`;
}

function balanceVerdict(a: Answer, b: Answer, voice: Voice): string {
  const endOf = (answer: Answer): Decimal =>
    voice.leadsWithToday ? realBalance(answer, answer.end) : answer.end.balance;
  const gap = gapText(endOf(b).minus(endOf(a)), voice.show, 'more', 'less');
  const inMoney = voice.leadsWithToday ? ", in today's money" : '';
  const ending = gap ? `B ends with ${gap} than A${inMoney}.` : 'A and B end on the same balance.';
  return [ending, overtakingText(a, b)].filter(Boolean).join(' ');
}

/** How sure two answers are, if they were both solved to be equally so. */
export function sharedConfidence(a: Answer, b: Answer): Decimal | undefined {
  return a.plan.confidence && b.plan.confidence?.eq(a.plan.confidence) ? a.plan.confidence : undefined;
}

/** How B's answer differs from A's, in a sentence or two. There is none where they answer different questions. */
export function verdictOf(a: Answer, b: Answer, voice: Voice): string | undefined {
  let verdict: string | undefined;
  if (askedRunOut(a) || askedRunOut(b)) verdict = lastingVerdict(a, b);
  else if (a.goal || b.goal) verdict = solvedVerdict(a, b, voice);
  else verdict = balanceVerdict(a, b, voice);
  const confidence = sharedConfidence(a, b);
  if (verdict && confidence) return `${verdict} Each is ${percentText(confidence)} sure.`;
  const ignoresRisk = [a, b].some(({ plan }) => hasRisk(plan)) && ![a, b].some(({ plan }) => plan.confidence);
  return verdict && ignoresRisk ? `At a steady rate, ${verdict}` : verdict;
}
