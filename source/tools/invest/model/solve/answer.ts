import { Decimal, ZERO } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import type { Task } from '#lib/task.ts';
import { yearlyReturnOf } from '../engine/growth.ts';
import { HALF_A_CENT, isDatedBy, isSpending, MAX_RATE, type Plan } from '../engine/plan.ts';
import { interestBy, type Projection, project, projecting } from '../engine/projection.ts';
import { yearsOf } from '../engine/time.ts';
import { isPrintable, money, PRINTABLE_DIGITS, whenText } from '../words/figures.ts';
import { solveSurely } from './confidence.ts';
import { filledIn, type Goal, type Puzzle, type Solution } from './goal.ts';
import { solve } from './solve.ts';

/** What a plan comes to, with its unknown filled in and with every sum in the money of its own day. */
export interface Answer extends Projection {
  /** The plan as it was given. */
  readonly asked: Plan;
  readonly goal: (Goal & Solution) | undefined;
}

const TOO_LARGE = `The result is too large to print in full: it has more than ${PRINTABLE_DIGITS} digits.`;

/** Why a projection is no answer, going by what happens up to the opening of some stage, or else by all of it. */
function faultIn({ stages, plan }: Projection, lastOpened = stages.length): string | undefined {
  for (const [index, { unpaidSum, closing }] of stages.slice(0, lastOpened + 1).entries()) {
    const isHuge = ![closing.balance, closing.paidIn, closing.withdrawn].every(isPrintable);
    if (isHuge && index < lastOpened) return TOO_LARGE;
    if (unpaidSum.isZero()) continue;
    const sum = at(plan.stages, index).amount.negated();
    const { balance } = at(stages, index - 1).closing;
    const account = balance.isZero() ? 'is empty' : `holds only ${money(balance)}`;
    return `Stage ${index + 1} takes out ${money(sum)}, but by then the account ${account}.`;
  }
  return undefined;
}

/** Names an expense that cannot be paid before some stage starts, where the unknown can do nothing about it. */
function missedExpenseIn({ emptyings, plan }: Projection, stage: number): string | undefined {
  for (const { step, time, unpaid, runs } of emptyings) {
    const expense = runs.find(({ flow }) => flow?.kind === 'expense')?.flow;
    if (step.stage >= stage || unpaid.lt(HALF_A_CENT) || !expense) continue;
    const name = expense.name ? `"${expense.name}"` : 'An expense';
    return `${name} cannot be paid ${whenText(plan, yearsOf(time))}: the account is ${money(unpaid)} short.`;
  }
  return undefined;
}

function* solved(puzzle: Puzzle): Task<Result<Solution>> {
  const { plan, stage } = puzzle;
  if (stage > 0) {
    // A sum that is not there is the cause to name, unless it is the unknown or comes after it.
    const known = yield* projecting(filledIn(puzzle, ZERO));
    const fault = faultIn(known, stage) ?? missedExpenseIn(known, stage);
    if (fault) return fail(fault);
  }
  return yield* plan.confidence ? solveSurely(puzzle, plan.confidence) : solve(puzzle);
}

/** Whether a solved deposit has turned out to be the plan's first spending, which moves the date of retirement. */
function movesRetirement({ plan, unknown, stage }: Puzzle, { value }: Solution): boolean {
  const isFirstSpending =
    unknown === 'deposit' && value.lt(0) && !plan.stages.slice(0, stage + 1).some(isSpending);
  return isFirstSpending && plan.flows.some((flow) => isDatedBy(flow, 'retirement'));
}

/** Works a plan out, and finds the figure that a goal names, or says why there is no answer. */
export function* answering(asked: Plan, goal?: Goal): Task<Result<Answer>> {
  let found: Answer['goal'];
  if (goal) {
    const puzzle = { ...goal, plan: { ...asked, target: asked.target ?? ZERO } };
    const solution = yield* solved(puzzle);
    if (!solution.ok) return solution;
    if (movesRetirement(puzzle, solution.value))
      return yield* answering(filledIn(puzzle, ZERO, { isSpending: true }), goal);
    found = { ...goal, ...solution.value };
  }
  const projection = yield* projecting(found ? filledIn({ plan: asked, ...found }, found.value) : asked);
  const fault = faultIn(projection);
  return fault ? fail(fault) : ok({ ...projection, asked, goal: found });
}

/** An answer as a spreadsheet gives it: a solved withdrawal is to the nearest cent, and a term keeps its fraction. */
export const exactOf: (answer: Answer) => Answer = memoize((answer: Answer) => {
  const { asked, goal } = answer;
  if (!goal?.exact) return answer;
  const value = goal.exact();
  return { ...project(filledIn({ plan: asked, ...goal }, value)), asked, goal: { ...goal, value } };
});

/** An answer's plan as it is put in words, where a solved rate is rounded. */
export function statedPlan({ goal, plan }: Answer): Plan {
  return goal?.shown ? filledIn({ plan, ...goal }, goal.shown.rate) : plan;
}

/** A plan's results at rates its spread lower and higher. There is none where a rate is outside the limits. */
export function alternativesOf(plan: Plan): { change: Decimal; projection: Projection | undefined }[] {
  return (plan.spread.isZero() ? [] : [plan.spread.negated(), plan.spread]).map((change) => {
    const stages = plan.stages.map((stage) => ({ ...stage, rate: stage.rate.plus(change) }));
    const isWithinLimits = stages.every(({ rate }) => rate.gt(-100) && rate.lte(MAX_RATE));
    return { change, projection: isWithinLimits ? project({ ...plan, stages }) : undefined };
  });
}

/** How much more a plan would earn without a charge that it has, lost growth included. */
export function costOf(charge: 'fee' | 'tax', { plan, end }: Projection): Decimal | undefined {
  if (plan[charge].isZero()) return undefined;
  return interestBy(project({ ...plan, [charge]: ZERO }).end).minus(interestBy(end));
}

/** The first stage's growth in a year, in percent, before any tax or fee. */
export function effectiveRateOf({ stages }: Plan): Decimal {
  const stage = at(stages, 0);
  const { compounding, rate, years } = stage;
  if (compounding !== 'simple' || years.isZero()) return yearlyReturnOf(stage);
  // Only six places are shown, which floating point supplies many times sooner.
  const gain = Math.max(-1, rate.times(years).div(100).toNumber());
  return new Decimal(100 * Math.expm1(Math.log1p(gain) / years.toNumber()));
}
