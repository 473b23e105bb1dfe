import { Decimal, ZERO } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { isPrintable, money, PRINTABLE_DIGITS } from './figures.ts';
import { filledIn, type Goal, resolved, targetAtEnd } from './goal.ts';
import { annualGrowth } from './growth.ts';
import { MAX_RATE, type Plan } from './plan.ts';
import { BEFORE_START, interestBy, type Projection, project } from './projection.ts';
import { type Solution, solve } from './solve.ts';

/** A plan, and what is asked about it. */
export interface Question {
  /** The figure that a goal is to find is ignored here. */
  readonly plan: Plan;
  readonly goal: Goal | undefined;
  /** The balance to reach, with or without a figure to find. */
  readonly target: Decimal | undefined;
  /** Whether the target is at today's prices, and so is raised by inflation up to the plan's end. */
  readonly isTargetToday?: boolean;
  /** Also try rates this many points lower and higher. */
  readonly spread: Decimal;
  /** The size of the market's swings, in percent a year. */
  readonly volatility: Decimal | undefined;
}

/** The result at other rates. There is none where a rate is outside the limits. */
export interface Alternative {
  /** In points, and negative for lower rates. */
  readonly change: Decimal;
  readonly projection: Projection | undefined;
}

/** Everything that the calculator says about one question. */
export interface Answer extends Pick<Question, 'spread' | 'volatility'> {
  readonly question: Question;
  readonly goal: (Goal & Solution) | undefined;
  /** The plan with its unknown filled in, and with every sum in the money of its own day. */
  readonly projection: Projection;
  /** In the money of the plan's last day. */
  readonly target: Decimal | undefined;
}

const TOO_LARGE = `The result is too large to print in full: it has more than ${PRINTABLE_DIGITS} digits.`;

function checked(projection: Projection): Result<Projection> {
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

function solved(
  { plan, target = ZERO, isTargetToday = false }: Question,
  goal: Goal,
): Result<Goal & Solution> {
  // A sum that is not there is the cause to name, unless it is the unknown or comes after it.
  const { stages } = resolved(filledIn({ plan, ...goal }, ZERO));
  const known = [...stages.slice(0, goal.stage), { ...at(stages, goal.stage), years: ZERO }];
  const before = checked(project({ ...plan, stages: known }));
  if (!before.ok) return before;
  const carried = before.value.stages[goal.stage - 1]?.closing ?? BEFORE_START;
  const solution = solve({ ...goal, plan, target, isTargetToday, carried });
  if (solution.ok) return ok({ ...goal, ...solution.value });
  return plan.stages.length === 1 ? solution : fail(`Stage ${goal.stage + 1}: ${solution.problem}`);
}

function answerWith(question: Question, goal: Answer['goal']): Answer {
  const { plan: asked, target, isTargetToday, spread, volatility } = question;
  const plan = resolved(goal ? filledIn({ plan: asked, ...goal }, goal.value) : asked);
  const projection = project(plan);
  return {
    question,
    goal,
    projection,
    target: target && targetAtEnd(plan, target, isTargetToday),
    spread,
    volatility,
  };
}

/** Works a question out, or says why it has no answer. */
export function answerTo(question: Question): Result<Answer> {
  const goal = question.goal && solved(question, question.goal);
  if (goal && !goal.ok) return goal;
  const answer = answerWith(question, goal?.value);
  const result = checked(answer.projection);
  return result.ok ? ok(answer) : result;
}

/** An answer as a spreadsheet gives it: a solved withdrawal is to the nearest cent, and a term keeps its fraction. */
export const exactOf: (answer: Answer) => Answer = memoize((answer: Answer) => {
  const { question, goal } = answer;
  return goal?.exact ? answerWith(question, { ...goal, value: goal.exact() }) : answer;
});

/** An answer's plan as it is put in words, where a solved rate is rounded. */
export function statedPlan({ goal, projection: { plan } }: Answer): Plan {
  return goal?.shown ? filledIn({ plan, ...goal }, goal.shown.rate) : plan;
}

/** A plan's results at rates `spread` points lower and higher. */
export function alternativesOf({ plan }: Projection, spread: Decimal): Alternative[] {
  return (spread.isZero() ? [] : [spread.negated(), spread]).map((change) => {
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
  if (compounding !== 'simple' || years.isZero()) return annualGrowth(stage).minus(1).times(100);
  // Only six places are shown, which floating point supplies many times sooner.
  const gain = Math.max(-1, rate.times(years).div(100).toNumber());
  return new Decimal(100 * Math.expm1(Math.log1p(gain) / years.toNumber()));
}
