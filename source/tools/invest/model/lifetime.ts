import type { Decimal } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import type { Answer } from './answer.ts';
import { durationOf } from './figures.ts';
import { filledIn } from './goal.ts';
import { isDrawing, type Plan, yearsOf } from './plan.ts';
import { firstEmptying, type Projection } from './projection.ts';

/** How long money lasts: for as many periods as have their withdrawal paid in full. */
export interface RunOut {
  /** The index of the stage in which it runs out. */
  readonly stage: number;
  readonly yearsInStage: Decimal;
  readonly yearsInAll: Decimal;
  readonly fullWithdrawals: Decimal;
  /** What the next withdrawal takes, which is all that is left. */
  readonly remainder: Decimal;
}

/** How long the money lasts, if withdrawals empty the account. */
export function runOutOf(projection: Projection): RunOut | undefined {
  const emptying = firstEmptying(projection);
  if (!emptying) return undefined;
  const stage = at(projection.plan.stages, emptying.stage);
  const { account, opening } = at(projection.stages, emptying.stage);
  if (!isDrawing(stage) || !account.emptyAfter) return undefined;
  const yearsInStage = yearsOf(stage, account.fullPayments);
  return {
    stage: emptying.stage,
    yearsInStage,
    yearsInAll: opening.years.plus(yearsInStage),
    fullWithdrawals: account.fullPayments,
    remainder: account.remainder,
  };
}

/** How long the money lasts within its stage, in words: `23 years 9 months`. */
export function lastingTerm({ stages }: Plan, { stage, yearsInStage }: RunOut): string {
  const { depositEvery } = at(stages, stage);
  return yearsInStage.isZero() ? `less than a ${depositEvery}` : durationOf(yearsInStage, depositEvery).text;
}

/** When the money runs out, where that is the answer to the question. */
export function askedRunOut({ goal, projection }: Answer): RunOut | undefined {
  const runOut = runOutOf(projection);
  if (!goal) return projection.end.balance.isZero() ? runOut : undefined;
  const isAsked = goal.unknown === 'years' && goal.target.isZero() && goal.stage === runOut?.stage;
  return isAsked ? runOut : undefined;
}

/** An answer's plan as it is put in words. A term that spends everything leaves out its last, smaller withdrawal. */
export function statedPlan(answer: Answer): Plan {
  const { goal, projection } = answer;
  const runOut = goal && askedRunOut(answer);
  return runOut ? filledIn(projection.plan, goal, runOut.yearsInStage) : projection.plan;
}
