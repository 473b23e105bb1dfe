import { Decimal, rounded, ZERO } from '../../lib/decimal.ts';
import { at, range } from '../../lib/list.ts';
import { fail, ok } from '../../lib/result.ts';
import { findCrossing } from './bracket.ts';
import { money } from './figures.ts';
import { type Curve, curveOf, periodsOf, yearEnds } from './growth.ts';
import { type Solver, unreachable } from './solution.ts';
import { DEPOSITS_A_YEAR, MAX_YEARS, type Terms } from './terms.ts';

interface Point {
  readonly periods: Decimal;
  readonly balance: Decimal;
}

const ALREADY_MET = 'The target is already met at the start';

function highest(points: readonly Point[]): Point {
  return points.reduce((best, point) => (point.balance.gt(best.balance) ? point : best));
}

// A curve with a closed form moves one way, so its ends are enough. Simple interest less a fee or withdrawals
// rises and then falls, so it is looked at every year, and every month around its peak.
function survey(curve: Curve, longest: Terms): Point[] {
  const pointAt = (periods: Decimal): Point => ({ periods, balance: curve.balance(periods) });
  if (curve.periodsUntil) return [ZERO, periodsOf(longest)].map(pointAt);
  const years = [ZERO, ...yearEnds(longest)].map(pointAt);
  const peak = highest(years);
  if (peak === years[0] || peak === years.at(-1)) return years;
  const periodsAYear = DEPOSITS_A_YEAR[longest.depositEvery];
  const months = range(23).map((month) => peak.periods.plus(((month - 11) * periodsAYear) / 12));
  return [...years, ...months.map(pointAt)].sort((a, b) => a.periods.cmp(b.periods));
}

function searchPeriods(curve: Curve, points: readonly Point[], target: Decimal): Decimal | undefined {
  const startsBelow = at(points, 0).balance.lt(target);
  const index = points.findIndex(({ balance }) => (startsBelow ? balance.gte(target) : balance.lte(target)));
  const [before, after] = [points[index - 1], points[index]];
  return before && after && findCrossing(curve.balance, target, before.periods, after.periods);
}

function yearsUntil(
  curve: Curve,
  points: readonly Point[],
  longest: Terms,
  target: Decimal,
): Decimal | undefined {
  const periods = curve.periodsUntil ? curve.periodsUntil(target) : searchPeriods(curve, points, target);
  const exact = periods?.div(DEPOSITS_A_YEAR[longest.depositEvery]);
  if (exact?.gt(0) && rounded(exact, 6).lte(MAX_YEARS)) return Decimal.min(rounded(exact, 40), MAX_YEARS);
  // The balance at the limit may reach the target only once it is rounded to the cent.
  const { balance } = at(points, points.length - 1);
  return !target.isZero() && rounded(balance, 2).eq(target) ? longest.years : undefined;
}

function obstacleOf(points: readonly Point[]): string {
  const peak = highest(points);
  if (peak === points[0]) return 'the balance does not grow';
  return peak === points.at(-1)
    ? `not within ${MAX_YEARS} years`
    : `the balance peaks near ${money(peak.balance)}`;
}

/** The term after which the balance first rises or falls to the target. */
export const solveYears: Solver = (terms, target) => {
  if (terms.amount.eq(target)) return ok({ value: ZERO, remark: `${ALREADY_MET}.` });
  const curve = curveOf(terms);
  const longest = { ...terms, years: new Decimal(MAX_YEARS) };
  const points = survey(curve, longest);
  const years = yearsUntil(curve, points, longest, target);

  if (terms.amount.lt(target)) return years ? ok({ value: years }) : unreachable(obstacleOf(points));
  if (years) return ok({ value: years, remark: `${ALREADY_MET}; this is when the balance falls to it.` });
  // Whoever withdraws is asking how long the money lasts, and 0 would be the opposite of the answer.
  return terms.deposit.isNegative()
    ? fail(
        `${ALREADY_MET}, and with these withdrawals the balance stays above it for over ${MAX_YEARS} years.`,
      )
    : ok({ value: ZERO, remark: `${ALREADY_MET}.` });
};
