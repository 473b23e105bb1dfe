import { describe, expect, test } from 'vitest';
import { investWith } from '../plans.ts';

const jsonFor = async (flags) => (await investWith(`${flags} --json`)).json[0];
const textFor = async (flags) => (await investWith(flags)).stdout;
const SUM = '--amount 1000 --years 2 --rate 10';

test.each([
  ['--rate "10% APY"', '1210.00'],
  ['--rate "AER 10" --compounding yearly', '1210.00'],
  ['--rate "10% APY" --then --years 1', '1331.00'],
  ['--rate 0 --compounding daily --then --years 1 --rate "10 apy"', '1100.00'],
  ['--rate "0% APY" --then --years 1 --rate 12', '1120.00'],
  ['--rate "0% APY" --then --years 1 --rate 12 --compounding monthly', '1126.83'],
  ['--rate 1 --rate 0', '1000.00'],
])('1,000 for two years with %s comes to %s', async (flags, futureValue) => {
  expect(await jsonFor(`--amount 1000 --years 2 ${flags}`)).toMatchObject({ futureValue });
});

describe('--versus', () => {
  test.each([
    ['--rate "5% APY" --versus --rate 10', '1210.00'],
    ['--rate "5% APY" --versus --compounding simple --rate 10', '1200.00'],
    ['--rate 0 --then --years 1 --deposit -5 --versus --stage 2 --deposit 5', '1060.00'],
    ['--rate 0 --deposit -5 --versus --deposit 5', '1120.00'],
  ])('1,000 for two years with %s comes to %s', async (flags, futureValue) => {
    expect(await jsonFor(`--amount 1000 --years 2 ${flags}`)).toMatchObject({ versus: { futureValue } });
  });

  test('changes a copy of the last stage, and shows what differs and by how much', async () => {
    const flags =
      '--amount 1000 --years 1 --rate 0 --then --years 1 --deposit 10 --versus --deposit 5 --years 18m';
    expect(await jsonFor(flags)).toMatchObject({
      futureValue: '1120.00',
      versus: { futureValue: '1090.00' },
      difference: '-30.00',
    });
    const lines = (await textFor(flags)).split('\n').map((line) => line.replace(/ +/g, ' '));
    expect(lines.slice(0, 6)).toEqual([
      'B ends with 30.00 less than A.',
      '',
      ' A B B - A',
      'Save 2 years 1y 1y 6m +6m',
      'Save 2 10 5 -5',
      'Future value 1,120.00 1,090.00 -30.00',
    ]);
  });

  test.each([
    [
      '--years 1 --target 1200 --solve deposit --versus --target 2400',
      'B needs to save 100.00 a month more than A.\nA: You need to save 100.00 a month.\nB: You need to save 200.00 a month.',
    ],
    [
      '--amount 1200 --deposit -100 --years 5 --versus --deposit -200',
      'B lasts 6 months less than A.\nA: Lasts 1 year.\nB: Lasts 6 months.',
    ],
    [
      '--years 1 --target 1200 --solve deposit --versus --deposit 110',
      'A: You need to save 100.00 a month.\nB: Future value 1,320.00.',
    ],
    ['--amount 5 --years 1 --versus --then --years 1', 'A and B end on the same balance.'],
  ])('%s', async (flags, verdict) =>
    expect((await textFor(`--rate 0 ${flags}`)).split('\n\n')[0]).toBe(verdict),
  );
});

