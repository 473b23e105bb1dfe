import { expect, test } from 'vitest';
import { range } from '../../source/lib/list.ts';
import { nextBelow, nextUnit, randomStream } from '../../source/lib/random.ts';

function draws(seed, name, count, below) {
  let random = randomStream(seed, name);
  return range(count).map(() => {
    const [value, next] = nextBelow(random, below);
    random = next;
    return value;
  });
}

const agreements = (a, b) => a.filter((value, index) => value === b[index]).length;

test('a seed always gives the same stream', () => {
  expect(draws('x', 'a', 50, 1000)).toEqual(draws('x', 'a', 50, 1000));
});

test('neighbouring seeds, and different tools, agree no more than chance', () => {
  for (const other of [draws('2', 'a', 5000, 5), draws('1', 'b', 5000, 5)]) {
    expect(Math.abs(agreements(draws('1', 'a', 5000, 5), other) - 1000)).toBeLessThan(110);
  }
});

test('whole numbers are uniform', () => {
  const values = draws('u', 'a', 20_000, 5);
  const chiSquare = range(5).reduce(
    (total, n) => total + (values.filter((v) => v === n).length - 4000) ** 2 / 4000,
    0,
  );
  expect(chiSquare).toBeLessThan(18.5);
});

test('a unit draw is from 0 to under 1', () => {
  const units = range(500).map((seed) => nextUnit(randomStream(`${seed}`, 'a'))[0]);
  expect(units.every((unit) => unit >= 0 && unit < 1)).toBe(true);
  expect(Math.max(...units) - Math.min(...units)).toBeGreaterThan(0.98);
});
