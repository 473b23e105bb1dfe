import { Decimal, ONE, rounded, ZERO } from '#lib/decimal.ts';
import { grouped } from '#lib/format.ts';
import { at, range } from '#lib/list.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { curveOf, withSum } from './curve.ts';
import { CENT, isPrintable, money, trimmed, yearsText } from './figures.ts';
import { attained, type Puzzle, type Solver, type Trial, trialOf, unreachable } from './goal.ts';
import { EMPTY_POT } from './growth.ts';
import {
  isDrawing,
  isFlat,
  MAX_AMOUNT,
  MAX_RATE,
  MAX_YEARS,
  periodsOf,
  type Stage,
  takesOut,
  totalYears,
  yearsOf,
} from './plan.ts';

const MOST_STEPS = 200;
const CLOSE_ENOUGH = 1e-17;

// Compound growth spans hundreds of orders of magnitude, and is nearly a straight line on this scale.
function logarithmic(gap: Decimal, scale: Decimal): number {
  const ratio = gap.div(scale);
  return ratio.e > 300 ? ratio.s * ratio.e * Math.LN10 : Math.asinh(ratio.toNumber());
}

/**
 * Finds where `value` reaches `target` between `low` and `high`, or nothing if both ends are on one
 * side of it. False position with the Anderson-Björck rule: the root never leaves the bracket. It stops once
 * that is narrower than `finest`, as it becomes where `value` jumps past the target.
 */
function findCrossing(
  value: (input: Decimal) => Decimal,
  target: Decimal,
  low: Decimal,
  high: Decimal,
  finest = 1e-35,
): Decimal | undefined {
  const scale = target.plus(1);
  const probe = (input: Decimal): { input: Decimal; gap: number } => ({
    input,
    gap: logarithmic(value(input).minus(target), scale),
  });
  let [older, newer] = [probe(low), probe(high)];
  if (Math.abs(newer.gap) < CLOSE_ENOUGH) return high;
  if (Math.sign(older.gap) === Math.sign(newer.gap)) return undefined;

  for (let step = 0; step < MOST_STEPS && Math.abs(newer.gap) >= CLOSE_ENOUGH; step++) {
    const width = older.input.minus(newer.input);
    if (width.abs().lt(finest)) break;
    const next = probe(newer.input.plus(width.times(newer.gap / (newer.gap - older.gap))));
    const progress = 1 - next.gap / newer.gap;
    older =
      Math.sign(next.gap) === Math.sign(newer.gap)
        ? { ...older, gap: older.gap * (progress > 0.01 ? progress : 0.5) }
        : newer;
    newer = next;
  }
  return newer.input;
}

// With every other sum taken away, a trial of 1 gives what each unit of the unknown adds to each balance.
function trialOfOne(puzzle: Puzzle): Trial {
  const stages = puzzle.plan.stages.map((stage) => ({ ...stage, amount: ZERO, deposit: ZERO }));
  return trialOf({ ...puzzle, plan: { ...puzzle.plan, stages }, carried: EMPTY_POT }, ONE);
}

// Every balance is a straight line in an amount and in a deposit, so two points give the least that will do.
function nearestCent(puzzle: Puzzle): Result<Decimal> {
  const [without, perUnit] = [trialOf(puzzle, ZERO), trialOfOne(puzzle)];
  const shortfall = puzzle.target.minus(without.final);
  const isMet = rounded(shortfall, 2).isZero();
  if (!isMet && perUnit.final.lte(0))
    return unreachable(`at this rate the ${puzzle.unknown} is lost entirely`);
  const toStayAboveZero = without.checkpoints.flatMap(({ balance }, index) => {
    const slope = at(perUnit.checkpoints, index).balance;
    return slope.gt(0) ? [balance.div(slope).negated()] : [];
  });
  const exact = Decimal.max(isMet ? ZERO : shortfall.div(perUnit.final), ...toStayAboveZero);
  return ok(exact.gt(0) ? Decimal.max(rounded(exact, 2), CENT) : rounded(exact, 2));
}

// A sum that has to fund withdrawals is rounded up wherever the nearest cent would pay them out short. Only the
// last stage's own withdrawal stays at the nearest cent, as in a spreadsheet.
function mustRoundUp(puzzle: Puzzle, nearest: Decimal): boolean {
  const [own, ...later] = puzzle.plan.stages.slice(puzzle.stage);
  const fundsOwn =
    puzzle.unknown === 'amount'
      ? (own && isDrawing(own)) || nearest.lt(0)
      : nearest.lt(0) && later.length > 0;
  if (!fundsOwn && !later.some(takesOut)) return false;
  const { checkpoints, final } = trialOf(puzzle, nearest);
  const isShort = [...checkpoints.map(({ balance }) => balance), final].some((balance) =>
    rounded(balance, 2).lt(0),
  );
  // At an absurd rate one more cent can grow too large to print. The shortage is then reported.
  return isShort && isPrintable(trialOf(puzzle, nearest.plus(CENT)).final);
}

