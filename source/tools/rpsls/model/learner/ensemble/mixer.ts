import type { Predictions } from '../predictors/predictions.ts';
import type { Assumptions } from './assumptions.ts';
import { gradientOf, type Weights } from './weights.ts';

const BASE_RATE = 0.01;
/** A weight learns faster the further it has moved from the prior, which singles out the few that matter. */
const EXTRA_RATE = 0.2;
/** The share of what has been learned that is kept from one round to the next. */
const RETENTION = 0.999;

/** One step of logistic regression, which adds up many weak clues. Unused weights drift back to the prior. */
export function trainMixer(
  weights: Weights,
  { prior, plausibility }: Assumptions,
  predictions: Predictions,
  errors: readonly number[],
): Weights {
  const next = gradientOf(predictions, errors);
  for (let cell = 0; cell < next.length; cell++) {
    const start = prior[cell] ?? 0;
    const learned = (weights[cell] ?? 0) - start;
    const rate = BASE_RATE * (plausibility[cell] ?? 0) + EXTRA_RATE * Math.min(1, Math.abs(learned));
    next[cell] = start + learned * RETENTION + rate * (next[cell] ?? 0);
  }
  return next;
}
