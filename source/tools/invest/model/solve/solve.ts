import { Decimal, rounded, ZERO } from '#lib/decimal.ts';
import { grouped } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { type Failure, fail, ok, type Result } from '#lib/result.ts';
import { finish, type Task } from '#lib/task.ts';
import { yearlyReturnOf } from '../engine/growth.ts';
import {
  HALF_A_CENT,
  hasExpense,
  hasOutflow,
  isFlat,
  MAX_AMOUNT,
  MAX_RATE,
  MAX_YEARS,
  PAYMENTS_A_YEAR,
  type Stage,
  takesOut,
  totalYears,
  withTerms,
} from '../engine/plan.ts';
import { scheduleOf } from '../engine/schedule.ts';
import { CENT, isPrintable, percentText, termText } from '../words/figures.ts';
import {
  estimatedSurplus,
  filledIn,
  type Puzzle,
  type Solution,
  type Trial,
  trialOf,
  unreachable,
} from './goal.ts';
import { findCrossing, firstPassing } from './search.ts';

const RATE_PLACES = 2;

/** The most steps of schedules that the search for a term walks through. It is about a second's work. */
const SEARCH_BUDGET = 1_500_000;

const isShort = (sum: Decimal): boolean => rounded(sum, 2).lt(0);

/** Whether a trial that is only just enough, or only just not, is so because of a low point on the way. */
const isLimited = ({ lowest, excess }: Trial): boolean => lowest.lt(CENT) && excess.gt(CENT);

// A sum that has to fund other payments is rounded up wherever the nearest cent would pay them out short. Only the
// last stage's own withdrawal, in a plan with nothing else to pay, stays at the nearest cent as in a spreadsheet.
function mustFund({ plan, unknown, stage }: Puzzle, nearest: Decimal): boolean {
  const later = plan.stages.slice(stage + 1);
  if (later.some(takesOut) || plan.flows.length > 0) return true;
  if (unknown === 'amount') return at(plan.stages, stage).deposit.lt(0) || nearest.lt(0);
  return nearest.lt(0) && later.length > 0;
}

/** Whether the unknown is a deposit in a stage that is too short to make one. */
export function makesNoPayment({ plan, unknown, stage }: Puzzle): boolean {
  return unknown === 'deposit' && at(withTerms(plan).stages, stage).years.isZero();
}

/** The amount, a later stage's one-off sum, or the regular payment. The last two are negative where money can be spared. */
function* solveSum(puzzle: Puzzle): Task<Result<Solution>> {
  const { unknown, stage } = puzzle;
  const without = yield* trialOf(puzzle, ZERO);
  const isAlreadyMet = !isShort(without.surplus);
  const isOpening = unknown === 'amount' && stage === 0;
  const hasNothingToSpare = without.excess.lt(HALF_A_CENT) || estimatedSurplus(puzzle, -1e-9) < 0;
  if (isAlreadyMet && (makesNoPayment(puzzle) || isOpening || hasNothingToSpare))
    return ok({ value: ZERO, isAlreadyMet });
  if (makesNoPayment(puzzle)) return unreachable('in 0 years no deposit is made');

  const crossing = yield* isAlreadyMet
    ? findCrossing(puzzle, -MAX_AMOUNT, 0)
    : findCrossing(puzzle, 0, MAX_AMOUNT);
  if (!crossing) return unreachable(`no ${unknown} up to ${grouped(MAX_AMOUNT)} is enough`);
  // A search ends a hair to either side of a true half cent.
  const cents = rounded(rounded(crossing, 9), 2);
  const nearest = isAlreadyMet ? cents : Decimal.max(cents, CENT);
  const trial = yield* trialOf(puzzle, nearest);
  const isOverdrawn = isShort(Decimal.min(trial.lowest, trial.final)) && mustFund(puzzle, nearest);
  const takesTooMuch = nearest.lt(0) && isShort(trial.surplus);
  const more = nearest.plus(CENT);
  // At an absurd rate one more cent can grow too large to print. The shortage is then reported.
  const roundsUp = (isOverdrawn || takesTooMuch) && isPrintable((yield* trialOf(puzzle, more)).final);
  const keepsNearest = roundsUp && !isOverdrawn && puzzle.plan.flows.length === 0;
  return ok({
    value: roundsUp ? more : nearest,
    ...(keepsNearest && { exact: () => nearest }),
    isAlreadyMet,
    isLimitedOnTheWay: isLimited(yield* trialOf(puzzle, crossing)),
  });
}

