import { expect, test } from 'vitest';
import { fixture } from '#test/support/folders.ts';
import { investWith } from '../plans.ts';

const jsonFor = async (flags) => (await investWith(`${flags} --json`)).json[0];
const textFor = async (flags) => (await investWith(flags)).stdout;
const SUM = '--amount 1000 --years 2 --rate 10';

test.each(fixture('plans.json'))('$question', async ({ flags, expect: { outlook = {}, ...expected } }) => {
  const json = await jsonFor(flags);
  expect(json).toMatchObject(expected);
  for (const [name, value] of Object.entries(outlook)) expect(json.outlook[name] / value).toBeCloseTo(1, 2);
});

// Worked out payment by payment, in exact decimals.
test.each([
  [
    'Simple interest that covers the withdrawals',
    '--amount 100k --rate 5 --compounding simple --deposit -400 --years 22',
    { futureValue: '104400.00' },
  ],
  [
    'Simple interest that does not',
    '--amount 100k --rate 5 --compounding simple --deposit -500 --years 22',
    { futureValue: '60053.83' },
  ],
  [
    'Years of saving before 12 years of rising withdrawals',
    '--amount 140k --rate 5.4 --deposit 14400 --deposit-every year --inflation 3 --solve years --target 0 --then --years 12 --deposit -28800 --rise inflation --rate 3',
    { reachedAfterPayments: 11, reached: { futureValue: '555.92' } },
  ],
  [
    'What was paid in, over two rising stages',
    '--years 10 --rate 5 --deposit 100 --rise 3 --then --years 10 --deposit 100 --rise 2',
    { paidIn: '26896.32' },
  ],
  [
    "College costs 83,080 at today's prices",
    '--years 18 --rate 5 --compounding yearly --inflation 3 --rise inflation --target "83080 today" --solve deposit',
    { deposit: '327.32', target: '141438.14', targetToday: '83080.00' },
  ],
  [
    "Half a million in today's money",
    '--amount 50k --years 25 --rate "7% APY" --inflation 3 --target "500k today" --solve deposit',
    { deposit: '990.39' },
  ],
  [
    "A roof in ten years, at today's price",
    '--amount 30k --years 10 --rate 6 --deposit 300 --inflation 3 --then --amount "-20k today" --years 5 --deposit 300',
    { futureValue: '124613.58' },
  ],
  [
    "A rise of 3% from today's prices is the same as rising with 3% inflation",
    '--amount 500k --years 12 --rate 7 --inflation 3 --then --years 20 --deposit "-4000 today" --rise 3',
    { futureValue: '935017.27' },
  ],
  [
    '8% of a salary',
    '--years 30 --rate 7 --deposit "=90k*8%/12"',
    { deposit: '600.00', futureValue: '731982.60' },
  ],
  [
    'From 38 to 65',
    '--age 38 --until 65 --amount 40k --rate 6 --deposit 500',
    { futureValue: '604582.81', endAge: '65.000000' },
  ],
  [
    'When can I retire, if the money must last until 95? At 61 years 11 months',
    '--age 35 --amount 60k --rate "7% APY" --deposit 1500 --rise inflation --inflation 2.5 --solve years --target 0 --then --until 95 --rate "4% APY" --deposit -3500 --rise inflation',
    { reachedAfterPayments: 323 },
  ],
  [
    'When does a better rate pay back a fee of 250?',
    '--amount 25000 --years 5 --rate "4% APY" --versus --amount 24750 --rate "4.5% APY"',
    { overtakesAfterMonths: 26 },
  ],
  [
    'What does 100 a month more, while working, leave at the end?',
    '--years 30 --rate 6 --deposit 500 --then --years 20 --deposit -2500 --versus --stage 1 --deposit 600',
    { futureValue: '507472.86', versus: { futureValue: '839987.88' } },
  ],
])('%s', async (_, flags, expected) => {
  const [answer] = (await investWith(`${flags} --json`)).json;
  expect(answer).toMatchObject(expected);
  const [again] = (await investWith(`${answer.command.replace('parlor invest ', '')} --json`)).json;
  expect(answer).toMatchObject(again);
});

