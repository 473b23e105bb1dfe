import type { Predictions } from '../predictors/predictions.ts';
import { PREDICTORS } from '../predictors/predictors.ts';
import { payoff } from '../ring.ts';
import { PRIOR } from './prior.ts';
import type { Weights } from './weights.ts';

/** What the Learner assumes about a player before it has seen them play. */
export interface Assumptions {
  /** The mixer's first weights, fitted to recorded people. */
  readonly prior: Weights;
  /** How readily each weight is learned, from 0 to 1. */
  readonly plausibility: Weights;
}

/**
 * Mirrors and rivals are most of the predictors, and few people play as they suppose. At full strength,
 * their chance successes would drown the habits that people do have.
 */
const MIRROR_PLAUSIBILITY = 0.2;

/**
 * The assumptions for a table of predictions. The recorded people played the classic game, so with five
 * gestures both winning rotations take the weight of the one, and likewise both losing rotations.
 */
export function assumptionsFor(predictions: Predictions, size: number): Assumptions {
  const prior = predictions.slice().fill(0);
  const plausibility = predictions.slice().fill(MIRROR_PLAUSIBILITY);
  PREDICTORS.forEach(({ name, basis }, row) => {
    if (basis.kind === 'mirror') return;
    for (let rotation = 0; rotation < size; rotation++) {
      prior[row * size + rotation] = PRIOR[name]?.at(payoff(rotation, 0, size)) ?? 0;
      plausibility[row * size + rotation] = 1;
    }
  });
  return { prior, plausibility };
}
