import { describe, expect, test } from 'vitest';
import { scratchFolder } from '#test/support/folders.ts';
import { parlor } from '#test/support/line-mode.ts';
import { investWith } from '../plans.ts';

const jsonFor = async (flags) => (await investWith(`${flags} --json`)).json[0];
const textFor = async (flags) => (await investWith(flags)).stdout;
const SUM = '--amount 1000 --years 2 --rate 10';

test.each([
  ['--rate "10% APY"', '1210.00'],
  ['--rate "AER 10" --compounding yearly', '1210.00'],
  ['--rate "10% APY" --then --years 1', '1331.00'],
  ['--rate 0 --compounding daily --then --years 1 --rate "10 apy"', '1100.00'],
  ['--rate "0% APY" --then --years 1 --rate 12', '1126.83'],
  ['--rate 1 --rate 0', '1000.00'],
])('1,000 for two years with %s comes to %s', async (flags, futureValue) => {
  expect(await jsonFor(`--amount 1000 --years 2 ${flags}`)).toMatchObject({ futureValue });
});

describe('--versus', () => {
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
      'Stage 2 years 1y 1y 6m +6m',
      'Stage 2 deposit 10 5 -5',
      'Future value 1,120.00 1,090.00 -30.00',
    ]);
  });

  test.each([
    ['--years 1 --target 1200 --solve deposit --versus --target 2400', 'B needs 100.00 a month more than A.'],
    [
      '--amount 1200 --years 1 --target 0 --solve deposit --versus --years 2',
      'B can draw 50.00 a month less than A.',
    ],
    [
      '--amount 1200 --deposit -100 --target 0 --solve years --versus --deposit -50',
      'B lasts 1 year longer than A.',
    ],
    ['--amount 1200 --deposit -100 --years 5 --versus --deposit -200', 'B runs out 6 months sooner than A.'],
    ['--years 1 --target 1200 --solve deposit --versus --deposit 110', 'B ends with 120.00 more than A.'],
    ['--amount 5 --years 1 --versus --then --years 1', 'A and B end on the same balance.'],
  ])('%s', async (flags, verdict) =>
    expect((await textFor(`--rate 0 ${flags}`)).split('\n')[0]).toBe(verdict),
  );
});

test.each([
  ['--amount 1 --years 1 --rate "4% APY" --compounding daily', 2, 'cannot go with --compounding daily'],
  ['--amount 1 --years 1 --rate "4% APY" --then --years 1 --compounding daily', 2, 'AER in stage 2'],
  [`${SUM} --then --deposit 5`, 2, 'needs --years in stage 2'],
  [`${SUM} --then --years 99`, 2, '--years in stage 2: That makes 101 years'],
  [`${SUM} --then --years 1 --rate x`, 2, '--rate in stage 2: "x"'],
  [`${SUM} --then --years 1 --amount ""`, 2, '--amount in stage 2 is empty'],
  [`${SUM}${' --then --years 1'.repeat(12)}`, 2, 'at most 12 stages'],
  [
    `${SUM} --solve deposit --target 0 --then --solve years`,
    2,
    'two unknowns, deposit in stage 1 and years in stage 2',
  ],
  [`${SUM} --deposit 5 --rise inflation`, 2, '--inflation: The payments rise with inflation'],
  [`${SUM} --compounding simple --volatility 5`, 2, 'cannot go with simple interest'],
  [`${SUM} --fee 100`, 2, 'out of range: 0% to under 100%'],
  [`${SUM} --versus --rate 1 --versus --rate 2`, 2, 'only once'],
  [`${SUM} --versus --years 101`, 2, 'After --versus: --years'],
  [`${SUM} --versus --rate 1 --csv`, 2, '--csv and --versus'],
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

test('twelve stages are allowed', async () => {
  expect((await jsonFor(`${SUM}${' --then --years 1'.repeat(11)}`)).stages).toHaveLength(12);
});

describe("at a person's prompt", () => {
  const KEEP_ALL = ['', '', '', '', ''];
  const said = async (lines, home) =>
    (await parlor('invest --plain', `${lines.join('\n')}\n`, { terminals: [0, 1], home })).stdout;

  test('it asks for the figures, again after a mistake, and saves them', async () => {
    const home = scratchFolder();
    expect(await said(['5000', 'soon', '18m', '4.5% APY', ''], home)).toMatch(
      /Amount\? \(10,000.00\) Years\? \(4 years\) "soon" is not a term.*\nYears\? .*Deposit\? \(none\) Future value 5,341.27\./,
    );
    expect(await said(['done'], home)).toContain('Amount? (5,000.00) Future value 5,341.27.');
  });

  test('stages, goals, indexing and the table are words', async () => {
    const lines = [
      '1200',
      '1',
      '0',
      '',
      '',
      'then',
      '',
      '1',
      'done',
      'solve deposit',
      '0',
      'inflation 10',
      'index',
      'today',
      'table',
      'remove',
      'undo',
    ];
    const text = await said(lines);
    for (const expected of [
      'You can draw 100.00 a month in stage 2.',
      'Type index',
      'You can draw 90.90 a month in stage 2',
      "Month by month, in today's money.\nMonth 1; paid in 1,200.00;",
      'Stage 2 is removed.\nFuture value 1,200.00.',
    ])
      expect(text).toContain(expected);
  });

  test('a change is compared with plan A, and a bad one changes nothing', async () => {
    expect(await said([...KEEP_ALL, 'compare', 'fee 100', 'every weekly', 'every day', 'rate 0'])).toMatch(
      /out of range.*"day" is not month.*B ends with 1,386.28 less than A.\nAnnual rate: 3.25% in A, 0% in B.\n/s,
    );
  });
});

test("a flag's name is a word at the prompt, and so is rules", async () => {
  const lines = '\n\n\n\n\nrules\ndeposit 1\ndeposit-every year\nplan\nversus\nvolatility 10\n';
  const { stdout } = await parlor('invest --plain', lines, { terminals: [0, 1] });
  expect(stdout).toMatch(
    /A negative deposit is a withdrawal.*each year's end.*Kept as plan A.*Swings: none in A, 10% in B/s,
  );
});