test('a plain plan prints its figures and its assumptions', async () => {
  expect(await textFor('--amount 10,000 --years 4 --rate 3,25%')).toBe(
    [
      'Future value           11,386.28',
      'Paid in                10,000.00',
      'Interest                1,386.28',
      '  as a gain              +13.86%',
      'Effective annual rate     3.299%',
      '',
      '10,000.00 for 4 years at a fixed 3.25%, compounded monthly; no tax.\n',
    ].join('\n'),
  );
});

test("with stages, the top of the JSON has the final balance, the total term and the first stage's entries", async () => {
  const flags = `${SUM} --compounding yearly --deposit 1 --deposit-every biweekly --rise 0 --then --amount -200 --years 6m --rate 0`;
  const json = await jsonFor(flags);
  expect(json).toMatchObject({
    amount: '1000.00',
    years: '2.500000',
    withdrawn: '200.00',
    futureValue: json.stages[1].futureValue,
    stages: [
      { years: '2.000000', deposit: '1.00', depositEvery: 'fortnight' },
      {
        amount: '-200.00',
        deposit: '0.00',
        rate: '0.000000',
        compounding: 'yearly',
        depositEvery: 'fortnight',
      },
    ],
  });
  expect(json.stages[0].futureValue - json.futureValue).toBeCloseTo(200, 6);
});

test('flat withdrawals under inflation are pointed out, with the step that indexes them', async () => {
  const flags = '--amount 1m --years 10 --rate 3 --deposit -4000';
  expect(await textFor(`${flags} --inflation 3`)).toMatch(
    /stay flat while prices rise 3% a year.*--rise inflation/,
  );
  for (const other of [flags, `${flags} --inflation 3 --rise inflation`, `${SUM} --deposit 5 --inflation 3`])
    expect(await textFor(other)).not.toContain('stay flat');
});

test('the table keeps deposits and withdrawals apart, and so does the CSV, after its first four columns', async () => {
  const flags = '--amount 1m --years 3 --rate 0 --deposit -40000 --deposit-every year';
  expect(await textFor(`${flags} --table`)).toMatch(
    /Year +Paid in +Withdrawn +Interest +Balance\n +1 +1,000,000.00 +40,000.00 +0.00 +960,000.00\n/,
  );
  expect(await textFor(`${flags} --csv`)).toMatch(
    /^Year,Net paid in,Interest,Balance,Paid in,Withdrawn\n1,960000.00,0.00,960000.00,1000000.00,40000.00\n/,
  );
});

test('a term under three years has monthly rows, and a table says which money it is in', async () => {
  const flags = '--amount 1210 --rate 0 --inflation 10';
  expect(await textFor(`${flags} --years 35m --table`)).toContain('Month by month, in future money');
  expect(await textFor(`${flags} --years 36m --table --todays-money`)).toMatch(
    /Year by year, in today's money\n.*\n.* 1,100.00\n.* 1,000.00\n/,
  );
  expect(await textFor(`${flags} --years 1 --csv --todays-money`)).toContain('1,1210.00,-110.00,1100.00');
});

test('with volatility a target needs no --solve, and the outlook is all strings', async () => {
  expect((await jsonFor(`${SUM} --compounding yearly --volatility 0 --target 1210`)).outlook).toEqual({
    p10: '1210.00',
    p50: '1210.00',
    p90: '1210.00',
    chanceOfLasting: '1.0000',
    chanceOfTarget: '1.0000',
  });
});

test('every figure beside a solved term is for the term that is named', async () => {
  const flags = '--amount 500k --rate 3 --deposit -60k --deposit-every year --volatility 2';
  const solved = `${flags} --solve years --target 0`;
  const typed = `${flags} --years 9`;
  const { years, futureValue, paidIn, interest, outlook } = await jsonFor(typed);
  expect(await jsonFor(solved)).toMatchObject({
    years: '9.755992',
    reached: { years, futureValue, paidIn, interest },
    outlook,
  });
  expect(await textFor(`${solved} --csv`)).toBe(await textFor(`${typed} --csv`));
  expect(await textFor(`${solved} --table`)).toMatch(
    /^Lasts 9 years, which works in 97 of 100 futures\n.*Left over +44,181.12\n.* 44,181.12\n$/s,
  );
});

