import { expect, test } from 'vitest';
import { startEnsemble, updateEnsemble } from '#tools/rpsls/model/learner/ensemble.ts';
import { emptyMemory } from '#tools/rpsls/model/learner/memory.ts';
import { PREDICTORS } from '#tools/rpsls/model/learner/predictors.ts';
import { PRIOR } from '#tools/rpsls/model/learner/prior.ts';
import { scoreMoves, trainMixer, trainTracker } from '#tools/rpsls/model/learner/weights.ts';

/** One predictor, which predicts move 0. */
const PREDICTIONS = [0.4, -0.2, -0.2];

const near = (values: readonly number[]) => values.map((value) => expect.closeTo(value, 12));

test('a rotation moves a prediction up the ring', () => {
  expect(scoreMoves([0, 2, 0], [0.5, -0.1, -0.4], 3)).toEqual(near([-0.8, 1, -0.2]));
});

test('a tracker rewards the rotation that was right, and shares some weight out again', () => {
  // The factors are 0.8, 1.4 and 0.8, which make weights of 0.6, 0.35 and 0. A tenth then goes back to the start.
  const weights = trainTracker(
    [0.75, 0.25, 0],
    [0.5, 0.3, 0.2],
    { learningRate: 1, shareRate: 0.1 },
    PREDICTIONS,
    1,
    3,
  );
  expect(weights).toEqual(near([(0.9 * 0.6) / 0.95 + 0.05, (0.9 * 0.35) / 0.95 + 0.03, 0.02]));
});

test('a tracker keeps every weight above zero after a confident miss', () => {
  const weights = trainTracker([1, 1, 1], [1, 1, 1], { learningRate: 10, shareRate: 0 }, PREDICTIONS, 0, 3);
  expect(weights).toEqual(near([5, 0.02, 0.02].map((factor) => factor / 5.04)));
});

test('the mixer steps by plausibility, faster where it has learned, and drifts back to the prior', () => {
  const assumptions = { prior: [0.1, 0.1, 0.1], plausibility: [1, 0.2, 1], shares: [] };
  // These errors give gradients of 0.3, -0.18 and -0.12.
  expect(trainMixer([0.6, 0.1, 2.1], assumptions, PREDICTIONS, [0.5, -0.3, -0.2])).toEqual(
    near([0.1 + 0.5 * 0.999 + 0.155 * 0.3, 0.1 - 0.001 * 0.18, 0.1 + 2 * 0.999 - 0.305 * 0.12]),
  );
});

test('a member gains influence when its scores were right, loses it when wrong, and drifts back', () => {
  const start = startEnsemble(PRIOR, 3);
  const changes = [{ scores: [1, 0, -1] }, { scores: [-1, 0, 1] }, { influence: 1.3 }];
  const members = start.members.map((member, index) => ({ ...member, ...changes[index] }));
  const next = updateEnsemble({ ...start, members }, 0, emptyMemory(3));
  expect(next.members.map(({ influence }) => influence)).toEqual(near([0.82, 0.18, 0.2 + 1.1 * 0.998]));
});

test('the prior was fitted to the present predictors', () => {
  expect(Object.keys(PRIOR)).toEqual(PREDICTORS.map(({ name }) => name));
});

test('a fitted weight goes to each rotation with its result, and mirrors start from nothing', () => {
  const { prior, plausibility, shares } = startEnsemble(
    { [PREDICTORS[1]?.name ?? '']: [1, 2, 3] },
    5,
  ).assumptions;
  expect(prior.slice(0, 11)).toEqual(near([0, 0, 0, 0, 0, 1, 2, 2, 3, 3, 0]));
  const firstMirror = 5 * PREDICTORS.length;
  expect(plausibility.slice(firstMirror - 1, firstMirror + 1)).toEqual([1, 0.3]);
  const total = plausibility.reduce((reached, part) => reached + part);
  expect(shares).toEqual(near(plausibility.map((part) => part / total)));
});

test("the mixer learns from its own errors, not the ensemble's", () => {
  const start = startEnsemble({}, 3);
  const predictions = start.predictions.map((_, cell) => PREDICTIONS[cell] ?? 0);
  const [mixer] = updateEnsemble({ ...start, predictions, forecast: [1, 0, 0] }, 0, emptyMemory(3)).members;
  expect(mixer?.weights.slice(0, 3)).toEqual(near(PREDICTIONS.map((slope) => 0.005 * slope)));
});
