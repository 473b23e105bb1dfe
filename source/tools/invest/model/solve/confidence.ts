import { Decimal, ZERO } from '#lib/decimal.ts';
import { grouped } from '#lib/format.ts';
import { clamp, range } from '#lib/list.ts';
import { ok, type Result } from '#lib/result.ts';
import { asPart, type Task } from '#lib/task.ts';
import { MAX_AMOUNT } from '../engine/plan.ts';
import { failuresAmong, type Lives, livesIn } from '../risk/markets.ts';
import { marketsFor } from '../risk/outlook.ts';
import { percentText, termText } from '../words/figures.ts';
import { filledIn, type Puzzle, type Solution, unreachable } from './goal.ts';
import { firstPassing } from './search.ts';
import { isRunningDown, makesNoPayment, outlasting, termsOf } from './solve.ts';

/** About how many full passes through the markets a search takes, for its progress. */
const USUAL_PASSES = 12;

/** A term is first sought among this many, evenly spread, since a longer one is not always a surer one. */
const FIRST_TERMS = 4;

function* livesWith(puzzle: Puzzle, value: Decimal): Task<Lives> {
  const plan = filledIn(puzzle, value);
  return livesIn(plan, yield* marketsFor(plan));
}

function failuresAllowed({ count }: Lives, confidence: Decimal): number {
  return count - confidence.times(count).div(100).ceil().toNumber();
}

/** One pass through the markets, as a part of the whole search. */
function asPass<Value>(task: Task<Value>, pass: number): Task<Value> {
  const shareAfter = (passes: number): number => Math.min(0.99, passes / USUAL_PASSES);
  return asPart(task, shareAfter(pass), shareAfter(pass + 1));
}

/**
 * The least sum that is sure enough, by bisection in whole cents. More money never does a market harm, so one that
 * works with the lower bound, or fails with the upper, need not be tried again.
 */
function* solveSum(puzzle: Puzzle, confidence: Decimal): Task<Result<Solution>> {
  const lives = yield* livesWith(puzzle, ZERO);
  let undecided = range(lives.count);
  let allowed = failuresAllowed(lives, confidence);
  let pass = 0;

  function* isSure(cents: number): Task<boolean> {
    const tried = yield* asPass(livesWith(puzzle, new Decimal(cents).div(100)), pass);
    const failures = yield* asPass(failuresAmong(tried, undecided), pass++);
    if (failures.length > allowed) {
      undecided = failures;
      return false;
    }
    const failed = new Set(failures);
    undecided = undecided.filter((market) => !failed.has(market));
    allowed -= failures.length;
    return true;
  }

  const isAlreadyMet = yield* isSure(0);
  const isOpening = puzzle.unknown === 'amount' && puzzle.stage === 0;
  if (isAlreadyMet && (isOpening || makesNoPayment(puzzle))) return ok({ value: ZERO, isAlreadyMet });
  const beyondLimit = 100 * MAX_AMOUNT + 1;
  let unsure = isAlreadyMet ? -beyondLimit : 0;
  let sure = isAlreadyMet ? 0 : beyondLimit;
  while (sure - unsure > 1) {
    // Halving on a scale of magnitudes soon reaches the sums at which the markets differ.
    const middle = Math.round(Math.sinh((Math.asinh(unsure) + Math.asinh(sure)) / 2));
    const cents = clamp(middle, unsure + 1, sure - 1);
    if (yield* isSure(cents)) sure = cents;
    else unsure = cents;
  }
  if (sure < beyondLimit) return ok({ value: new Decimal(sure).div(100), isAlreadyMet });
  return unreachable(
    `no ${puzzle.unknown} up to ${grouped(MAX_AMOUNT)} makes it ${percentText(confidence)} sure`,
  );
}

/** The shortest term that is sure enough. If none is needed and the money is being spent, the longest that still is. */
function* solveYears(puzzle: Puzzle, confidence: Decimal): Task<Result<Solution>> {
  const terms = termsOf(puzzle);
  let pass = 0;

  function* isSure(count: number): Task<boolean> {
    const lives = yield* asPass(livesWith(puzzle, terms.yearsOf(count)), pass);
    const allowed = failuresAllowed(lives, confidence);
    const failures = yield* asPass(failuresAmong(lives, range(lives.count), allowed + 1), pass++);
    return failures.length <= allowed;
  }

  function* isUnsure(count: number): Task<boolean> {
    return !(yield* isSure(count));
  }

  const isAlreadyMet = yield* isSure(0);
  const solutionAt = (count: number): Result<Solution> =>
    ok({ value: terms.yearsOf(count), isAlreadyMet, payments: terms.paymentsIn(count) });
  if (isAlreadyMet && (terms.hasFixedEnd || !isRunningDown(puzzle))) return solutionAt(0);
  const stride = Math.ceil(terms.count / FIRST_TERMS);
  const count = yield* firstPassing(terms.count, stride, isAlreadyMet ? isUnsure : isSure);
  if (count !== undefined) return solutionAt(isAlreadyMet ? count - 1 : count);
  if (isAlreadyMet) return outlasting(puzzle, terms);
  return unreachable(`it is not ${percentText(confidence)} sure within ${termText(terms.longest)}`);
}

/** Finds the amount, deposit or term with which enough of a plan's markets make every payment and reach the target. */
export function solveSurely(puzzle: Puzzle, confidence: Decimal): Task<Result<Solution>> {
  return puzzle.unknown === 'years' ? solveYears(puzzle, confidence) : solveSum(puzzle, confidence);
}
