import { emptyPatterns, type Patterns, updatePatterns } from '../patterns/patterns.ts';
import { zeros } from '../zeros.ts';
import { HABIT_PREDICTORS } from './habits.ts';
import { MIRRORS } from './mirrors.ts';
import type { Predictions } from './predictions.ts';
import type { Predictor } from './predictor.ts';
import { predictAsRival, RIVAL_DECAYS, type Rival, scoreRivals } from './rivals.ts';

/** Every predictor, in the order of their rows. */
export const PREDICTORS: readonly Predictor[] = [...HABIT_PREDICTORS, ...MIRRORS];

/** What the predictors know, and what they predict for the next round. */
export interface PredictorState {
  readonly patterns: Patterns;
  readonly rivals: readonly Rival[];
  /** A row for each of `PREDICTORS`, and then one for each rival. */
  readonly predictions: Predictions;
}

/** The state before the first round, when no predictor has an opinion. */
export function startPredictors(size: number): PredictorState {
  return {
    patterns: emptyPatterns(size),
    rivals: RIVAL_DECAYS.map((decay) => ({ decay, scores: zeros(PREDICTORS.length * size) })),
    predictions: zeros((PREDICTORS.length + RIVAL_DECAYS.length) * size),
  };
}

/** The state after one more round. */
export function updatePredictors(state: PredictorState, player: number, computer: number): PredictorState {
  const patterns = updatePatterns(state.patterns, player, computer);
  const { size } = patterns;
  const rivals = scoreRivals(state.rivals, state.predictions, computer, size);
  const predictions = state.predictions.slice().fill(0);
  const slot = { predictions, start: 0, size };
  for (const predictor of PREDICTORS) {
    predictor.predict(slot, patterns);
    slot.start += size;
  }
  for (const rival of rivals) {
    predictAsRival(slot, rival);
    slot.start += size;
  }
  return { patterns, rivals, predictions };
}
