import { expect, test } from 'vitest';
import { abbreviated, chance, counted, grouped, percent, signed } from '#lib/format.ts';
import { asPart } from '#lib/task.ts';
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

test('a chance of exactly one in a thousand is given as it is, and a share of nothing is 0%', () => {
  expect([chance(1, 1000), chance(999, 1000), percent(2, 3), percent(0, 0)]).toEqual([
    '0.1%',
    '99.9%',
    '67%',
    '0%',
  ]);
});

test('text of 24 characters is quoted whole, without the space around it', () => {
  expect(quote(` ${'𠮷'.repeat(24)} `)).toBe(`"${'𠮷'.repeat(24)}"`);
});

test('large figures have their suffixes', () => {
  expect([1.236e12, 1e15, 1e18, 1e21, 1e24].map(abbreviated)).toEqual([
    '1.24T',
    '1Qa',
    '1Qi',
    '1Sx',
    '1000Sx',
  ]);
});

test('a part of a task reports its progress within its own share', () => {
  expect([...asPart([0, 0.5, 1].values(), 0.25, 0.75)]).toEqual([0.25, 0.5, 0.75]);
});
