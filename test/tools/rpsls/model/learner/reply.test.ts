import { describe, expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { createLearner, decide, observe, study } from '#tools/rpsls/model/learner/learner.ts';
import { isGuarded, nextRealScore, replyTo, scoreForecast } from '#tools/rpsls/model/learner/reply.ts';
import type { Round, Variant } from '#tools/rpsls/model/rules.ts';
import { clone } from '../../../../../bench/learner/clone.ts';
import { playMatch } from '../../../../../bench/learner/match.ts';

describe.each<Variant>(['classic', 'five'])('in the %s game', (variant) => {
  test('a clone wins something, but at most 0.06 a round', () => {
    const { net } = playMatch({ variant, bot: clone, rounds: 1000, seed: 1 });
    expect(-net).toBeLessThanOrEqual(0.06);
    expect(-net).toBeGreaterThan(0);
  });

  test('only rounds that it played count towards the real score', () => {
    const losses: Round[] = range(40).map(() => ({ player: 'paper', computer: 'rock' }));
    const studied = losses.reduce(study, createLearner(variant));
    const played = losses.reduce(observe, createLearner(variant));
    expect(studied.guard.realScore).toBe(0);
    // Its best reply would have won nearly every one of them, and 40 wins fade to 27.7.
    expect(studied.guard.shadowScore).toBeGreaterThan(24);
    expect(decide(studied, 0.5)).toMatchObject({ randomCause: undefined });
    expect(decide(played, 0.5)).toMatchObject({ randomCause: 'guarded' });
    expect(played.ensemble).toEqual(studied.ensemble);
  });

  test('it tries its replies again within 50 rounds of the guard going up', () => {
    const learner = { ...createLearner(variant), guard: { shadowScore: 0, realScore: -20.97 } };
    const { decisions } = playMatch({ variant, bot: () => () => 0, rounds: 60, seed: 1, learner });
    expect(decisions.map(({ randomCause }) => randomCause)).toEqual(
      range(60).map((round) => (round < 49 ? 'guarded' : undefined)),
    );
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

test('the reply has the best expected payoff, even when it does not beat the likeliest gesture', () => {
  // The ring is Rock, Spock, Paper, Lizard, Scissors.
  expect(replyTo([0.34, 0, 0, 0.33, 0.33], 0.5)).toBe(0);
  expect(replyTo([0.3, 0.29, 0.29, 0.06, 0.06], 0.5)).toBe(2);
});

test('replies that nearly tie are mixed by the roll', () => {
  // Moves 1 and 2 earn 0.055 and 0.045, so they are drawn at odds of e to 1: 73% and 27%.
  const forecast = [0.33, 0.375, 0.275].map((share) => share + 0.02 / 3);
  expect([0.01, 0.72, 0.74, 0.99].map((roll) => replyTo(forecast, roll))).toEqual([1, 1, 2, 2]);
});

test('there is no reply unless one has an edge of 0.01', () => {
  expect(replyTo([0.3375, 0.3335, 0.329], 0.5)).toBeUndefined();
  expect(replyTo([0.34, 0.3315, 0.3285], 0.5)).toBe(1);
});