// A target that was rounded to the cent can put a round rate a hair below the exact one, and it still does.
function* shownRate(puzzle: Puzzle, rate: Decimal, change?: Partial<Stage>): Task<Decimal> {
  const nearest = rounded(rate, RATE_PLACES);
  if (nearest.gte(rate)) return nearest;
  const isEnough = nearest.gt(-100) && !isShort((yield* trialOf(puzzle, nearest, change)).surplus);
  return isEnough ? nearest : rate.toDecimalPlaces(RATE_PLACES, Decimal.ROUND_CEIL);
}

/** The rate at which the plan ends on its target: a negative one if it is met without interest, or else 0. */
function* solveRate(puzzle: Puzzle): Task<Result<Solution>> {
  const { plan } = puzzle;
  const without = rounded((yield* trialOf(puzzle, ZERO)).surplus, 2);
  const isAlreadyMet = without.gte(0);
  const hasNeeds =
    !plan.target.isZero() || plan.stages.slice(puzzle.stage).some(takesOut) || hasExpense(plan);
  let value: Decimal | undefined = ZERO;
  if (!isAlreadyMet) value = yield* findCrossing(puzzle, 0, MAX_RATE);
  else if (without.gt(0) && hasNeeds) value = (yield* findCrossing(puzzle, -99.999999, 0)) ?? ZERO;
  if (!value) return unreachable(`no rate up to ${grouped(MAX_RATE)}% is enough`);
  const trial = yield* trialOf(puzzle, value);
  if (!isAlreadyMet && trial.surplus.abs().gte(CENT))
    return unreachable(`near ${percentText(value, RATE_PLACES)} the balance jumps past it`);

  const stage = at(filledIn(puzzle, value).stages, puzzle.stage);
  const rate = yield* shownRate(puzzle, value);
  const isYearly = stage.compounding === 'simple' || stage.compounding === 'yearly';
  const yearly = isYearly ? rate : yield* shownRate(puzzle, yearlyReturnOf(stage), { compounding: 'yearly' });
  return ok({ value, isAlreadyMet, isLimitedOnTheWay: isLimited(trial), shown: { rate, yearly } });
}

/** The terms that a stage can have: a whole number of its payments, or of months if it has none. */
export interface Terms {
  readonly longest: Decimal;
  /** How many there are above zero. The last is the longest, and may end within a period. */
  readonly count: number;
  readonly perYear: number;
  /** Whether a later stage ends at an age, so that it shortens as this one lengthens. */
  readonly hasFixedEnd: boolean;
  yearsOf(count: number): Decimal;
  /** A count as a number of payments, if the stage makes any. */
  paymentsIn(count: number): number | undefined;
}

/** The terms that the stage with the unknown can have. */
export function termsOf(puzzle: Puzzle): Terms {
  const { stages } = withTerms(filledIn(puzzle, ZERO));
  const { deposit, depositEvery } = at(stages, puzzle.stage);
  const perYear = deposit.isZero() ? 12 : PAYMENTS_A_YEAR[depositEvery];
  const fixed = stages.slice(puzzle.stage).find(({ until }) => until);
  const longest = fixed?.years ?? totalYears(stages).negated().plus(MAX_YEARS);
  return {
    longest,
    count: rounded(longest.times(perYear), 9).ceil().toNumber(),
    perYear,
    hasFixedEnd: fixed !== undefined,
    yearsOf: (count) => Decimal.min(new Decimal(count).div(perYear), longest),
    paymentsIn: (count) => (deposit.isZero() ? undefined : count),
  };
}

/** The first term whose surplus passes a test. The surplus can rise and fall, so every term is estimated in turn. */
function* firstTerm(
  puzzle: Puzzle,
  terms: Terms,
  passes: (surplus: number) => boolean,
): Task<number | undefined> {
  function* isConfirmed(count: number): Task<boolean> {
    return passes((yield* trialOf(puzzle, terms.yearsOf(count))).surplus.toNumber());
  }

  function* isFound(count: number): Task<boolean> {
    yield count / terms.count;
    const isLikely = count === terms.count || passes(estimatedSurplus(puzzle, count / terms.perYear));
    return isLikely && (yield* isConfirmed(count));
  }

  // Only a plan with many payments that interleave is too slow for that, and is searched in strides.
  const { steps } = scheduleOf(filledIn(puzzle, terms.longest));
  const stride = Math.ceil((terms.count * steps.length) / SEARCH_BUDGET);
  let count = yield* firstPassing(terms.count, stride, isFound);
  while (count !== undefined && count > 1 && (yield* isConfirmed(count - 1))) count--;
  return count;
}

