import { expect, test } from 'vitest';
import { shortHoldName, withExtras } from '#tools/cards/model/poker/hold-words.ts';

test.each([
  [0, 0, 'pair'],
  [0, 1, 'pair +1'],
  [0, 3, 'pair +3'],
  [1, 2, 'pair with one deuce +2'],
])('a pair with %i deuces and %i kickers is %j for short', (wilds, kickers, name) => {
  expect(shortHoldName(withExtras('pair', wilds, kickers))).toBe(name);
});
