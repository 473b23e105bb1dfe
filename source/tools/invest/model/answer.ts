import { Decimal, rounded, ZERO } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { CENT, isPrintable, money, PRINTABLE_DIGITS } from './figures.ts';
import { filledIn, type Goal, isLimitedOnTheWay, type Solution, type Solver, type Unknown } from './goal.ts';
import { annualGrowth } from './growth.ts';
import { MAX_RATE, MAX_YEARS, type Plan, periodsOf, totalYears, yearsOf } from './plan.ts';
import { BEFORE_START, interestBy, type Projection, project, unpaidIn } from './projection.ts';
import { solveAmount, solveDeposit, solveRate, solveYears } from './solve.ts';

/** A plan, and what is asked about it. */
export interface Question {
  /** The figure that a goal is to find is ignored here. */
  readonly plan: Plan;
  readonly goal: Goal | undefined;
  /** The balance to reach, with or without a figure to find. */
  readonly target: Decimal | undefined;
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
export interface Answer extends Pick<Question, 'target' | 'spread' | 'volatility'> {
  readonly goal: (Goal & Solution) | undefined;
  /** With the unknown filled in. A solved term keeps its fraction, as in a spreadsheet. */
  readonly exact: Projection;
  /** What a person is shown: the same, but a solved term or withdrawal is one that can really be paid. */
  readonly projection: Projection;
  /** For a solved term with payments: the payment after which the target is reached. */
  readonly reachedAfterPayments: number | undefined;
}

/** The figures that take further projections to work out. */
export interface SideFigures {
  /** How much more the plan would earn with no fee, or with no tax, lost growth included. */
  readonly feeCost: Decimal | undefined;
  readonly taxCost: Decimal | undefined;
  readonly alternatives: readonly Alternative[];
}

const SOLVERS: Record<Unknown, Solver> = {
  amount: solveAmount,
  deposit: solveDeposit,
  rate: solveRate,
  years: solveYears,
};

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

function solve(plan: Plan, goal: Goal): Result<Solution> {
  // A sum that is not there is the cause to name, unless it is the unknown or comes after it.
  const known = plan.stages.slice(0, goal.stage);
  const sum = goal.unknown === 'amount' ? [] : [{ ...at(plan.stages, goal.stage), years: ZERO }];
  const before = checked(project({ ...plan, stages: [...known, ...sum] }));
  if (!before.ok) return before;
  const carried = (before.value.stages[goal.stage - 1]?.closing ?? BEFORE_START).pot;
  const puzzle = { ...goal, plan, carried };
  const solution = SOLVERS[goal.unknown](puzzle);
  if (solution.ok)
    return ok({ ...solution.value, isLimitedOnTheWay: isLimitedOnTheWay(puzzle, solution.value.value) });
  return plan.stages.length === 1 ? solution : fail(`Stage ${goal.stage + 1}: ${solution.problem}`);
}

// The nearest cent can draw a little more than there is, and a person is told the sum that can be paid.
function withSafeWithdrawal(exact: Projection, goal: Goal & Solution): Partial<Answer> {
  const safe = goal.value.plus(CENT);
  if (safe.gte(0) || unpaidIn(exact.stages.slice(goal.stage)).isZero()) return {};
  const projection = project(filledIn(exact.plan, goal, safe));
  return checked(projection).ok ? { projection } : {};
}

function atRealPayment(exact: Projection, goal: Goal & Solution): Partial<Answer> {
  if (goal.unknown === 'deposit') return withSafeWithdrawal(exact, goal);
  const stage = at(exact.plan.stages, goal.stage);
  if (goal.unknown !== 'years' || stage.deposit.isZero()) return {};
  const periods = periodsOf(stage);
  const isFalling = goal.remark !== undefined;
  // Later payments that follow inflation can make the final balance jump past the target, between two terms.
  const isShort = !isFalling && exact.end.balance.lt(rounded(goal.target, 2));
  if (periods.isInteger() && !isShort) return { reachedAfterPayments: periods.toNumber() };
  const after = (payments: Decimal): Projection =>
    project(filledIn(exact.plan, goal, yearsOf(stage, payments)));

  // The payment before may already come to the target, once its balance is rounded to the cent.
  const earlier = after(periods.floor());
  const isEarlierEnough = goal.target.gt(0) && earlier.end.balance.eq(goal.target);
  const payments = isEarlierEnough ? periods.floor() : periods.floor().plus(1);
  // One more withdrawal would leave the later stages short of the target.
  const mustLeaveEnough = isFalling && goal.stage < exact.plan.stages.length - 1;
  const longestSafe = periods.gt(1) ? earlier : exact;
  const whole = mustLeaveEnough ? longestSafe : isEarlierEnough ? earlier : after(payments);
  const fits = totalYears(whole.plan.stages).lte(MAX_YEARS) && checked(whole).ok;
  return { reachedAfterPayments: payments.toNumber(), projection: fits ? whole : exact };
}

/** Works a question out, or says why it has no answer. */
export function answerTo({ plan, goal: asked, ...rest }: Question): Result<Answer> {
  const solution = asked && solve(plan, asked);
  if (solution && !solution.ok) return solution;
  const goal = asked && solution && { ...asked, ...solution.value };
  const result = checked(project(goal ? filledIn(plan, goal, goal.value) : plan));
  if (!result.ok) return result;
  const exact = result.value;
  const answer = { ...rest, goal, exact, projection: exact, reachedAfterPayments: undefined };
  return ok({ ...answer, ...(goal && atRealPayment(exact, goal)) });
}

function alternative(plan: Plan, change: Decimal): Alternative {
  const stages = plan.stages.map((stage) => ({ ...stage, rate: stage.rate.plus(change) }));
  const isWithinLimits = stages.every(({ rate }) => rate.gt(-100) && rate.lte(MAX_RATE));
  return { change, projection: isWithinLimits ? project({ ...plan, stages }) : undefined };
}

const costsOf = memoize(({ plan, end }: Projection): Omit<SideFigures, 'alternatives'> => {
  const costOf = (charge: 'fee' | 'tax'): Decimal | undefined =>
    plan[charge].isZero()
      ? undefined
      : interestBy(project({ ...plan, [charge]: ZERO }).end).minus(interestBy(end));
  return { feeCost: costOf('fee'), taxCost: costOf('tax') };
});

/** The cost of a plan's charges, and its results at rates `spread` points lower and higher. */
export function sideFiguresOf(projection: Projection, spread: Decimal): SideFigures {
  const changes = spread.isZero() ? [] : [spread.negated(), spread];
  return {
    ...costsOf(projection),
    alternatives: changes.map((change) => alternative(projection.plan, change)),
  };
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