function leastThatPays(puzzle: Puzzle): Result<Decimal> {
  const nearest = nearestCent(puzzle);
  if (!nearest.ok) return nearest;
  const value = mustRoundUp(puzzle, nearest.value) ? nearest.value.plus(CENT) : nearest.value;
  return value.abs().gt(MAX_AMOUNT)
    ? unreachable(`the ${puzzle.unknown} would be above ${grouped(MAX_AMOUNT)}`)
    : ok(value);
}

/** The opening amount, or a later stage's one-off sum, which is negative where money can be spared. */
export const solveAmount: Solver = (puzzle) => {
  const result = leastThatPays(puzzle);
  if (!result.ok) return result;
  const { value } = result;
  if (value.gt(0)) return ok({ value });
  const start = puzzle.stage === 0 ? 'with nothing to start from' : 'without this sum';
  return ok({ value, remark: `The target is already met ${start}.` });
};

/** The regular payment, which is negative where money can be spared. */
export const solveDeposit: Solver = (puzzle) => {
  const { years, depositEvery } = at(puzzle.plan.stages, puzzle.stage);
  const alreadyMet = 'The target is already met without deposits';
  const fallsShort = (deposit: Decimal): boolean =>
    rounded(trialOf(puzzle, deposit).final, 2).lt(puzzle.target);
  if (years.isZero()) {
    return fallsShort(ZERO)
      ? unreachable('in 0 years no deposit is made')
      : ok({ value: ZERO, remark: `${alreadyMet}.` });
  }
  const result = leastThatPays(puzzle);
  if (!result.ok) return result;
  const { value } = result;
  if (value.gt(0)) return ok({ value });
  const affordable = fallsShort(value) ? value.abs().minus(CENT) : value.abs();
  const spare = affordable.gt(0) ? `: you can withdraw ${money(affordable)} a ${depositEvery}` : '';
  return ok({ value, remark: `${alreadyMet}${spare}.` });
};

const MET_WITHOUT_INTEREST = 'The target is already met without interest.';

/** The rate at which the balance ends on the target. */
export const solveRate: Solver = (puzzle) => {
  const { target } = puzzle;
  const balanceAt = (rate: Decimal): Decimal => attained(puzzle, rate);
  const between = (low: number, high: number): Decimal | undefined =>
    findCrossing(balanceAt, target, new Decimal(low), new Decimal(high));

  const withoutInterest = rounded(balanceAt(ZERO), 2);
  if (withoutInterest.eq(target)) return ok({ value: ZERO, remark: MET_WITHOUT_INTEREST });
  if (withoutInterest.gt(target)) {
    const stages = puzzle.plan.stages.slice(puzzle.stage);
    const canFallToTarget = !target.isZero() || stages.some(takesOut);
    const loss = canFallToTarget ? between(-99.999999, 0) : undefined;
    return ok({ value: loss ?? ZERO, remark: MET_WITHOUT_INTEREST });
  }

  // Most answers are ordinary rates, and a narrow bracket finds them in fewer steps.
  const rate = between(0, 20) ?? between(20, MAX_RATE);
  if (!rate) return unreachable(`no rate up to ${grouped(MAX_RATE)}% is enough`);
  return balanceAt(rate).minus(target).abs().lt(CENT)
    ? ok({ value: rate })
    : unreachable(`near ${trimmed(rate)}% the least change of rate swings the balance past it`);
};

/** The plan's final balance, as the unknown stage lengthens by its periods. */
interface Search {
  /** The stage at the greatest term that the others leave room for. */
  readonly longest: Stage;
  balance(periods: Decimal): Decimal;
  /** How far apart the first looks at the balance are. Each costs more where later stages follow. */
  readonly strideInYears: number;
  /** Where a closed form tells when the target is reached: `null` if it never is. */
  readonly closedForm?: Decimal | null | undefined;
}

interface Point {
  readonly periods: Decimal;
  readonly balance: Decimal;
}

const FINEST_PERIODS = 1e-13;
const ALREADY_MET = 'The target is already met at the start';