test.each([
  ['--amount 1 --years 1 --rate "4% APY" --compounding daily', 2, 'cannot go with --compounding daily'],
  [
    '--amount 1 --years 1 --rate "4% APY" --then --years 1 --compounding daily',
    2,
    'cannot go with --compounding daily',
  ],
  [`${SUM} --then --deposit 5`, 2, 'needs --years in stage 2'],
  [`${SUM} --then --years 99`, 2, '--years in stage 2: That makes 101 years'],
  [`${SUM} --then --years 1 --rate x`, 2, '--rate in stage 2: "x"'],
  [`${SUM} --then --years 1 --amount ""`, 2, '--amount in stage 2 is empty'],
  [`${SUM}${' --then --years 1'.repeat(12)}`, 2, 'at most 12 stages'],
  [`${SUM} --solve deposit --target 0 --then --solve years`, 2, 'unknowns in stages 1 and 2'],
  [`${SUM} --deposit 5 --rise inflation`, 2, '--inflation: "Save" is in today'],
  [`${SUM} --compounding simple --volatility 5`, 2, 'cannot go with simple interest'],
  [
    `${SUM} --tax 30 --then --years 5 --tax 0`,
    2,
    '--tax belongs to the whole plan, but differs in stages 1 and 2',
  ],
  ...['fee', 'inflation', 'volatility', 'spread', 'age'].map((name) => [
    `${SUM} --${name} 1 --then --years 1 --then --years 1 --${name} 2`,
    2,
    `--${name} belongs to the whole plan`,
  ]),
  [
    `${SUM} --inflation 2 --target 9k --then --solve years --target "9k today"`,
    2,
    '--target belongs to the whole plan',
  ],
  [`${SUM} --tax x --then --years 1 --tax 5`, 2, '--tax belongs to the whole plan'],
  [`${SUM} --target "9k today" --solve deposit`, 2, '--inflation: "Target" is in today'],
  ['--amount 1 --rate 1 --until 65', 2, 'needs --age'],
  [`${SUM} --age 30 --until 65`, 2, '--years or --until'],
  ['--amount 1 --rate 1 --age 30 --until 65 --solve years --target 5', 2, 'leave --until out'],
  ['--amount 1 --rate 1 --age 66 --until 65', 2, '--until: You are 66 years old when this starts'],
  [`${SUM} --deposit 1200/12`, 2, 'start with ='],
  [`${SUM} --versus --stage 2`, 2, '--stage: "2" is out of range: 1 to 1'],
  [`${SUM} --plan a`, 2, 'before the options that change it'],
  [`${SUM} --save-as a --versus --save-as b`, 2, 'Give --save-as only once'],
  [`${SUM} --save-as " "`, 2, '--save-as: Give the plan a name'],
  ['--plan " "', 2, "Give the plan's name"],
  [`${SUM} --inflation 2 --todays-money`, 2, 'needs --table or --csv'],
  [`${SUM} --csv --table`, 2, '--csv and --table'],
  [`${SUM} --table --json`, 2, '--table and --json'],
  [`${SUM} --target 5`, 2, '--target needs --solve amount, deposit, rate or years'],
  [`${SUM} --then --years 1 --fee ""`, 2, '--fee is empty'],
  [`${SUM} --then --years 1 --fee x`, 2, '--fee: "x"'],
  [`${SUM} --age 30 --then --until 31`, 2, '--until in stage 2: You are 32 years old when this starts'],
  [`${SUM} --then --years 1 --amount "5 today"`, 2, '"Wait, opening sum" is in today'],
  [`${SUM} --then --years 1 --compounding simple --volatility 5`, 2, 'cannot go with simple interest'],
  [`${SUM} --age 150.01`, 2, 'out of range: 0 to 150'],
  [`${SUM} --replace`, 2, '--replace needs --save-as'],
  [`${SUM} --decimal-comma`, 2, 'goes with --csv'],
  [`${SUM} --fee 100`, 2, 'out of range: 0% to under 100%'],
  [`${SUM} --versus --rate 1 --versus --rate 2`, 2, 'only once'],
  [`${SUM} --versus --years 101`, 2, 'After --versus: --years'],
  [`${SUM} --inflation 2 --then --years 1 --deposit "9 future" --rise inflation`, 2, 'Leave "future" out'],
  [`${SUM} --deposit -`, 2, '--deposit is empty'],
  [`${SUM} --then --years 1 --deposit -5 --versus --deposit 9`, 2, 'from spending to saving. Put --stage 1'],
  [`${SUM} --then --years 1 --deposit 5 --versus --deposit -9`, 2, 'from saving to spending'],
  [`${SUM} --then --years 1 --solve deposit --target 0 --versus --deposit 9`, 2, 'from spending to saving'],
  [`${SUM} --history 60 --volatility 5`, 2, 'cannot be used together'],
  [`${SUM} --history 60 --compounding simple`, 2, 'History cannot go with simple interest'],
  [`${SUM} --history 101`, 2, 'out of range: 0% to 100%'],
  [`${SUM} --history 60 --confidence 90`, 2, '--confidence needs --solve'],
  [`${SUM} --solve deposit --target 0 --confidence 90`, 2, 'either --volatility or --history'],
  [`${SUM} --solve deposit --target 0 --volatility 5 --confidence 100`, 2, 'give 50% to 99%'],
  [`${SUM} --solve deposit --target 0 --history 5 --confidence 49`, 2, 'out of range: 50% to 100%'],
  [
    '--amount 1 --years 1 --solve rate --target 2 --history 5 --confidence 90',
    2,
    'A rate cannot be solved for',
  ],
  [`${SUM} --table --todays-money`, 2, 'needs --inflation'],
  [
    `${SUM} --deposit -100 --then --amount -5 --years 1`,
    1,
    'Stage 2 takes out 5.00, but by then the account is empty',
  ],
  [`${SUM} --then --amount -5000 --years 1 --solve deposit --target 9`, 1, 'Stage 2 takes out 5,000.00'],
])('%s exits %i, naming the cause', async (flags, status, cause) => {
  expect(await investWith(flags)).toMatchObject({
    outcome: status,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('a figure of the whole plan may be repeated in any spelling, and changed after --versus', async () => {
  expect(await jsonFor(`${SUM} --tax 30 --then --years 1 --tax "30 %" --versus --tax 0`)).toMatchObject({
    tax: '30.000000',
    versus: { futureValue: '1348.18' },
  });
});

test('a copy that ends at an age has its years no longer solved for', async () => {
  const { versus } = await jsonFor(
    '--age 30 --deposit 10 --rate 0 --target 60 --solve years --versus --until 31',
  );
  expect([versus.solve, versus.futureValue]).toEqual([undefined, '120.00']);
});

test("today's prices can be named in a few ways", async () => {
  const flags = `--years 1 --rate 0 --inflation 10 --solve amount --target "100 in today's money"`;
  expect(await jsonFor(flags)).toMatchObject({ amount: '110.00' });
});

test('--decimal-comma gives semicolons and a decimal comma', async () => {
  expect(await textFor('--amount 1000 --years 1.5 --rate 0 --csv --decimal-comma')).toBe(
    'Year;Net paid in;Interest;Balance\n1;1000,00;0,00;1000,00\n1,5;0,00;0,00;1000,00\n',
  );
});

test('twelve stages are allowed', async () => {
  expect((await jsonFor(`${SUM}${' --then --years 1'.repeat(11)}`)).stages).toHaveLength(12);
});
