import { expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { largestLuckyLead, signTest } from '#lib/sign-test.ts';

/** The same test in whole numbers, from Pascal's triangle. */
function exactly(wins, losses) {
  const tosses = wins + losses;
  let ways = 1n;
  let total = 0n;
  for (const heads of range(tosses + 1)) {
    if (Math.abs(2 * heads - tosses) >= Math.abs(wins - losses)) total += ways;
    ways = (ways * BigInt(tosses - heads)) / BigInt(heads + 1);
  }
  return Number(total) / 2 ** tosses;
}

test.each([
  [0, 0, 1],
  [10, 9, 1],
  [5, 0, 0.0625],
  [3, 10, 0.0923],
  [53, 63, 0.4035],
  [500_980, 499_020, 0.0501],
])('%i to %i comes by chance with probability %f', (wins, losses, chance) => {
  expect(signTest(wins, losses)).toBeCloseTo(chance, 4);
});

test('it agrees with whole-number arithmetic, far into the tail', () => {
  for (const wins of range(70)) {
    for (const losses of [0, 1, 7, 29, 30, 31, 64, 400]) {
      expect(signTest(wins, losses) / exactly(wins, losses)).toBeCloseTo(1, 9);
    }
  }
});

test('a lead too rare for a double has a chance of 0', () => {
  expect(signTest(5000, 0)).toBe(0);
});

test('the largest lucky lead is luck, and the next is not', () => {
  expect([0, 5, 6, 9, 100].map(largestLuckyLead)).toEqual([0, 5, 4, 5, 20]);
  for (const tosses of [...range(300), 10_001, 1_000_000]) {
    const fewer = (tosses - largestLuckyLead(tosses)) / 2;
    expect(signTest(fewer, tosses - fewer)).toBeGreaterThanOrEqual(0.05);
    if (fewer > 0) expect(signTest(fewer - 1, tosses - fewer + 1)).toBeLessThan(0.05);
  }
});
