import { Decimal } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { type Failure, fail, type Result } from '#lib/result.ts';
import { curveOf, withSum } from './curve.ts';
import { CENT } from './figures.ts';
import type { Pot } from './growth.ts';
import { isDrawing, type Plan, periodsOf } from './plan.ts';

/** The figures that can be solved for. */
export const UNKNOWNS = ['amount', 'deposit', 'rate', 'years'] as const;

/** A figure that can be solved for. */
export type Unknown = (typeof UNKNOWNS)[number];

/** A final balance to reach, by finding one figure of one stage. */
export interface Goal {
  readonly unknown: Unknown;
  /** The stage's index, from 0. */
  readonly stage: number;
  readonly target: Decimal;
}

/** The figure that reaches a target. Money is to the cent, as it would be paid; a rate or term is exact. */
export interface Solution {
  readonly value: Decimal;
  /** Says so when the goal was already met. */
  readonly remark?: string;
  /** Whether the plan ends above its target because it must not run out earlier. */
  readonly isLimitedOnTheWay?: boolean;
}

/** A goal, with its plan and what the stages before the unknown one leave. */
export interface Puzzle extends Goal {
  readonly plan: Plan;
  readonly carried: Pot;
}

/** Finds the unknown of a puzzle. */
export type Solver = (puzzle: Puzzle) => Result<Solution>;

/** A balance along the way, which must not be below zero. */
export interface Checkpoint {
  readonly balance: Decimal;
  readonly followsOutflow: boolean;
}

/** What a plan does with some value for its unknown, if its balance were free to go below zero. */
export interface Trial {
  readonly checkpoints: readonly Checkpoint[];
  readonly final: Decimal;
}

/** The refusal of a target, with its cause. */
export function unreachable(cause: string): Failure {
  return fail(`The target cannot be reached: ${cause}.`);
}

/** A plan with its unknown filled in. A rate goes on into the stages that share it. */
export function filledIn(plan: Plan, { unknown, stage }: Goal, value: Decimal): Plan {
  const isFilled = (index: number): boolean =>
    index === stage ||
    (unknown === 'rate' && index > stage && at(plan.stages, index).sharesRate && isFilled(index - 1));
  const stages = plan.stages.map((each, index) => (isFilled(index) ? { ...each, [unknown]: value } : each));
  return { ...plan, stages };
}

/** Tries a value for the unknown. */
export function trialOf(puzzle: Puzzle, value: Decimal): Trial {
  const plan = filledIn(puzzle.plan, puzzle, value);
  const checkpoints: Checkpoint[] = [];
  let pot = puzzle.carried;
  for (let index = puzzle.stage; index < plan.stages.length; index++) {
    const stage = at(plan.stages, index);
    pot = withSum(pot, stage.amount);
    checkpoints.push({ balance: pot.balance, followsOutflow: index > puzzle.stage && stage.amount.lt(0) });
    pot = curveOf(plan, index, pot).pot(periodsOf(stage));
    checkpoints.push({ balance: pot.balance, followsOutflow: isDrawing(stage) });
  }
  return { checkpoints: checkpoints.slice(0, -1), final: pot.balance };
}

/**
 * The final balance of a trial, held down by any shortage along the way. Where this is the target, the plan
 * reaches it without ever being overdrawn.
 */
export function attained(puzzle: Puzzle, value: Decimal): Decimal {
  const { checkpoints, final } = trialOf(puzzle, value);
  const lows = checkpoints.filter(({ followsOutflow }) => followsOutflow);
  return Decimal.min(final, ...lows.map(({ balance }) => balance.plus(puzzle.target)));
}

/** Whether a solved figure was set by a low point along the way, and not by the final balance. */
export function isLimitedOnTheWay(puzzle: Puzzle, value: Decimal): boolean {
  if (puzzle.stage === puzzle.plan.stages.length - 1) return false;
  const isSum = puzzle.unknown === 'amount' || puzzle.unknown === 'deposit';
  // A sum is known to the cent, so the test is whether a cent less would still reach the target.
  const { checkpoints, final } = trialOf(puzzle, isSum ? value.minus(CENT) : value);
  const isTight = checkpoints.some(({ balance, followsOutflow }) => followsOutflow && balance.lt(CENT));
  return isTight && final.gt(puzzle.target.plus(CENT));
}
