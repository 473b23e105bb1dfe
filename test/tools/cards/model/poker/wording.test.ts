import { expect, test } from 'vitest';
import { readStake, USUAL_STAKE } from '#tools/cards/model/poker/stake.ts';
import {
  bandText,
  breakEvenText,
  doubtText,
  mistakesText,
  oneInText,
  prospectFacts,
  workingText,
} from '#tools/cards/model/poker/wording.ts';

const STAKE = { start: 1000, bet: 125, hands: 8 };

test('progress is rounded down, so that it never says 100% too soon', () => {
  expect(workingText(0.999)).toBe('Working it out: 99%');
});

test('a common outcome has a decimal, and one that cannot happen says so', () => {
  expect([0, 0.01, 0.0101].map(oneInText)).toEqual(['never', '100', '99.0']);
});

test('a machine may need no royal', () => {
  expect(breakEvenText({ breakEvenRoyal: 0 })).toContain('no royal at all');
});

test.each([
  [9, 250, ['none', '25.0%', 'Expected loss', '2.50']],
  [8, -250, ['<0.1%', '25.0%', 'Expected gain', '2.50']],
])('with money for %i bets, 8 hands and a loss of %i cents are %j', (mostLost, expectedLoss, said) => {
  const facts = prospectFacts({ stake: STAKE, mostLost, chanceOfBust: 0, chanceAhead: 0.25, expectedLoss });
  expect([facts[0][1], facts[1][1], ...facts[2]]).toEqual(said);
});

test.each([
  [0, 0, 'Practise some fair deals'],
  [3, 0, 'no mistake in 3 fair deals'],
  [4, 4, 'would cost 10.00 in 8 hands.'],
  [4, 5, 'would cost 12.50 in 8 hands, if your money lasted.'],
])('%i hands of practice that cost %i say "%s"', (hands, cost, said) => {
  expect(mistakesText(STAKE, { hands, cost })).toContain(said);
});

test('a band is named by its ends', () => {
  const bands = [{ kind: 'broke' }, { to: 150 }, { from: 150 }, { from: 5, to: 5 }, { from: 5, to: 150 }];
  expect(bands.map(bandText)).toEqual(['Broke', '1.50 or less', '1.50 or more', '0.05', '0.05 to 1.50']);
});

test.each([
  [{ bet: '200', hands: '25000' }, { value: { start: 20_000, bet: 20_000, hands: 25_000 } }],
  [{ start: '1000000000', bet: '0.01', hands: '1' }, { value: { start: 1e11, bet: 1, hands: 1 } }],
  [{ bet: '200.01' }, { field: 'bet', problem: 'A bet of 200.01 is more than the bankroll of 200.00.' }],
  [{ start: '1000000000.01' }, { field: 'start' }],
  [{ bet: '0' }, { field: 'bet' }],
  [{ bet: '0.0125' }, { field: 'bet', problem: '"0.0125" has a fraction of a cent.' }],
  [{ hands: '25001' }, { field: 'hands' }],
  [{ hands: '0' }, { field: 'hands' }],
])('a stake with %j is read as %j', (typed, reading) => {
  expect(readStake('chances', { ...USUAL_STAKE, ...typed })).toMatchObject(reading);
});

test('a return is questioned only above 110%', () => {
  expect([doubtText(1.1), doubtText(1.1001)]).toEqual([
    undefined,
    expect.stringContaining('Are these pays right'),
  ]);
});
