import { expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { nextBelow, nextUnit, quickStream, randomStream } from '#lib/random.ts';
import { threefry } from '#lib/threefry.ts';

function draws(seed, name, count, below, stream = randomStream) {
  let random = stream(seed, name);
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

test.each([randomStream, quickStream])(
  'neighbouring seeds, and different tools, agree no more than chance',
  (stream) => {
    for (const other of [draws('2', 'a', 5000, 5, stream), draws('1', 'b', 5000, 5, stream)]) {
      expect(Math.abs(agreements(draws('1', 'a', 5000, 5, stream), other) - 1000)).toBeLessThan(110);
    }
  },
);

test.each([randomStream, quickStream])('whole numbers are uniform', (stream) => {
  const values = draws('u', 'a', 20_000, 5, stream);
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

test('a count that divides the range unevenly favours no number', () => {
  // Without the redraw, the lowest third would come up half of the time.
  const low = draws('u', 'a', 3000, 3 * 2 ** 50, quickStream).filter((value) => value < 2 ** 50);
  expect(Math.abs(low.length - 1000)).toBeLessThan(80);
});

test('a quick stream does not repeat after 2^32 draws', () => {
  const start = quickStream('1', 'a');
  expect(nextUnit({ ...start, draws: 2 ** 32 })[0]).not.toBe(nextUnit(start)[0]);
});

// The known answers that its authors publish with Random123.
test.each([
  [
    [0, 0],
    [0, 0],
    [0x6b200159, 0x99ba4efe],
  ],
  [
    [-1, -1],
    [-1, -1],
    [0x1cb996fc, 0xbb002be7],
  ],
  [
    [0x13198a2e, 0x03707344],
    [0x243f6a88, 0x85a308d3],
    [0xc4923a9c, 0x483df7a0],
  ],
])('Threefry with the key %j gives its known answer', (key, counter, answer) => {
  expect(threefry(key, ...counter).map((word) => word >>> 0)).toEqual(answer);
});
