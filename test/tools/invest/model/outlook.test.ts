import { expect, test } from 'vitest';
import { finish } from '#lib/task.ts';
import { outlookOf } from '#tools/invest/model/risk/outlook.ts';
import { normalQuantiles } from '#tools/invest/model/risk/swings.ts';
import { outlookSentences } from '#tools/invest/model/words/chances.ts';
import { answerLine } from '#tools/invest/model/words/headline.ts';
import { answerFor } from '../plans.ts';

const Z_90 = 1.281_551_565_5;
const outlookFor = (...stages) => finish(outlookOf(answerFor(...stages)));
const expectNear = (value, expected, share) => expect(Math.abs(value / expected - 1)).toBeLessThan(share);

function saidOf(answer) {
  const outlook = finish(outlookOf(answer));
  return [answerLine(answer, outlook), ...outlookSentences(answer, outlook)];
}

test('the quantiles are those of the normal distribution', () => {
  const quantiles = normalQuantiles(20);
  expect([0, 9, 10, 19].map((slice) => quantiles[slice].toFixed(6))).toEqual([
    '-1.959964',
    '-0.062707',
    '0.062707',
    '1.959964',
  ]);
});

test.each([
  [30, 15],
  [60, 40],
  [0.25, 20],
  [2.5, 20],
])(
  'one sum over %s years with swings of %s percent follows the closed form, all the way',
  (years, volatility) => {
    const { band, final } = outlookFor({ amount: 10_000, years, rate: '7 APY', volatility });
    const at = (time, z) => 10_000 * 1.07 ** time * Math.exp((z * volatility * Math.sqrt(time)) / 100);
    for (const [name, edge, z] of [
      ['p10', 'low', -Z_90],
      ['p50', 'middle', 0],
      ['p90', 'high', Z_90],
    ]) {
      expectNear(final[name].toNumber(), at(years, z), 0.001);
      // On the way the error is that of 10,000 samples, which grows with the spread.
      for (const point of band)
        expectNear(point[edge], at(point.years, z), 0.001 + 0.0006 * volatility * Math.sqrt(point.years));
    }
    expect(band.at(-1).years).toBe(years);
  },
);

test('with swings too small to matter, the futures are the plain plan', () => {
  const stages = [
    { amount: 5000, years: '1y 7m', rate: 6, deposit: 70, depositEvery: 'week', timing: 'start', rise: 4 },
    { amount: 9000, years: 7.3, deposit: 900, depositEvery: 'quarter', timing: 'end', rise: 'inflation' },
    {
      amount: -2000,
      years: 4,
      rate: -1,
      deposit: -200,
      depositEvery: 'month',
      timing: 'start',
      rise: 'inflation',
    },
    { years: 1, rate: 0, deposit: 10, fee: 1, tax: 20, inflation: 5, volatility: '0.0000001' },
  ];
  const { final, chanceOfLasting } = outlookFor(...stages);
  const plain = answerFor(...stages).end.balance.toNumber();
  for (const value of Object.values(final)) expect(value.toNumber()).toBeCloseTo(plain, 1);
  expect(chanceOfLasting).toBe(1);
});

test.each([
  [-100, 1],
  [-100.01, 0],
])('with no swings, drawing %s lasts with chance %s', (deposit, chance) => {
  const outlook = outlookFor({ amount: 1200, years: 1, rate: 0, deposit, volatility: 0, target: 0 });
  expect([outlook.chanceOfLasting, outlook.chanceOfTarget, outlook.final.p90.toNumber()]).toEqual([
    chance,
    chance,
    0,
  ]);
});

test('the chances are those of the normal distribution', () => {
  const sum = { amount: 1000, years: 4, rate: 0, volatility: 10 };
  const oneDeviationUp = (1000 * Math.exp(0.2)).toFixed(2);
  expect(outlookFor({ ...sum, target: oneDeviationUp }).chanceOfTarget).toBeCloseTo(0.1587, 3);
  expect(
    outlookFor(sum, { amount: (-1000 * Math.exp(-0.2)).toFixed(2), years: 0 }).chanceOfLasting,
  ).toBeCloseTo(0.8413, 3);
});

test('the same plan always has the same outlook, said as an estimate', () => {
  const entries = { amount: '1m', years: 30, rate: 5, deposit: -4000, volatility: 12, target: '500k' };
  const outlook = outlookFor(entries);
  expect(outlookFor(entries)).toEqual(outlook);
  const said = (change) => outlookSentences(answerFor(entries), { ...outlook, ...change });
  const unlikely = { ...outlook, chanceOfSuccess: 0.004 };
  expect([answerLine(answerFor(entries), unlikely), ...said({ chanceOfLasting: 0.8312 })]).toEqual([
    'It reaches 500,000.00 in fewer than 1 of 100 futures',
    'The money lasts in 83 of 100 futures.',
    expect.stringMatching(
      /^In this model, 8 of 10 futures end between 0 and \d,\d\d0,000, and the middle one at [\d,]+,000\.$/,
    ),
  ]);
  const chances = [0, 0.0049, 0.005, 0.9949, 0.995, 1];
  expect(chances.map((chanceOfLasting) => /lasts in (.*) of/.exec(said({ chanceOfLasting })[0])[1])).toEqual([
    '0',
    'fewer than 1',
    '1',
    '99',
    'more than 99',
    '100',
  ]);
});

test('the range of the futures is said from low to high, with the middle one and its money', () => {
  const answer = answerFor({ amount: 1000, years: 4, rate: 0, volatility: 10, inflation: 2 });
  expect(saidOf(answer)).toEqual([
    'Ends on 774 to 1,290 in future money in 8 of 10 futures',
    'In this model, the middle future ends on 1,000.',
  ]);
});

test('with no swings, a target that is a cent too high has no chance', () => {
  const answer = answerFor({ amount: 1000, years: 1, rate: 0, volatility: 0, target: 1000.01 });
  expect(saidOf(answer)).toEqual([
    'It reaches 1,000.01 in 0 of 100 futures',
    'In this model, 8 of 10 futures end at 1,000.',
  ]);
});

test('a future that has run out stays counted, and starts again from nothing', () => {
  const spent = { amount: 100, years: 1, rate: 0, deposit: -50, volatility: 1, target: 0 };
  const { final, chanceOfLasting, chanceOfTarget } = outlookFor(spent, { amount: 70, years: 0 });
  expect([final.p10.toNumber(), chanceOfLasting, chanceOfTarget]).toEqual([70, 0, 0]);
});
