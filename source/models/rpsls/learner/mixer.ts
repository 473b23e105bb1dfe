import type { Leans } from './leans.ts';
import { PREDICTORS } from './predictors.ts';
import { PRIOR } from './prior.ts';
import { payoff } from './ring.ts';
import { gradientOf, type Weights } from './weights.ts';

const BASE_RATE = 0.01;
/** A weight that has already moved learns faster, which finds the few that matter among hundreds. */
const PROVEN_RATE = 0.2;
const RETENTION = 0.999;

/**
 * The mixer's first weights, fitted to recorded people. They played the classic game, so with five
 * gestures both winning rotations take the weight of the one, and likewise both losing rotations.
 */
export function priorWeights(leans: Leans, size: number): Weights {
  const weights = leans.slice().fill(0);
  PREDICTORS.forEach(({ name }, row) => {
    const fitted = PRIOR[name];
    if (fitted === undefined) return;
    for (let turn = 0; turn < size; turn++)
      weights[row * size + turn] = fitted.at(payoff(turn, 0, size)) ?? 0;
  });
  return weights;
}

/** One step of logistic regression, which adds up many weak clues. Unused weights drift back to the prior. */
export function trainMixer(
  weights: Weights,
  prior: Weights,
  leans: Leans,
  errors: readonly number[],
): Weights {
  const next = gradientOf(leans, errors);
  for (let cell = 0; cell < next.length; cell++) {
    const home = prior[cell] ?? 0;
    const learned = (weights[cell] ?? 0) - home;
    const rate = BASE_RATE + PROVEN_RATE * Math.min(1, Math.abs(learned));
    next[cell] = home + learned * RETENTION + rate * (next[cell] ?? 0);
  }
  return next;
}
