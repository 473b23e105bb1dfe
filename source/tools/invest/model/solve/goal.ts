import { Decimal } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { type Failure, fail } from '#lib/result.ts';
import type { Task } from '#lib/task.ts';
import { walkExactly } from '../engine/exact-walk.ts';
import type { Plan, Stage } from '../engine/plan.ts';
import { walkQuickly } from '../engine/quick-walk.ts';
import { openingIndexOf, type Schedule, scheduleOf } from '../engine/schedule.ts';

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

/** A goal, with the plan that it is set for. */
export interface Puzzle extends Goal {
  readonly plan: Plan & { readonly target: Decimal };
}

/** The figure that reaches a target. */
export interface Solution {
  /** What a person is told: a sum that can be paid, or a term of whole payments. A rate is exact. */
  readonly value: Decimal;
  /** What a spreadsheet gives, where that differs: the nearest cent, or a term with its fraction of a period. */
  exact?(): Decimal;
  /** Whether the target is met with none of the unknown. The value is then what can be spared, or 0. */
  readonly isAlreadyMet: boolean;
  /** Whether the plan ends above its target because it must not run out earlier. */
  readonly isLimitedOnTheWay?: boolean;
  /** For a term with payments: the first payment that takes the plan to its target, or past it. */
  readonly payments?: number | undefined;
  /** For a rate: it, and its yearly return, as they are shown. Either one reaches the target when typed back. */
  readonly shown?: { readonly rate: Decimal; readonly yearly: Decimal };
}

/** Says why no value of the unknown will do. */
export function unreachable(cause: string): Failure {
  return fail(`The target cannot be reached: ${cause}.`);
}

/** What a plan does with some value for its unknown, if its balance were free to go below zero. */
export interface Trial {
  /** The balance as the stage with the unknown opens, and as the plan ends. */
  readonly opening: Decimal;
  readonly final: Decimal;
  /** How far that is above the target. */
  readonly excess: Decimal;
  /** The least balance after money is taken out. */
  readonly lowest: Decimal;
  /** The lesser of those two. From zero up, the plan reaches its target without ever being overdrawn. */
  readonly surplus: Decimal;
}

/** Whether the unknown is a figure of some stage. A rate goes on into the stages that share it. */
function isSetByGoal(asked: Goal & { plan: Plan }, index: number): boolean {
  if (asked.unknown !== 'rate' || index <= asked.stage) return index === asked.stage;
  return at(asked.plan.stages, index).sharesRate && isSetByGoal(asked, index - 1);
}

/** A plan with a value for its unknown, and perhaps another change to the same stages. */
export function filledIn(asked: Goal & { plan: Plan }, value: Decimal, change?: Partial<Stage>): Plan {
  const { plan, unknown } = asked;
  const stages = plan.stages.map((stage, index) =>
    isSetByGoal(asked, index) ? { ...stage, [unknown]: value, ...change } : stage,
  );
  return { ...plan, stages };
}

/** The first step that the unknown has any effect on. Until then the account is a real one, which stops at zero. */
function firstStepOf({ unknown, stage }: Goal, schedule: Schedule): number {
  return openingIndexOf(schedule, stage) + (unknown === 'amount' ? 0 : 1);
}

/** Tries a value for the unknown. */
export function* trialOf(puzzle: Puzzle, value: Decimal, change?: Partial<Stage>): Task<Trial> {
  const schedule = scheduleOf(filledIn(puzzle, value, change));
  const { standings, lowest } = yield* walkExactly(schedule, firstStepOf(puzzle, schedule));
  const final = at(standings, standings.length - 1).balance;
  const excess = final.minus(schedule.target?.exact ?? 0);
  yield 0;
  const opening = at(standings, openingIndexOf(schedule, puzzle.stage)).balance;
  return { opening, final, excess, lowest, surplus: Decimal.min(excess, lowest) };
}

/** An estimate of a trial's surplus, in floating point. */
export function estimatedSurplus(puzzle: Puzzle, value: number): number {
  const schedule = scheduleOf(filledIn(puzzle, new Decimal(value)));
  const { balance, lowest } = walkQuickly(schedule, { freeFrom: firstStepOf(puzzle, schedule) });
  return Math.min(lowest, balance - (schedule.target?.quick ?? 0));
}
