import type { Decimal } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import type { Answer } from './answer.ts';
import { durationOf } from './figures.ts';
import { filledIn } from './goal.ts';
import { isDrawing, type Plan, yearsOf } from './plan.ts';
import { firstEmptying, type Projection } from './projection.ts';

/** How long money lasts: for as many periods as have their withdrawal paid in full. */
export interface Lifetime {
  /** The index of the stage in which it runs out. */
  readonly stage: number;
  readonly yearsInStage: Decimal;
  readonly yearsInAll: Decimal;
  readonly fullWithdrawals: Decimal;
  /** What the next withdrawal takes, which is all that is left. */
  readonly remainder: Decimal;
}

/** How long the money lasts, if withdrawals empty the account. */
export function lifetimeOf(projection: Projection): Lifetime | undefined {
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

/** A lifetime within its stage, in words: `23 years 9 months`. */
export function lifetimeText({ stages }: Plan, { stage, yearsInStage }: Lifetime): string {
  const { depositEvery } = at(stages, stage);
  return yearsInStage.isZero() ? `less than a ${depositEvery}` : durationOf(yearsInStage, depositEvery).text;
}

/** The lifetime that answers the question, where that is how long the money lasts. */
export function askedLifetime({ goal, projection }: Answer): Lifetime | undefined {
  const lifetime = lifetimeOf(projection);
  if (!goal) return projection.end.balance.isZero() ? lifetime : undefined;
  const isAsked = goal.unknown === 'years' && goal.target.isZero() && goal.stage === lifetime?.stage;
  return isAsked ? lifetime : undefined;
}

/** An answer's plan as it is put in words. A term that spends everything leaves out its last, smaller withdrawal. */
export function statedPlan(answer: Answer): Plan {
  const { goal, projection } = answer;
  const lifetime = goal && askedLifetime(answer);
  return lifetime ? filledIn(projection.plan, goal, lifetime.yearsInStage) : projection.plan;
}
