import { at, sum } from '#lib/list.ts';
import { emptyMemory, type Memory } from './memory.ts';
import { predictAsMirrors } from './mirrors.ts';
import { PREDICTORS } from './predictors.ts';
import type { Prior } from './prior.ts';
import { payoff } from './ring.ts';
import { errorsOf, softmax, zeros } from './vectors.ts';
import {
  type Assumptions,
  type PredictionTable,
  scoreMoves,
  type TrackerSettings,
  trainMixer,
  trainTracker,
  type Weights,
} from './weights.ts';

/** Combines all the predictions into one forecast. */
export interface Ensemble {
  readonly assumptions: Assumptions;
  /** For the coming round: a row for each of `PREDICTORS`, and then one for each mirror. */
  readonly predictions: PredictionTable;
  /** The mixer, and then each of `TRACKERS`. */
  readonly members: readonly Member[];
  /** The probability of each of the player's moves in the coming round. */
  readonly forecast: readonly number[];
}

/** One way of weighing the predictions. */
interface Member {
  readonly weights: Weights;
  /** Its score for each move of the coming round. */
  readonly scores: readonly number[];
  /** What its scores are multiplied by when the members' scores are added up as log-odds. */
  readonly influence: number;
}

/** A steady tracker and a quick one. */
const TRACKERS: readonly TrackerSettings[] = [
  { learningRate: 1.2, shareRate: 0.001 },
  { learningRate: 2.8, shareRate: 0.02 },
];
/** It puts the scores of a tracker that has settled on the scale of the mixer's log-odds. */
const TRACKER_SCALE = 3;
/** For each member. The mixer leads at first, because its prior already knows something about people. */
const FIRST_INFLUENCES = [0.8, 0.2, 0.2];
const INFLUENCE_RATE = 0.02;
/** The share of a gain or loss of influence that is kept from one round to the next. */
const INFLUENCE_RETENTION = 0.998;
/**
 * Mirrors are most of the rows, and few people play as they suppose. At full strength, their chance
 * successes would drown the habits that people do have.
 */
const MIRROR_PLAUSIBILITY = 0.3;

/** The ensemble before the first round, when no predictor has an opinion. */
export function startEnsemble(prior: Prior, size: number): Ensemble {
  const predictions = zeros((PREDICTORS.length + predictAsMirrors(emptyMemory(size)).length) * size);
  const assumptions = assumptionsOf(prior, predictions.length, size);
  const scores = zeros(size);
  const members = FIRST_INFLUENCES.map((influence, index) => ({
    weights: index === 0 ? assumptions.prior : assumptions.shares,
    scores,
    influence,
  }));
  return { assumptions, predictions, members, forecast: softmax(scores) };
}

/** Learns from the player's move, and forecasts the next from a memory that includes it. */
export function updateEnsemble(ensemble: Ensemble, actual: number, memory: Memory): Ensemble {
  const { assumptions, predictions: before, forecast } = ensemble;
  const { size } = memory;
  const predictions = predictAll(memory, before);
  const errors = errorsOf(forecast, actual);
  const members = ensemble.members.map((member, index): Member => {
    // The first member is the mixer, which has no tracker's settings.
    const tracker = TRACKERS[index - 1];
    const weights = tracker
      ? trainTracker(member.weights, assumptions.shares, tracker, before, actual, size)
      : trainMixer(member.weights, assumptions, before, errorsOf(softmax(member.scores), actual));
    const scale = tracker ? TRACKER_SCALE : 1;
    return {
      weights,
      scores: scoreMoves(weights, predictions, size).map((score) => scale * score),
      influence: nextInfluence(member, at(FIRST_INFLUENCES, index), errors),
    };
  });
  const logOdds = forecast.map((_, move) =>
    sum(members.map(({ influence, scores }) => influence * (scores[move] ?? 0))),
  );
  return { assumptions, predictions, members, forecast: softmax(logOdds) };
}

/**
 * The prior is of the classic game. With five gestures, both winning rotations take the weight of the one,
 * and likewise both losing rotations.
 */
function assumptionsOf(fitted: Prior, cells: number, size: number): Assumptions {
  const prior = zeros(cells);
  const plausibility = zeros(cells)
    .fill(MIRROR_PLAUSIBILITY)
    .fill(1, 0, PREDICTORS.length * size);
  PREDICTORS.forEach(({ name }, row) => {
    // A payoff of 0, 1 or -1 indexes the first, second or last of the three fitted weights.
    for (let rotation = 0; rotation < size; rotation++)
      prior[row * size + rotation] = fitted[name]?.at(payoff(rotation, 0, size)) ?? 0;
  });
  const total = plausibility.reduce((reached, part) => reached + part);
  const shares = plausibility.slice();
  for (let cell = 0; cell < cells; cell++) shares[cell] = (shares[cell] ?? 0) / total;
  return { prior, shares, plausibility };
}

/** Fills a table of the same shape as the last one. A predictor with no opinion gets a row of zeros. */
function predictAll(memory: Memory, last: PredictionTable): PredictionTable {
  const table = last.slice();
  let cell = 0;
  for (const prediction of [
    ...PREDICTORS.map(({ predict }) => predict(memory)),
    ...predictAsMirrors(memory),
  ]) {
    for (let move = 0; move < memory.size; move++) table[cell++] = prediction?.[move] ?? 0;
  }
  return table;
}

/** A step of gradient descent: a member gains influence if more of it would have improved the forecast. */
function nextInfluence({ influence, scores }: Member, first: number, errors: readonly number[]): number {
  const gradient = sum(errors.map((error, move) => error * (scores[move] ?? 0)));
  return first + (influence - first) * INFLUENCE_RETENTION + INFLUENCE_RATE * gradient;
}