function searchOf(puzzle: Puzzle): Search {
  const { plan, target } = puzzle;
  const stage = at(plan.stages, puzzle.stage);
  const room = totalYears(plan.stages.toSpliced(puzzle.stage, 1)).negated().plus(MAX_YEARS);
  const longest = { ...stage, years: room };
  if (puzzle.stage < plan.stages.length - 1)
    return { longest, strideInYears: 6, balance: (periods) => attained(puzzle, yearsOf(stage, periods)) };

  const opening = withSum(puzzle.carried, stage.amount);
  const { pot, growth } = curveOf(plan, puzzle.stage, opening);
  const closedForm = isFlat(stage)
    ? growth.periodsUntil?.(opening.balance, stage.deposit, target)
    : undefined;
  return { longest, balance: (periods) => pot(periods).balance, closedForm, strideInYears: 1 };
}

function highest(points: readonly Point[]): Point {
  return points.reduce((best, point) => (point.balance.gt(best.balance) ? point : best));
}

// A balance with a closed form moves one way, so its ends are enough. Any other may rise and then fall, so it
// is looked at in strides until it crosses the target, and failing that in twelfths of one around its peak.
function survey(
  { longest, balance, closedForm, strideInYears }: Search,
  isPast: (point: Point) => boolean,
): Point[] {
  const pointAt = (periods: Decimal): Point => ({ periods, balance: balance(periods) });
  const end = periodsOf(longest);
  if (closedForm !== undefined) return [ZERO, end].map(pointAt);
  const stride = periodsOf(longest, new Decimal(strideInYears));
  const points: Point[] = [];
  for (const count of range(end.div(stride).ceil().toNumber() + 1)) {
    points.push(pointAt(Decimal.min(stride.times(count), end)));
    if (isPast(at(points, count))) return points;
  }
  const peak = highest(points);
  if (peak === points[0] || peak === points.at(-1)) return points;
  const nearPeak = range(23)
    .map((step) => peak.periods.plus(stride.times(step - 11).div(12)))
    .filter((periods) => periods.lt(end));
  return [...points, ...nearPeak.map(pointAt)].sort((a, b) => a.periods.cmp(b.periods));
}

function yearsUntil(
  search: Search,
  points: readonly Point[],
  past: number,
  target: Decimal,
): Decimal | undefined {
  const { longest, balance, closedForm } = search;
  const [before, after] = [points[past - 1], points[past]];
  const periods =
    closedForm === undefined
      ? before && after && findCrossing(balance, target, before.periods, after.periods, FINEST_PERIODS)
      : closedForm;
  const exact = periods && yearsOf(longest, periods);
  if (exact?.gt(0) && rounded(exact, 6).lte(rounded(longest.years, 6))) {
    // A search that ends within a hair of a payment's date has found that date.
    const payments = rounded(periodsOf(longest, exact), 12);
    return Decimal.min(
      payments.isInteger() && payments.gt(0) ? yearsOf(longest, payments) : rounded(exact, 40),
      longest.years,
    );
  }
  // The balance at the limit may reach the target only once it is rounded to the cent.
  const last = at(points, points.length - 1);
  return !target.isZero() && rounded(last.balance, 2).eq(target) ? longest.years : undefined;
}

function obstacleOf(points: readonly Point[], limit: string): string {
  const peak = highest(points);
  if (peak === points[0]) return 'the balance does not grow';
  return peak === points.at(-1) ? `not within ${limit}` : `the balance peaks near ${money(peak.balance)}`;
}

/** The term after which the final balance first rises or falls to the target. */
export const solveYears: Solver = (puzzle) => {
  const { target } = puzzle;
  const search = searchOf(puzzle);
  const side = rounded(search.balance(ZERO), 18).cmp(target);
  if (side === 0) return ok({ value: ZERO, remark: `${ALREADY_MET}.` });
  const isPast = ({ balance }: Point): boolean => balance.cmp(target) !== side;
  const points = survey(search, isPast);
  const years = yearsUntil(search, points, points.findIndex(isPast), target);

  const limit = yearsText(search.longest.years);
  if (side < 0) return years ? ok({ value: years }) : unreachable(obstacleOf(points, limit));
  if (years) return ok({ value: years, remark: `${ALREADY_MET}; this is when the balance falls to it.` });
  if (!isDrawing(search.longest)) return ok({ value: ZERO, remark: `${ALREADY_MET}.` });
  // Whoever withdraws is asking how long the money lasts, and 0 would be the opposite of the answer.
  return target.isZero()
    ? fail(`With these withdrawals the money lasts for over ${limit}.`)
    : fail(`${ALREADY_MET}, and with these withdrawals the balance stays above it for over ${limit}.`);
};
