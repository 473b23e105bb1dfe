import { Decimal, rounded, ZERO } from '#lib/decimal.ts';
import { grouped } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { type Failure, fail, ok, type Result } from '#lib/result.ts';
import { surplusEstimator } from './estimate.ts';
import { CENT, isPrintable, percentText, termText } from './figures.ts';
import { filledIn, type PlanTrial, type Puzzle, trialOf } from './goal.ts';
import { yearlyReturnOf } from './growth.ts';
import {
  HALF_A_CENT,
  isDrawing,
  isFlat,
  MAX_AMOUNT,
  MAX_RATE,
  MAX_YEARS,
  PAYMENTS_A_YEAR,
  type Stage,
  takesOut,
  totalYears,
  withTerms,
} from './plan.ts';

const MOST_STEPS = 200;

/** A surplus this small, as a share of the target, is none. */
const CLOSE_ENOUGH = 1e-20;

/** How far an estimate is taken to be from the answer, at most, as a share of it. */
const ESTIMATE_ERROR = 1e-10;

/** Bisection, in floating point. */
function estimateOf(puzzle: Puzzle, from: number, to: number): number {
  const surplus = surplusEstimator(puzzle);
  const isShortAtFirst = surplus(from) < 0;
  let [low, high] = [from, to];
  while (high - low > (ESTIMATE_ERROR * (1 + Math.abs(low))) / 10) {
    const middle = (low + high) / 2;
    if (surplus(middle) < 0 === isShortAtFirst) low = middle;
    else high = middle;
  }
  return low;
}

/** False position with the Anderson-Björck rule, in decimals. The answer never leaves the bracket. */
function settle(puzzle: Puzzle, low: Decimal, high: Decimal): Decimal | undefined {
  function probe(value: Decimal): { value: Decimal; gap: number } {
    const ratio = trialOf(puzzle, value).surplus.div(puzzle.plan.target.plus(1));
    // Compound growth spans hundreds of orders of magnitude, and is nearly a straight line on this scale.
    return { value, gap: ratio.e > 300 ? ratio.s * ratio.e * Math.LN10 : Math.asinh(ratio.toNumber()) };
  }

  let [older, newer] = [probe(low), probe(high)];
  if (Math.abs(newer.gap) < CLOSE_ENOUGH) return high;
  if (Math.sign(older.gap) === Math.sign(newer.gap)) return undefined;
  // Where the surplus jumps past zero, the bracket closes on the jump.
  const finest = puzzle.unknown === 'years' ? 1e-14 : 1e-35;
  for (let step = 0; step < MOST_STEPS && Math.abs(newer.gap) >= CLOSE_ENOUGH; step++) {
    const width = older.value.minus(newer.value);
    if (width.abs().lt(finest)) break;
    const next = probe(newer.value.plus(width.times(newer.gap / (newer.gap - older.gap))));
    const progress = 1 - next.gap / newer.gap;
    older =
      Math.sign(next.gap) === Math.sign(newer.gap)
        ? { ...older, gap: older.gap * (progress > 0.01 ? progress : 0.5) }
        : newer;
    newer = next;
  }
  return newer.value;
}

/**
 * The value between two others at which a puzzle's surplus is zero, or nothing if it has one sign at both.
 * Floating point says where to look, and decimals settle it, from the whole range if the estimate was wrong.
 */
