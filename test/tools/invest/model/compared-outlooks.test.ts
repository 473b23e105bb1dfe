import { expect, test } from 'vitest';
import { Decimal } from '#lib/decimal.ts';
import { comparedOutlooks } from '#tools/invest/model/compare.ts';

const final = { p10: new Decimal(100), p50: new Decimal(200), p90: new Decimal(300) };

test.each([
  [0.984, '98%', '+2'],
  [0.986, '99%', '+1'],
  [0.9999, '99%', '+1'],
])('beside a plan that always lasts, a chance of %s shows as %s', (chanceOfLasting, a, difference) => {
  const [lasting] = comparedOutlooks({ chanceOfLasting, final }, { chanceOfLasting: 1, final });
  expect(lasting).toEqual({ label: 'Lasts (model)', isMoney: false, a, b: '100%', difference });
});
