import type { Decimal } from '../../lib/decimal.ts';
import { type Failure, fail, type Result } from '../../lib/result.ts';
import type { Terms } from './terms.ts';

/** The figure that reaches a target. Money is to the cent, as it would be paid; a rate or term is exact. */
export interface Solution {
  readonly value: Decimal;
  /** Says so when the goal was already met. */
  readonly remark?: string;
}

/** Finds one figure of some terms. */
export type Solver = (terms: Terms, target: Decimal) => Result<Solution>;

/** The refusal of a target, with its cause. */
export function unreachable(cause: string): Failure {
  return fail(`The target cannot be reached: ${cause}.`);
}
