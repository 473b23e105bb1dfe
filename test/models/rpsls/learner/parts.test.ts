import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '../../../../source/lib/list.ts';
import { longestMatch } from '../../../../source/models/rpsls/learner/history.ts';
import { createLearner, observe } from '../../../../source/models/rpsls/learner/learner.ts';
import { softmax } from '../../../../source/models/rpsls/learner/odds.ts';
import { PREDICTORS } from '../../../../source/models/rpsls/learner/predictors.ts';
import { PRIOR } from '../../../../source/models/rpsls/learner/prior.ts';
import { replyTo } from '../../../../source/models/rpsls/learner/reply.ts';
import { ringOf } from '../../../../source/models/rpsls/learner/ring.ts';
import { partsOf } from '../../../../source/models/rpsls/learner/weights.ts';

test('the longest match is the one that trying every lag finds', () => {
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
      expect(longestMatch(track)).toEqual({ lag: lengths.indexOf(length), length });
    }),
    { seed: 1 },
  );
});

test('the reply has the best expected payoff, even when it does not beat the likeliest gesture', () => {
  const odds = { rock: 0.3, spock: 0.29, paper: 0.29, lizard: 0.06, scissors: 0.06 };
  const ring = ringOf('five');
  const replyAgainst = (chances: typeof odds) =>
    ring[
      replyTo(
        ring.map((gesture) => chances[gesture]),
        0.5,
      ) ?? -1
    ];
  expect(replyAgainst(odds)).toBe('paper');
  expect(replyAgainst({ rock: 0.34, lizard: 0.33, scissors: 0.33, spock: 0, paper: 0 })).toBe('rock');
});

test('there is no reply to an even forecast', () => {
  expect(replyTo([1 / 3, 1 / 3, 1 / 3], 0.5)).toBeUndefined();
});

test('the parts that explanations are chosen from add up to the forecast', () => {
  const players = ['rock', 'lizard', 'rock', 'spock', 'paper', 'rock', 'lizard'] as const;
  const { panel, jury } = players.reduce(
    (learner, player) => observe(learner, { player, computer: 'paper' }),
    createLearner('five'),
  );
  const totals = range(5).map((move) =>
    sum(jury.jurors.map(({ say, weights }) => say * sum(partsOf(weights, panel.leans, move, 5)))),
  );
  expect(jury.odds).toEqual(softmax(totals).map((chance) => expect.closeTo(chance, 10)));
});

test('the prior was fitted to the present predictors', () => {
  const fitted = PREDICTORS.filter(({ basis }) => basis.kind !== 'mirror');
  expect(Object.keys(PRIOR)).toEqual(fitted.map(({ name }) => name));
});