function findCrossing(puzzle: Puzzle, from: Decimal | number, to: Decimal | number): Decimal | undefined {
  const [low, high] = [new Decimal(from), new Decimal(to)];
  const estimate = estimateOf(puzzle, low.toNumber(), high.toNumber());
  const near = (side: number): Decimal =>
    new Decimal(estimate + side * ESTIMATE_ERROR * (1 + Math.abs(estimate))).clamp(low, high);
  return settle(puzzle, near(-1), near(1)) ?? settle(puzzle, low, high);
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

const RATE_PLACES = 2;

function unreachable(cause: string): Failure {
  return fail(`The target cannot be reached: ${cause}.`);
}

const isShort = (sum: Decimal): boolean => rounded(sum, 2).lt(0);

/** Whether a trial that is only just enough, or only just not, is so because of a low point on the way. */
const isLimited = ({ lowest, excess }: PlanTrial): boolean => lowest.lt(CENT) && excess.gt(CENT);

// A sum that has to fund withdrawals is rounded up wherever the nearest cent would pay them out short. Only the
// last stage's own withdrawal stays at the nearest cent, as in a spreadsheet.
function mustFund({ plan, unknown, stage }: Puzzle, nearest: Decimal): boolean {
  const later = plan.stages.slice(stage + 1);
  if (later.some(takesOut)) return true;
  return unknown === 'amount'
    ? isDrawing(at(plan.stages, stage)) || nearest.lt(0)
    : nearest.lt(0) && later.length > 0;
}

/** The amount, a later stage's one-off sum, or the regular payment. The last two are negative where money can be spared. */
function solveSum(puzzle: Puzzle): Result<Solution> {
  const { unknown, stage } = puzzle;
  const without = trialOf(puzzle, ZERO);
  const isAlreadyMet = !isShort(without.surplus);
  const hasNoPayment = unknown === 'deposit' && at(withTerms(puzzle.plan).stages, stage).years.isZero();
  const isOpening = unknown === 'amount' && stage === 0;
  if (isAlreadyMet && (hasNoPayment || isOpening || without.surplus.lt(HALF_A_CENT)))
    return ok({ value: ZERO, isAlreadyMet });
  if (hasNoPayment) return unreachable('in 0 years no deposit is made');

  const crossing = isAlreadyMet ? findCrossing(puzzle, -MAX_AMOUNT, 0) : findCrossing(puzzle, 0, MAX_AMOUNT);
  if (!crossing) return unreachable(`no ${unknown} up to ${grouped(MAX_AMOUNT)} is enough`);
  // A search ends a hair to either side of a true half cent.
  const cents = rounded(rounded(crossing, 9), 2);
  const nearest = isAlreadyMet ? cents : Decimal.max(cents, CENT);
  const [trial, more] = [trialOf(puzzle, nearest), nearest.plus(CENT)];
  const isOverdrawn = isShort(Decimal.min(trial.lowest, trial.final)) && mustFund(puzzle, nearest);
  // At an absurd rate one more cent can grow too large to print. The shortage is then reported.
  const roundsUp =
    (isOverdrawn || (nearest.lt(0) && isShort(trial.surplus))) && isPrintable(trialOf(puzzle, more).final);
  return ok({
    value: roundsUp ? more : nearest,
    ...(roundsUp && !isOverdrawn && { exact: () => nearest }),
    isAlreadyMet,
    isLimitedOnTheWay: isLimited(trialOf(puzzle, crossing)),
  });
}

/** The rate at which the plan ends on its target: a negative one if it is met without interest, or else 0. */
function solveRate(puzzle: Puzzle): Result<Solution> {
  const without = rounded(trialOf(puzzle, ZERO).surplus, 2);
  const isAlreadyMet = without.gte(0);
  const canFall =
    without.gt(0) && (!puzzle.plan.target.isZero() || puzzle.plan.stages.slice(puzzle.stage).some(takesOut));
  const value = isAlreadyMet
    ? (canFall && findCrossing(puzzle, -99.999999, 0)) || ZERO
    : findCrossing(puzzle, 0, MAX_RATE);
  if (!value) return unreachable(`no rate up to ${grouped(MAX_RATE)}% is enough`);
  const trial = trialOf(puzzle, value);
  if (!isAlreadyMet && trial.surplus.abs().gte(CENT))
    return unreachable(`near ${percentText(value, RATE_PLACES)} the balance jumps past it`);

  // A target that was rounded to the cent can put a round rate a hair below the exact one, and it still does.
  function shownAs(rate: Decimal, change?: Partial<Stage>): Decimal {
    const nearest = rounded(rate, RATE_PLACES);
    const isEnough =
      nearest.gte(rate) || (nearest.gt(-100) && !isShort(trialOf(puzzle, nearest, change).surplus));
    return isEnough ? nearest : rate.toDecimalPlaces(RATE_PLACES, Decimal.ROUND_CEIL);
  }

  const stage = at(filledIn(puzzle, value).stages, puzzle.stage);
  const rate = shownAs(value);
  const yearly =
    stage.compounding === 'simple' ? rate : shownAs(yearlyReturnOf(stage), { compounding: 'yearly' });
  return ok({ value, isAlreadyMet, isLimitedOnTheWay: isLimited(trial), shown: { rate, yearly } });
}

/** The terms that a stage can have: a whole number of its payments, or of months if it has none, and the longest. */
interface TermSteps {
  readonly longest: Decimal;
  /** Whether a later stage ends at an age, so that it shortens as this one lengthens. */
  readonly hasFixedEnd: boolean;
  yearsOf(step: number): Decimal;
  /** The first whose surplus passes a test. The surplus can rise and fall, so every term is estimated in turn. */
  first(passes: (surplus: number) => boolean): number | undefined;
}

function termsOf(puzzle: Puzzle): TermSteps {
  const { stages } = withTerms(filledIn(puzzle, ZERO));
  const { deposit, depositEvery } = at(stages, puzzle.stage);
  const stepsAYear = deposit.isZero() ? 12 : PAYMENTS_A_YEAR[depositEvery];
  const fixed = stages.slice(puzzle.stage).find(({ until }) => until);
  const longest = fixed?.years ?? totalYears(stages).negated().plus(MAX_YEARS);
  const yearsOf = (step: number): Decimal => Decimal.min(new Decimal(step).div(stepsAYear), longest);

  function first(passes: (surplus: number) => boolean): number | undefined {
    const estimate = surplusEstimator(puzzle);
    const count = rounded(longest.times(stepsAYear), 9).ceil().toNumber();
    const isConfirmed = (step: number): boolean => passes(trialOf(puzzle, yearsOf(step)).surplus.toNumber());
    for (let step = 1; step <= count; step++) {
      if (!(step === count || passes(estimate(step / stepsAYear))) || !isConfirmed(step)) continue;
      while (step > 1 && isConfirmed(step - 1)) step--;
      return step;
    }
    return undefined;
  }

  return { longest, hasFixedEnd: fixed !== undefined, yearsOf, first };
}

/** The term with its fraction of a period, near the first whole one that passes the target. */
function exactTerm(puzzle: Puzzle, { yearsOf }: TermSteps, step: number): Decimal {
  const whole = yearsOf(step);
  // A term that passes only once its balance is rounded to the cent has its crossing just after it.
  const crossing =
    findCrossing(puzzle, yearsOf(step - 1), whole) ?? findCrossing(puzzle, whole, yearsOf(step + 1));
  // Later payments that follow inflation can make the surplus jump past zero.
  const isFound = crossing?.minus(whole).abs().gt(1e-13) && trialOf(puzzle, crossing).surplus.abs().lt(CENT);
  return crossing && isFound ? rounded(crossing, 40) : whole;
}

/** The fewest payments that reach the target. If it is met at the start, how long until the balance falls to it. */
function solveYears(puzzle: Puzzle): Result<Solution> {
  const { stages, target } = puzzle.plan;
  const stage = at(stages, puzzle.stage);
  const terms = termsOf(puzzle);
  const atOnce = rounded(trialOf(puzzle, ZERO).surplus, 2);
  const isAlreadyMet = atOnce.gte(0);
  const countOf = (step: number): number | undefined => (stage.deposit.isZero() ? undefined : step);
  const none = ok({ value: ZERO, isAlreadyMet, payments: countOf(0) });
  if (atOnce.isZero() || (isAlreadyMet && terms.hasFixedEnd)) return none;

  // Losses alone leave less and less, but never nothing.
  const least = target.isZero() && !stages.some(takesOut) ? 0 : HALF_A_CENT;
  const step = terms.first((surplus) => (isAlreadyMet ? surplus <= least : surplus >= -HALF_A_CENT));
  if (step === undefined) {
    if (!isAlreadyMet) return unreachable(`not within ${termText(terms.longest)}`);
    if (!isDrawing(stage)) return none;
    // Whoever withdraws is asking how long the money lasts, and 0 would be the opposite of the answer.
    const outcome = target.isZero() ? 'the money lasts' : 'the balance stays above the target';
    const these = isFlat(stage) && puzzle.plan.inflation.gt(0) ? 'flat withdrawals' : 'these withdrawals';
    return fail(`With ${these} ${outcome} for over ${termText(terms.longest)}.`);
  }

  const exact = (): Decimal => exactTerm(puzzle, terms, step);
  const isLast = puzzle.stage === stages.length - 1;
  if (isLast && stage.deposit.isZero()) return ok({ value: exact(), isAlreadyMet });
  const failing = trialOf(puzzle, terms.yearsOf(isAlreadyMet ? step : step - 1));
  // Money lasts only as long as it pays in full, and leaves the later stages what they need.
  const goesTooFar = isAlreadyMet && (target.isZero() || !isLast) && isShort(failing.surplus);
  return ok({
    value: terms.yearsOf(goesTooFar ? step - 1 : step),
    ...(!terms.hasFixedEnd && { exact }),
    isAlreadyMet,
    isLimitedOnTheWay: isLimited(failing),
    payments: countOf(step),
  });
}

/** Finds the unknown of a puzzle, or says why nothing reaches its target. */
export function solve(puzzle: Puzzle): Result<Solution> {
  if (puzzle.unknown === 'years') return solveYears(puzzle);
  return puzzle.unknown === 'rate' ? solveRate(puzzle) : solveSum(puzzle);
}