test('money that runs out in a later stage lasts through the earlier ones too', async () => {
  const flags = '--age 40 --amount 12000 --years 10 --rate 0 --then --years 20 --deposit -500';
  expect((await investWith(flags)).stdout).toContain('Lasts until age 52.');
});

test('JSON has the age at each end, and each later sum in future money', async () => {
  const flags = `--age 40 --until 41 --amount 5000 --rate 0 --inflation 10 --then --years 1 --amount "-100 today" --deposit 220`;
  expect(await jsonFor(`${flags} --volatility 0 --target 1210`)).toMatchObject({
    endAge: '42.000000',
    targetToday: '1000.00',
    stages: [{ endAge: '41.000000' }, { endAge: '42.000000', amount: '-110.00' }],
  });
});

test('JSON gives each charge, the spread and the real value under its own name', async () => {
  const flags = '--amount 1000 --years 1 --rate "20% APY" --fee 10 --tax 25 --inflation 15 --spread 4';
  expect(await jsonFor(flags)).toMatchObject({
    futureValue: '1035.00',
    interest: '35.00',
    effectiveRate: '20.000000',
    fee: '10.000000',
    feeCost: '115.00',
    tax: '25.000000',
    taxCost: '45.00',
    inflation: '15.000000',
    realValue: '900.00',
    spread: [
      { rate: '16.000000', futureValue: '1008.00' },
      { rate: '24.000000', futureValue: '1062.00' },
    ],
  });
});

test.each([
  [
    '--amount 100 --years 2 --rate 0 --then --deposit 10 --solve years --target 215',
    {
      solveStage: 2,
      reachedAfterPayments: 12,
      reached: { years: '3.000000', stageYears: '1.000000', paidIn: '220.00', interest: '0.00' },
    },
  ],
  [
    '--amount 600 --years 2 --rate 0 --inflation 4 --then --years 1 --deposit -100',
    {
      emptyAfterYears: '2.500000',
      note: 'The account empties: the money lasts 6 months while you spend.',
      warning: 'Withdrawals stay flat while prices rise 4% a year, so they buy less and less.',
    },
  ],
  ['--amount 1000 --years 2 --rate 22 --compounding simple', { effectiveRate: '20.000000' }],
  [
    '--amount 1000 --years 4 --rate 0 --volatility 10 --target 1221.40',
    { volatility: '10.000000', outlook: { chanceOfLasting: '1.0000', chanceOfTarget: '0.1587' } },
  ],
])('the JSON of %s has %j', async (flags, json) => expect(await jsonFor(flags)).toMatchObject(json));

test('a comparison gives each plan its own assumptions, and its own column of the table', async () => {
  const text = await textFor('--amount 5 --years 1m --rate 0 --versus --amount 7 --table');
  expect(text.replace(/ +/g, ' ')).toMatch(
    /\nA: 5.00 for 1 month .*\nB: 7.00 for 1 month .*\n\nMonth by month\nMonth A B B - A\n 1 5.00 7.00 \+2.00\n$/,
  );
});

test('the CSV of a comparison in ages has both plans, and is blank where one has ended', async () => {
  const flags = '--age 40 --amount 100 --years 1 --rate 0 --expense 30 --versus --years 2 --amount 150 --csv';
  expect(await textFor(flags)).toBe(
    [
      'Year,Net paid in,Interest,Balance,Age,Paid in,Withdrawn,Balance B,Difference',
      '1,70.00,0.00,70.00,41,100.00,30.00,120.00,50.00',
      '2,,,,42,,,120.00,\n',
    ].join('\n'),
  );
});

test('the text, the table and the CSV of a solved withdrawal are of one figure, and JSON says which is its own', async () => {
  const flags = '--amount 1m --years 30 --rate 5 --solve deposit --target 0';
  expect(await textFor(`${flags} --table`)).toMatch(/^You can spend 5,368.21 a month\n.* 5.19\n$/s);
  expect(await textFor(`${flags} --csv`)).toMatch(/\n30,-64418.52,[\d.]+,5.19,0.00,64418.52\n$/);
  expect(await jsonFor(flags)).toMatchObject({
    deposit: '-5368.22',
    note: 'You can spend 5,368.21 a month. These figures are for the nearest cent, 5,368.22, which ends 3.14 short.',
  });
});
