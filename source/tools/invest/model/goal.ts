import { Decimal } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { curveOf } from './curve.ts';
import { pricesAt, withSum } from './growth.ts';
import { isDrawing, type Plan, periodsOf, type Stage, totalYears, withTerms } from './plan.ts';
import type { Moment } from './projection.ts';

/** The figures that can be solved for. */
export const UNKNOWNS = ['amount', 'deposit', 'rate', 'years'] as const;

/** A figure that can be solved for. */
export type Unknown = (typeof UNKNOWNS)[number];

/** The figure of one stage that is to be found, so that the plan ends on its target. */
export interface Goal {
  readonly unknown: Unknown;
  /** The stage's index, from 0. */
  readonly stage: number;
}

/** A goal, with all that it takes to try values for it. */
export interface Puzzle extends Goal {
  readonly plan: Plan & { readonly target: Decimal };
  /** What the stages before the unknown one leave. */
  readonly carried: Moment;
}

/** What a plan does with some value for its unknown, if its balance were free to go below zero. */
export interface PlanTrial {
  readonly final: Decimal;
  /** How far that is above the target. */
  readonly excess: Decimal;
  /** The least balance after money is taken out. */
  readonly lowest: Decimal;
  /** The lesser of those two. From zero up, the plan reaches its target without ever being overdrawn. */
  readonly surplus: Decimal;
}

/** A plan as it is projected: every stage has its years, and every sum is in the money of its own day. */
export function resolved(asked: Plan): Plan {
  const plan = withTerms(asked);
  const raised = (sum: Decimal, stagesPast: number): Decimal =>
    sum.times(pricesAt(plan.inflation)(totalYears(plan.stages.slice(0, stagesPast))));
  const stages = plan.stages.map((stage, index) => ({
    ...stage,
    ...(stage.isAmountToday && { amount: raised(stage.amount, index) }),
    ...(stage.isDepositToday && stage.rise !== 'inflation' && { deposit: raised(stage.deposit, index) }),
  }));
  const { target, isTargetToday } = plan;
  return { ...plan, stages, target: target && isTargetToday ? raised(target, stages.length) : target };
}

/** Whether the unknown is a figure of some stage. A rate goes on into the stages that share it. */
export function isSetByGoal(asked: Goal & { plan: Plan }, index: number): boolean {
  if (asked.unknown !== 'rate' || index <= asked.stage) return index === asked.stage;
  return at(asked.plan.stages, index).sharesRate && isSetByGoal(asked, index - 1);
}

/** A plan with a value for its unknown, and perhaps another change to the same stages. It is not yet resolved. */
export function filledIn(asked: Goal & { plan: Plan }, value: Decimal, change?: Partial<Stage>): Plan {
  const { plan, unknown } = asked;
  const stages = plan.stages.map((stage, index) =>
    isSetByGoal(asked, index) ? { ...stage, [unknown]: value, ...change } : stage,
  );
  return { ...plan, stages };
}

/** Whether the unknown could leave a stage overdrawn: after its one-off sum, and at its end. */
export function isWatched(puzzle: Puzzle, index: number): { opening: boolean; closing: boolean } {
  const stage = at(puzzle.plan.stages, index);
  const isOwn = index === puzzle.stage;
  return {
    opening: isOwn ? puzzle.unknown === 'amount' : stage.amount.lt(0),
    closing: isDrawing(stage) || (isOwn && puzzle.unknown === 'deposit'),
  };
}

/** Tries a value for the unknown. It must move money as `projectStage` does, and `estimate.ts` as this does. */
export function trialOf(puzzle: Puzzle, value: Decimal, change?: Partial<Stage>): PlanTrial {
  const plan = resolved(filledIn(puzzle, value, change));
  let { pot } = puzzle.carried;
  let lowest = new Decimal(Number.POSITIVE_INFINITY);
  for (let index = puzzle.stage; index < plan.stages.length; index++) {
    const stage = at(plan.stages, index);
    const { opening, closing } = isWatched(puzzle, index);
    pot = withSum(pot, stage.amount);
    if (opening) lowest = Decimal.min(lowest, pot.balance);
    pot = curveOf(plan, index, pot)(periodsOf(stage)).pot;
    if (closing) lowest = Decimal.min(lowest, pot.balance);
  }
  const excess = pot.balance.minus(plan.target ?? 0);
  return { final: pot.balance, excess, lowest, surplus: Decimal.min(excess, lowest) };
}
