import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '#lib/list.ts';
import { longestRepeat } from '#tools/rpsls/model/learner/counts.ts';
import { contributionsTo } from '#tools/rpsls/model/learner/ensemble.ts';
import { createLearner, observe } from '#tools/rpsls/model/learner/learner.ts';
import { PREDICTORS } from '#tools/rpsls/model/learner/predictors.ts';
import { PRIOR } from '#tools/rpsls/model/learner/prior.ts';
import { replyTo } from '#tools/rpsls/model/learner/reply.ts';
import { ringOf } from '#tools/rpsls/model/learner/ring.ts';
import { softmax } from '#tools/rpsls/model/learner/vectors.ts';

test('the longest repeat is the one that trying every lag finds', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom('a', 'b'), maxLength: 24, size: 'max' }), (track) => {
      const lengths = range(track.length + 1).map((lag) =>
        lag === 0
          ? 0
          : range(track.length + 1).findIndex(
              (index) => !track[lag + index] || track[lag + index] !== track[index],
            ),
      );
      const length = Math.max(...lengths);
      expect(longestRepeat(track)).toEqual({ lag: lengths.indexOf(length), length });
    }),
    { seed: 1 },
  );
});

test('the reply has the best expected payoff, even when it does not beat the likeliest gesture', () => {
  const forecast = { rock: 0.3, spock: 0.29, paper: 0.29, lizard: 0.06, scissors: 0.06 };
  const ring = ringOf('five');
  const replyAgainst = (chances: typeof forecast) =>
    ring[
      replyTo(
        ring.map((gesture) => chances[gesture]),
        0.5,
      ) ?? -1
    ];
  expect(replyAgainst(forecast)).toBe('paper');
  expect(replyAgainst({ rock: 0.34, lizard: 0.33, scissors: 0.33, spock: 0, paper: 0 })).toBe('rock');
});

test('there is no reply unless one has an edge of 0.01', () => {
  expect(replyTo([1 / 3, 1 / 3, 1 / 3], 0.5)).toBeUndefined();
  expect(replyTo([0.3375, 0.3335, 0.329], 0.5)).toBeUndefined();
  expect(replyTo([0.34, 0.3315, 0.3285], 0.5)).toBe(1);
});

test('the contributions that explanations are chosen from add up to the forecast', () => {
  const players = ['rock', 'lizard', 'rock', 'spock', 'paper', 'rock', 'lizard'] as const;
  const { predictors, ensemble } = players.reduce(
    (learner, player) => observe(learner, { player, computer: 'paper' }),
    createLearner('five'),
  );
  const totals = range(5).map((move) =>
    sum(
      ensemble.members.map(
        ({ influence, weights }) =>
          influence * sum(contributionsTo(weights, predictors.predictions, move, 5)),
      ),
    ),
  );
  expect(ensemble.forecast).toEqual(softmax(totals).map((chance) => expect.closeTo(chance, 10)));
});

test('the prior was fitted to the present predictors, whose names are unique', () => {
  const fitted = PREDICTORS.filter(({ basis }) => basis.kind !== 'mirror');
  expect(Object.keys(PRIOR)).toEqual(fitted.map(({ name }) => name));
  expect(new Set(PREDICTORS.map(({ name }) => name)).size).toBe(PREDICTORS.length);
});

test('the prior gives each fitted weight to the rotations with that result, and mirrors start from nothing', () => {
  const { prior, plausibility } = createLearner('five').ensemble.assumptions;
  const rowOf = (table: readonly number[], name: string) => {
    const start = 5 * PREDICTORS.findIndex((predictor) => predictor.name === name);
    return table.slice(start, start + 5);
  };
  const [same, beating, losing] = PRIOR['player 1 back'] ?? [];
  expect(rowOf(prior, 'player 1 back')).toEqual([same, beating, beating, losing, losing]);
  expect(rowOf(plausibility, 'player 1 back')).toEqual([1, 1, 1, 1, 1]);
  expect(rowOf(prior, 'last 5 moves, mode')).toEqual([0, 0, 0, 0, 0]);
  expect(rowOf(plausibility, 'last 5 moves, mode')).toEqual([0.2, 0.2, 0.2, 0.2, 0.2]);
});
