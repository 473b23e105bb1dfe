import { expect, test } from 'vitest';
import { nearMiss } from '#lib/suggest.ts';

test.each([
  ['crads', 'cards'],
  ['card', 'cards'],
  ['cardss', 'cards'],
  ['curds', 'cards'],
  ['sim', 'simulate'],
  ['simualt', 'simulate'],
  ['ivnset', 'invest'],
  ['cruds', undefined],
  ['smlte', undefined],
  ['ca', undefined],
  ['cards', undefined],
])('%s is a near miss of %s', (typed, meant) => {
  expect(nearMiss(typed, ['cards', 'invest', 'simulate'])).toBe(meant);
});
