import { Decimal, ONE, rounded, ZERO } from '#lib/decimal.ts';
import { grouped } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { ok, type Result } from '#lib/result.ts';
import { CENT, isPrintable, money } from './figures.ts';
import { type Puzzle, type Solver, type Trial, trialOf, unreachable } from './goal.ts';
import { EMPTY_POT } from './growth.ts';
import { isDrawing, MAX_AMOUNT, takesOut } from './plan.ts';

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
