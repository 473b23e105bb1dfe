import { rounded } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import type { Answer } from './answer.ts';
import { durationOf, money, trimmed } from './figures.ts';
import { lifetimeOf, statedPlan } from './lifetime.ts';
import type { Projection } from './projection.ts';

function solvedVerdict(a: Answer, b: Answer): string | undefined {
  if (!a.goal || a.goal.unknown !== b.goal?.unknown) return undefined;
  const { unknown } = a.goal;
  const [inA, inB] = [at(statedPlan(a).stages, a.goal.stage), at(statedPlan(b).stages, b.goal.stage)];
  const gap = rounded(inB[unknown].minus(inA[unknown]), 6);
  if (gap.isZero()) return undefined;
  if (unknown === 'rate')
    return `B needs a rate ${trimmed(gap.abs(), 3)} points ${gap.lt(0) ? 'lower' : 'higher'} than A.`;
  if (unknown === 'years')
    return `B ${b.goal.remark ? 'lasts' : 'takes'} ${durationOf(gap.abs(), 'month').text} ${gap.lt(0) ? 'less' : 'longer'} than A.`;
  const isSpare = inB[unknown].lt(0);
  const isAlike =
    isSpare === inA[unknown].lt(0) && (unknown === 'amount' || inA.depositEvery === inB.depositEvery);
  if (!isAlike) return `A and B need a different ${unknown}.`;
  const often = unknown === 'deposit' ? ` a ${inB.depositEvery}` : '';
  return `B ${isSpare ? 'can draw' : 'needs'} ${money(gap.abs())}${often} ${gap.lt(0) === isSpare ? 'more' : 'less'} than A.`;
}

function balanceVerdict(a: Projection, b: Projection): string {
  const gap = b.end.balance.minus(a.end.balance);
  if (!gap.isZero()) return `B ends with ${money(gap.abs())} ${gap.lt(0) ? 'less' : 'more'} than A.`;
  const [ofA, ofB] = [lifetimeOf(a), lifetimeOf(b)];
  const later = ofA && ofB && rounded(ofB.yearsInAll.minus(ofA.yearsInAll), 6);
  return later && !later.isZero()
    ? `B runs out ${durationOf(later.abs(), 'month').text} ${later.lt(0) ? 'sooner' : 'later'} than A.`
    : 'A and B end on the same balance.';
}

/** How plan B's answer differs from plan A's, in a sentence. */
export function verdictOf(a: Answer, b: Answer): string {
  return solvedVerdict(a, b) ?? balanceVerdict(a.projection, b.projection);
}
