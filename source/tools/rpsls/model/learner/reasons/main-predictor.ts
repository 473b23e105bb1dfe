import { at } from '#lib/list.ts';
import type { Ensemble } from '../ensemble/ensemble.ts';
import { contributionsTo } from '../ensemble/weights.ts';
import type { Basis } from '../predictors/predictor.ts';
import { PREDICTORS, type PredictorState } from '../predictors/predictors.ts';
import { largest } from '../probability.ts';

/** The predictor that contributed most to the forecast of a move. */
export interface MainPredictor {
  /** What it goes by, or undefined for a rival. */
  readonly basis: Basis | undefined;
  /** Whether it predicted that move itself, and not another that a rotation turned into it. */
  readonly isDirect: boolean;
  /** Whether most of its contribution came from the prior, and was not learned from this player. */
  readonly isFromPrior: boolean;
}

/** A move's log-odds are a sum with one term for each predictor. This finds the largest term. */
export function mainPredictorOf(
  state: PredictorState,
  { members, assumptions }: Ensemble,
  move: number,
): MainPredictor {
  const { predictions } = state;
  const { size } = state.patterns;
  const totals = predictions.slice(0, predictions.length / size).fill(0);
  for (const { influence, weights } of members) {
    const contributions = contributionsTo(weights, predictions, move, size);
    for (let row = 0; row < totals.length; row++) {
      totals[row] = (totals[row] ?? 0) + influence * (contributions[row] ?? 0);
    }
  }
  const best = largest(totals);
  const rowOf = (cells: readonly number[]): number[] => cells.slice(best * size, (best + 1) * size);
  const mixer = at(members, 0);
  const fromPrior =
    mixer.influence * at(contributionsTo(rowOf(assumptions.prior), rowOf(predictions), move, size), 0);
  return {
    basis: PREDICTORS[best]?.basis,
    isDirect: (predictions[best * size + move] ?? 0) > 0,
    isFromPrior: fromPrior > (totals[best] ?? 0) / 2,
  };
}
