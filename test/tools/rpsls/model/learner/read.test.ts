import { describe, expect, test } from 'vitest';
import { isRead, nextEvidence } from '#tools/rpsls/model/learner/read.ts';
import type { Variant } from '#tools/rpsls/model/rules.ts';
import { noisy } from '../../../../../bench/learner/adaptive-bots.ts';
import { BOTS } from '../../../../../bench/learner/bots.ts';
import { playMatch } from '../../../../../bench/learner/match.ts';

const shareOf = (claims: readonly boolean[]) => claims.filter(Boolean).length / claims.length;

describe.each<Variant>(['classic', 'five'])('in the %s game, a read is claimed', (variant) => {
  test.each([1, 2, 3])('in at most 100 of 1,000 rounds of random play, with seed %i', (seed) => {
    const { claims } = playMatch({ variant, bot: BOTS.random.random, rounds: 1000, seed });
    expect(shareOf(claims)).toBeLessThanOrEqual(0.1);
  });

  test.each([
    ['a cycle', BOTS.simple.rotate],
    ['win-stay with one move in five random', noisy(BOTS.simple['win-stay, lose-shift'], 0.2)],
  ])('in at least 85 in 100 of the rounds after 20 against %s', (_, bot) => {
    const { claims } = playMatch({ variant, bot, rounds: 1000, seed: 1 });
    expect(shareOf(claims.slice(20))).toBeGreaterThanOrEqual(0.85);
  });

  test('for only a few rounds after a habit gives way to random play', () => {
    const { learner } = playMatch({ variant, bot: BOTS.simple.rotate, rounds: 300, seed: 1 });
    const { claims } = playMatch({ variant, bot: BOTS.random.random, rounds: 60, seed: 1, learner });
    expect(claims[0]).toBe(true);
    expect(claims.slice(10)).not.toContain(true);
  });
});

test('a read needs forecasts that made the moves 20 times as likely as chance did', () => {
  expect([isRead(Math.log(19.9)), isRead(Math.log(20))]).toEqual([false, true]);
});

test('evidence fades, gains the log of the likelihood ratio, and stays from 0 to 9', () => {
  const forecast = [0.6, 0.3, 0.1];
  expect(nextEvidence(2, forecast, 0)).toBeCloseTo(1.98 + Math.log(1.8), 12);
  expect(nextEvidence(2, forecast, 2)).toBeCloseTo(1.98 + Math.log(0.3), 12);
  expect(nextEvidence(1, forecast, 2)).toBe(0);
  expect(nextEvidence(9, forecast, 0)).toBe(9);
  expect(nextEvidence(9, [1, 0, 0], 1)).toBe(0);
});
