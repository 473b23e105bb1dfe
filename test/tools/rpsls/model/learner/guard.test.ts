import { describe, expect, test } from 'vitest';
import { range, sum } from '#lib/list.ts';
import { createLearner, decide, observe, study } from '#tools/rpsls/model/learner/learner.ts';
import { isGuarded, nextRealScore, scoreForecast } from '#tools/rpsls/model/learner/reply.ts';
import type { Round, Variant } from '#tools/rpsls/model/rules.ts';
import { clone } from '../../../../../bench/learner/clone.ts';
import { playMatch } from '../../../../../bench/learner/match.ts';

describe.each<Variant>(['classic', 'five'])('in the %s game', (variant) => {
  test('a clone wins something, but at most 0.06 a round', () => {
    const nets = range(3).map((seed) => playMatch({ variant, bot: clone, rounds: 1000, seed }).net);
    expect(-sum(nets) / 3).toBeLessThanOrEqual(0.06);
    expect(-sum(nets) / 3).toBeGreaterThan(0);
  });

  test('only rounds that it played count towards the real score', () => {
    const losses: Round[] = range(40).map(() => ({ player: 'paper', computer: 'rock' }));
    const studied = losses.reduce(study, createLearner(variant));
    const played = losses.reduce(observe, createLearner(variant));
    expect(studied.guard.realScore).toBe(0);
    expect(decide(studied, 0.5)).toMatchObject({ hasRead: true, expected: 'paper', randomCause: undefined });
    expect(decide(played, 0.5)).toMatchObject({
      hasRead: false,
      expected: undefined,
      randomCause: 'guarded',
    });
    expect(played.ensemble).toEqual(studied.ensemble);
  });

  test('it tries its replies again within 50 rounds of the guard going up', () => {
    const learner = { ...createLearner(variant), guard: { shadowScore: 0, realScore: -20.97 } };
    const { claims } = playMatch({ variant, bot: () => () => 0, rounds: 60, seed: 1, learner });
    expect(claims).toEqual(range(60).map((round) => round >= 49));
  });
});

test('the guard goes up below a shadow score of -8 or a real score of -20', () => {
  expect(isGuarded({ shadowScore: -8, realScore: -20 })).toBe(false);
  expect(isGuarded({ shadowScore: -8.01, realScore: 20 })).toBe(true);
  expect(isGuarded({ shadowScore: 40, realScore: -20.01 })).toBe(true);
});

test('the shadow score fades, and gains what the best reply would have earned', () => {
  const scores = range(3).map((player) =>
    scoreForecast({ shadowScore: 10, realScore: 3 }, [0.8, 0.1, 0.1], player),
  );
  expect(scores).toEqual(
    [10.8, 9.8, 8.8].map((score) => ({ shadowScore: expect.closeTo(score, 12), realScore: 3 })),
  );
});

test('the real score is capped at 20, and ignores the results of guarded picks', () => {
  expect(nextRealScore({ shadowScore: 0, realScore: 5 }, -1)).toBeCloseTo(4.02, 12);
  expect(nextRealScore({ shadowScore: 0, realScore: 19.5 }, 1)).toBe(20);
  expect(nextRealScore({ shadowScore: -9, realScore: 5 }, 1)).toBeCloseTo(5.02, 12);
});
