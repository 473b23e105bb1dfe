import { Decimal, rounded, ZERO } from '#lib/decimal.ts';
import { grouped } from '#lib/format.ts';
import { ok } from '#lib/result.ts';
import { findCrossing } from './bracket.ts';
import { CENT, trimmed } from './figures.ts';
import { attained, type Solver, unreachable } from './goal.ts';
import { MAX_RATE, takesOut } from './plan.ts';

const ALREADY_MET = 'The target is already met without interest.';

/** The rate at which the balance ends on the target. */
export const solveRate: Solver = (puzzle) => {
  const { target } = puzzle;
  const balanceAt = (rate: Decimal): Decimal => attained(puzzle, rate);
  const between = (low: number, high: number): Decimal | undefined =>
    findCrossing(balanceAt, target, new Decimal(low), new Decimal(high));

  const withoutInterest = rounded(balanceAt(ZERO), 2);
  if (withoutInterest.eq(target)) return ok({ value: ZERO, remark: ALREADY_MET });
  if (withoutInterest.gt(target)) {
    const stages = puzzle.plan.stages.slice(puzzle.stage);
    const canFallToTarget = !target.isZero() || stages.some(takesOut);
    const loss = canFallToTarget ? between(-99.999999, 0) : undefined;
    return ok({ value: loss ?? ZERO, remark: ALREADY_MET });
  }

  // Most answers are ordinary rates, and a narrow bracket finds them in fewer steps.
  const rate = between(0, 20) ?? between(20, MAX_RATE);
  if (!rate) return unreachable(`no rate up to ${grouped(MAX_RATE)}% is enough`);
  return balanceAt(rate).minus(target).abs().lt(CENT)
    ? ok({ value: rate })
    : unreachable(`near ${trimmed(rate)}% the least change of rate swings the balance past it`);
};
