import { at, sum } from '#lib/list.ts';
import type { Predictions } from './predictions.ts';
import { PREDICTORS } from './predictors.ts';
import { PRIOR } from './prior.ts';
import { payoff, stepsBetween, stepUp } from './ring.ts';
import { errorsOf, softmax, zeros } from './vectors.ts';

/** One way of weighing the predictors: the mixer, or a tracker. */
interface Member {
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

/** What the Learner assumes about a player before it has seen them play. */
interface Assumptions {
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
function assumptionsFor(predictions: Predictions, size: number): Assumptions {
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

/** How a tracker learns. */
interface TrackerSettings {
  /** How much one round multiplies or divides a weight. */
  readonly learningRate: number;
  /** The part of the total weight that is shared out again each round, so that a discarded predictor can recover. */
  readonly shareRate: number;
}

/** What a tracker's weights add up to. It puts a tracker that has settled on the scale of the mixer's log-odds. */
const TOTAL_WEIGHT = 3;
/** One wrong prediction never takes a weight to zero or below. */
const SMALLEST_FACTOR = 0.02;

/** A tracker's first weights: the total weight, shared out by plausibility. */
export function firstTrackerWeights(plausibility: Weights): Weights {
  const scale = TOTAL_WEIGHT / plausibility.reduce((total, part) => total + part);
  const weights = plausibility.slice();
  for (let cell = 0; cell < weights.length; cell++) weights[cell] = (weights[cell] ?? 0) * scale;
  return weights;
}

/**
 * One step of the fixed-share algorithm, which finds the single best predictor within a few rounds and
 * drops it as quickly when the player changes.
 */
export function trainTracker(
  weights: Weights,
  firstWeights: Weights,
  settings: TrackerSettings,
  predictions: Predictions,
  actual: number,
  size: number,
): Weights {
  const { learningRate, shareRate } = settings;
  const next = weights.slice();
  let total = 0;
  for (let rotation = 0; rotation < size; rotation++) {
    const source = stepsBetween(rotation, actual, size);
    for (let start = 0; start < next.length; start += size) {
      const factor = 1 + learningRate * (predictions[start + source] ?? 0);
      const weight = (weights[start + rotation] ?? 0) * Math.max(factor, SMALLEST_FACTOR);
      next[start + rotation] = weight;
      total += weight;
    }
  }
  const scale = (TOTAL_WEIGHT * (1 - shareRate)) / total;
  for (let cell = 0; cell < next.length; cell++)
    next[cell] = (next[cell] ?? 0) * scale + shareRate * (firstWeights[cell] ?? 0);
  return next;
}

/**
 * A table with a row for each predictor and a column for each rotation. Column 0 weighs the prediction
 * as it is, column 1 weighs it moved one step up the ring, and so on.
 */
export type Weights = readonly number[];

/** Each move's score: the weighted sum of every rotation of every prediction. */
export function scoreMoves(weights: Weights, predictions: Predictions, size: number): number[] {
  const scores = zeros(size);
  for (let rotation = 0; rotation < size; rotation++) {
    for (let source = 1; source < size; source++) {
      let total = 0;
      for (let start = 0; start < predictions.length; start += size) {
        total += (weights[start + rotation] ?? 0) * (predictions[start + source] ?? 0);
      }
      const move = stepUp(source, rotation, size);
      scores[move] = (scores[move] ?? 0) + total;
      // Every row adds up to zero, so the total for column 0 follows from the others and needs no loop.
      scores[rotation] = (scores[rotation] ?? 0) - total;
    }
  }
  return scores;
}

/** What each predictor contributes to one move's score. */
export function contributionsTo(
  weights: Weights,
  predictions: Predictions,
  move: number,
  size: number,
): number[] {
  const contributions = predictions.slice(0, predictions.length / size).fill(0);
  for (let rotation = 0; rotation < size; rotation++) {
    const source = stepsBetween(rotation, move, size);
    for (let row = 0, start = 0; row < contributions.length; row++, start += size) {
      contributions[row] =
        (contributions[row] ?? 0) + (weights[start + rotation] ?? 0) * (predictions[start + source] ?? 0);
    }
  }
  return contributions;
}

/** For each weight, the direction in which it would have made the errors of a forecast smaller. */
export function gradientOf(predictions: Predictions, errors: readonly number[]): number[] {
  const size = errors.length;
  const gradient = predictions.slice().fill(0);
  for (let rotation = 0; rotation < size; rotation++) {
    for (let source = 0; source < size; source++) {
      const error = errors[stepUp(source, rotation, size)] ?? 0;
      for (let start = 0; start < predictions.length; start += size) {
        gradient[start + rotation] =
          (gradient[start + rotation] ?? 0) + error * (predictions[start + source] ?? 0);
      }
    }
  }
  return gradient;
}
