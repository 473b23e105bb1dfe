import { at, sum } from '#lib/list.ts';
import type { Predictions } from '../predictors/predictions.ts';
import { errorsOf, softmax } from '../probability.ts';
import { zeros } from '../zeros.ts';
import { type Assumptions, assumptionsFor } from './assumptions.ts';
import { trainMixer } from './mixer.ts';
import { firstTrackerWeights, type TrackerSettings, trainTracker } from './tracker.ts';
import { scoreMoves, type Weights } from './weights.ts';

/** One way of weighing the predictors: the mixer, or a tracker. */
export interface Member {
  readonly weights: Weights;
  /** Its score for each move of the coming round, on the scale of log-odds. */
  readonly scores: readonly number[];
  /** What its scores are multiplied by when the members' scores are added up. */
  readonly influence: number;
}

/** Combines all the predictions into one forecast. */
export interface Ensemble {
  readonly assumptions: Assumptions;
  /** The weights that the trackers start from, and return to. */
  readonly trackerStart: Weights;
  /** The mixer, and then each of `TRACKERS`. */
  readonly members: readonly Member[];
  /** The probability of each of the player's moves in the coming round. */
  readonly forecast: readonly number[];
}

/** A steady tracker and a quick one. */
const TRACKERS: readonly TrackerSettings[] = [
  { learningRate: 1.2, shareRate: 0.001 },
  { learningRate: 2.8, shareRate: 0.02 },
];
/** For each member. The mixer leads at first, because its prior already knows something about people. */
const FIRST_INFLUENCES = [0.75, 0.3, 0.3];
const INFLUENCE_RATE = 0.02;
/** The share of a gain or loss of influence that is kept from one round to the next. */
const INFLUENCE_RETENTION = 0.998;

/** The ensemble before the first round, with a weight for each cell of the predictions. */
export function startEnsemble(predictions: Predictions, size: number): Ensemble {
  const assumptions = assumptionsFor(predictions, size);
  const trackerStart = firstTrackerWeights(assumptions.plausibility);
  const scores = zeros(size);
  const members = FIRST_INFLUENCES.map((influence, index) => ({
    weights: index === 0 ? assumptions.prior : trackerStart,
    scores,
    influence,
  }));
  return { assumptions, trackerStart, members, forecast: softmax(scores) };
}

/** Learns from the move that followed the predictions `before`, then forecasts from those made `after` it. */
export function updateEnsemble(
  ensemble: Ensemble,
  before: Predictions,
  actual: number,
  after: Predictions,
): Ensemble {
  const { assumptions, trackerStart, forecast } = ensemble;
  const size = forecast.length;
  const errors = errorsOf(forecast, actual);
  const members = ensemble.members.map((member, index): Member => {
    const weights =
      index === 0
        ? trainMixer(member.weights, assumptions, before, errorsOf(softmax(member.scores), actual))
        : trainTracker(member.weights, trackerStart, at(TRACKERS, index - 1), before, actual, size);
    const influence = nextInfluence(member, at(FIRST_INFLUENCES, index), errors);
    return { weights, scores: scoreMoves(weights, after, size), influence };
  });
  const logOdds = forecast.map((_, move) =>
    sum(members.map(({ influence, scores }) => influence * (scores[move] ?? 0))),
  );
  return { assumptions, trackerStart, members, forecast: softmax(logOdds) };
}

/** A step of gradient descent: a member gains influence if more of it would have improved the forecast. */
function nextInfluence({ influence, scores }: Member, first: number, errors: readonly number[]): number {
  const gradient = sum(errors.map((error, move) => error * (scores[move] ?? 0)));
  return first + (influence - first) * INFLUENCE_RETENTION + INFLUENCE_RATE * gradient;
}
