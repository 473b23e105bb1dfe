import { expect, test } from 'vitest';
import { abbreviated, chance, counted, grouped, signed } from '#lib/format.ts';
import { quote } from '#lib/text.ts';

test('figures are written for people', () => {
  expect([grouped('-1234567.8912'), grouped(999), counted(1, 'card'), counted(2000, 'card')]).toEqual([
    '-1,234,567.8912',
    '999',
    '1 card',
    '2,000 cards',
  ]);
  expect([0, 950, 999_999, 11_386, 2.5e9].map(abbreviated)).toEqual(['0', '950', '1M', '11.4k', '2.5B']);
  expect([0.5, -0.001, -2].map(signed)).toEqual(['+0.50', '0.00', '-2.00']);
});

test('a chance is never rounded to impossible or certain', () => {
  expect([0, 1, 5000, 9999, 10_000].map((ways) => chance(ways, 10_000))).toEqual([
    '0.0%',
    '<0.1%',
    '50.0%',
    '>99.9%',
    '100.0%',
  ]);
});

test('quoted text is short and cannot steer the terminal', () => {
  expect(quote('a\x1b[2J\u202e\x9bb')).toBe('"a?[2J??b"');
  expect(quote('x'.repeat(1000))).toBe(`"${'x'.repeat(23)}…"`);
});