/** The term with its fraction of a period, near the first whole one that passes the target. */
function* exactTerm(puzzle: Puzzle, { yearsOf }: Terms, count: number): Task<Decimal> {
  const whole = yearsOf(count);
  // A term that passes only once its balance is rounded to the cent has its crossing just after it.
  const crossing =
    (yield* findCrossing(puzzle, yearsOf(count - 1), whole)) ??
    (yield* findCrossing(puzzle, whole, yearsOf(count + 1)));
  if (!crossing || crossing.minus(whole).abs().lte(1e-13)) return whole;
  // Later payments that follow inflation can make the surplus jump past zero.
  const { surplus } = yield* trialOf(puzzle, crossing);
  return surplus.abs().lt(CENT) ? rounded(crossing, 40) : whole;
}

/** Whether the stage with the unknown runs its money down, so that its term is how long that money lasts. */
export function isRunningDown({ plan, stage }: Puzzle): boolean {
  return at(plan.stages, stage).deposit.lt(0) || (hasExpense(plan) && plan.target.isZero());
}

/** Says that money outlasts the longest term. Whoever spends is asking how long it lasts, and 0 would be the opposite. */
export function outlasting({ plan, stage }: Puzzle, { longest }: Terms): Failure {
  const outcome = plan.target.isZero() ? 'the money lasts' : 'the balance stays above the target';
  const own = at(plan.stages, stage);
  const losesWorth = own.deposit.lt(0) && isFlat(own) && plan.inflation.gt(0);
  return fail(`With ${losesWorth ? 'flat' : 'these'} withdrawals ${outcome} for over ${termText(longest)}.`);
}

/** The fewest payments that reach the target. If it is met at the start, how long until the balance falls to it. */
function* solveYears(puzzle: Puzzle): Task<Result<Solution>> {
  const { plan } = puzzle;
  const terms = termsOf(puzzle);
  const { surplus, opening } = yield* trialOf(puzzle, ZERO);
  const atOnce = rounded(surplus, 2);
  const isAlreadyMet = atOnce.gte(0);
  const none = ok({ value: ZERO, isAlreadyMet, payments: terms.paymentsIn(0) });
  const hasFlows = plan.flows.length > 0;
  // An income may keep a plan going that starts with nothing, or that is spent to the cent on the way.
  const mustOverdraw = hasFlows && plan.target.isZero();
  const hasNothingToSpend =
    isAlreadyMet && !hasFlows && isRunningDown(puzzle) && rounded(opening, 2).isZero();
  if (hasNothingToSpend) return none;
  if ((atOnce.isZero() && !mustOverdraw) || (isAlreadyMet && terms.hasFixedEnd)) return none;

  // Losses alone leave less and less, but never nothing.
  const canBeSpent = !plan.target.isZero() || hasOutflow(plan);
  const least = canBeSpent ? HALF_A_CENT : 0;
  const isUsedUp = (surplus: number): boolean => (mustOverdraw ? surplus < -HALF_A_CENT : surplus <= least);
  const count = yield* firstTerm(
    puzzle,
    terms,
    isAlreadyMet ? isUsedUp : (surplus) => surplus >= -HALF_A_CENT,
  );
  if (count === undefined) {
    if (!isAlreadyMet) return unreachable(`not within ${termText(terms.longest)}`);
    return isRunningDown(puzzle) ? outlasting(puzzle, terms) : none;
  }

  const isLast = puzzle.stage === plan.stages.length - 1;
  const onlyGrows = isLast && !hasFlows && at(plan.stages, puzzle.stage).deposit.isZero();
  if (onlyGrows) return ok({ value: yield* exactTerm(puzzle, terms, count), isAlreadyMet });
  const failing = yield* trialOf(puzzle, terms.yearsOf(isAlreadyMet ? count : count - 1));
  // Money lasts only as long as it pays in full, and leaves the later stages what they need.
  const goesTooFar = isAlreadyMet && (plan.target.isZero() || !isLast) && isShort(failing.surplus);
  const hasFraction = !terms.hasFixedEnd && !hasFlows;
  return ok({
    value: terms.yearsOf(goesTooFar ? count - 1 : count),
    ...(hasFraction && { exact: () => finish(exactTerm(puzzle, terms, count)) }),
    isAlreadyMet,
    isLimitedOnTheWay: isLimited(failing),
    payments: terms.paymentsIn(count),
  });
}

const SOLVERS = { amount: solveSum, deposit: solveSum, rate: solveRate, years: solveYears };

/** Finds the unknown of a puzzle at the plan's own rates, or says why nothing reaches its target. */
export function solve(puzzle: Puzzle): Task<Result<Solution>> {
  return SOLVERS[puzzle.unknown](puzzle);
}
