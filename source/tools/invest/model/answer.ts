import { Decimal, ZERO } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { isPrintable, money, PRINTABLE_DIGITS } from './figures.ts';
import { filledIn, type Goal, resolved } from './goal.ts';
import { yearlyReturnOf } from './growth.ts';
import { MAX_RATE, type Plan } from './plan.ts';
import { BEFORE_START, interestBy, type Projection, project } from './projection.ts';
import { type Solution, solve } from './solve.ts';

/** What a plan comes to, with its unknown filled in and with every sum in the money of its own day. */
export interface Answer extends Projection {
  readonly asked: Plan;
  readonly goal: (Goal & Solution) | undefined;
}

const TOO_LARGE = `The result is too large to print in full: it has more than ${PRINTABLE_DIGITS} digits.`;

function checked<Projected extends Projection>(projection: Projected): Result<Projected> {
  for (const [index, { unpaidSum, closing }] of projection.stages.entries()) {
    if (![closing.balance, closing.paidIn, closing.withdrawn].every(isPrintable)) return fail(TOO_LARGE);
    if (unpaidSum.isZero()) continue;
    const sum = at(projection.plan.stages, index).amount.negated();
    const { balance } = at(projection.stages, index - 1).closing;
    const account = balance.isZero() ? 'is empty' : `holds only ${money(balance)}`;
    return fail(`Stage ${index + 1} takes out ${money(sum)}, but by then the account ${account}.`);
  }
  return ok(projection);
}

function solved(plan: Plan, goal: Goal): Result<Goal & Solution> {
  // A sum that is not there is the cause to name, unless it is the unknown or comes after it.
  const { stages } = resolved(filledIn({ plan, ...goal }, ZERO));
  const known = [...stages.slice(0, goal.stage), { ...at(stages, goal.stage), years: ZERO }];
  const before = checked(project({ ...plan, stages: known }));
  if (!before.ok) return before;
  const carried = before.value.stages[goal.stage - 1]?.closing ?? BEFORE_START;
  const solution = solve({ ...goal, plan: { ...plan, target: plan.target ?? ZERO }, carried });
  if (solution.ok) return ok({ ...goal, ...solution.value });
  return plan.stages.length === 1 ? solution : fail(`Stage ${goal.stage + 1}: ${solution.problem}`);
}

function answerWith(asked: Plan, goal: Answer['goal']): Answer {
  return { ...project(resolved(goal ? filledIn({ plan: asked, ...goal }, goal.value) : asked)), asked, goal };
}

/** Works a plan out, and finds the figure that a goal names, or says why there is no answer. */
export function answerTo(plan: Plan, goal?: Goal): Result<Answer> {
  const solution = goal && solved(plan, goal);
  return solution && !solution.ok ? solution : checked(answerWith(plan, solution?.value));
}

/** An answer as a spreadsheet gives it: a solved withdrawal is to the nearest cent, and a term keeps its fraction. */
export const exactOf: (answer: Answer) => Answer = memoize((answer: Answer) => {
  const { asked, goal } = answer;
  return goal?.exact ? answerWith(asked, { ...goal, value: goal.exact() }) : answer;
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
