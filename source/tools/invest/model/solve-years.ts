import { Decimal, rounded, ZERO } from '#lib/decimal.ts';
import { at, range } from '#lib/list.ts';
import { fail, ok } from '#lib/result.ts';
import { findCrossing } from './bracket.ts';
import { curveOf, withSum } from './curve.ts';
import { money, yearsText } from './figures.ts';
import { attained, type Puzzle, type Solver, unreachable } from './goal.ts';
import { isDrawing, isFlat, MAX_YEARS, periodsOf, type Stage, totalYears, yearsOf } from './plan.ts';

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
