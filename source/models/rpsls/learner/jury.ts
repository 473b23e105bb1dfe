import { at, sum } from '../../../lib/list.ts';
import type { Leans } from './leans.ts';
import { priorWeights, trainMixer } from './mixer.ts';
import { errorsOf, softmax } from './odds.ts';
import { evenWeights, type Temper, trainTracker } from './tracker.ts';
import { blend, type Weights } from './weights.ts';
import { zeros } from './zeros.ts';

/** One way of weighing the predictors, and its say in the forecast. */
export interface Juror {
  readonly weights: Weights;
  readonly say: number;
  /** Its support for each move in the coming round. */
  readonly support: readonly number[];
}

/** The choice among the predictors. */
export interface Jury {
  readonly prior: Weights;
  /** The mixer, and then a tracker of each temper. */
  readonly jurors: readonly Juror[];
  /** The forecast: the probability of each of the player's moves. */
  readonly odds: readonly number[];
}

const TEMPERS: readonly Temper[] = [
  { boldness: 1.2, sharing: 0.001 },
  { boldness: 2.8, sharing: 0.02 },
];
const FIRST_SAY = 0.4;
const SAY_RATE = 0.02;
const SAY_RETENTION = 0.998;

/** The jury before the first round, with a weight for each of the leans. */
export function emptyJury(leans: Leans, size: number): Jury {
  const prior = priorWeights(leans, size);
  const support = zeros(size);
  const starts = [prior, ...TEMPERS.map(() => evenWeights(leans))];
  return {
    prior,
    jurors: starts.map((weights) => ({ weights, say: FIRST_SAY, support })),
    odds: softmax(support),
  };
}

/** Learns from the move that followed the leans `before`, and forecasts from the leans `after` it. */
export function deliberate(jury: Jury, before: Leans, actual: number, after: Leans): Jury {
  const { prior, odds } = jury;
  const size = odds.length;
  const errors = errorsOf(odds, actual);
  const jurors = jury.jurors.map((juror, index): Juror => {
    const weights =
      index === 0
        ? trainMixer(juror.weights, prior, before, errorsOf(softmax(juror.support), actual))
        : trainTracker(juror.weights, at(TEMPERS, index - 1), before, actual, size);
    return { weights, say: nextSay(juror, errors), support: blend(weights, after, size) };
  });
  const pooled = odds.map((_, move) => sum(jurors.map(({ say, support }) => say * (support[move] ?? 0))));
  return { prior, jurors, odds: softmax(pooled) };
}

/** A juror gains say when more of its advice would have made the forecast better. */
function nextSay({ say, support }: Juror, errors: readonly number[]): number {
  const gradient = sum(errors.map((error, move) => error * (support[move] ?? 0)));
  return FIRST_SAY + (say - FIRST_SAY) * SAY_RETENTION + SAY_RATE * gradient;
}
