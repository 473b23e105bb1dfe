import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '#test/support/folders.ts';
import { parlor } from '#test/support/line-mode.ts';
import { workingFolder } from '../plans.ts';

const KEEP_ALL = ['', '', '', '', ''];
const said = async (lines, home) =>
  (await parlor('invest --plain', `${lines.join('\n')}\n`, { terminals: [0, 1], home })).stdout;

test('it asks for the figures, again after a mistake, and saves them', async () => {
  const home = scratchFolder();
  expect(await said(['5000', 'soon', '18m', '4.5% APY', ''], home)).toMatch(
    /Amount\? \(10,000.00\) Years\? \(4 years\) "soon" is not a term.*\nYears\? .*Save\? \(none\) Future value 5,341.27\./,
  );
  expect(await said(['done'], home)).toContain('Amount? (5,000.00) Future value 5,341.27.');
});

test('stages, goals and the table are words', async () => {
  const lines = [
    '1200',
    '1',
    '0',
    '',
    '',
    'then',
    '1',
    'done',
    'solve deposit',
    '0',
    'inflation 10',
    'today',
    'table',
    'remove',
    'undo',
  ];
  const text = await said(lines);
  for (const expected of [
    'You can spend 100.00 a month after 1 year.',
    'You can spend 90.90 a month after 1 year',
    "Month by month, in today's money.\nMonth 1; paid in 1,200.00;",
    'The stage Spend is removed.\nFuture value 1,200.00.',
  ])
    expect(text).toContain(expected);
});

test('a change is compared with plan A, and a bad one changes nothing', async () => {
  expect(await said([...KEEP_ALL, 'compare', 'fee 100', 'every weekly', 'every day', 'rate 0'])).toMatch(
    /out of range.*"day" is not month.*B ends with 1,386.28 less than A.\nAnnual rate: 3.25% in A, 0% in B.\n/s,
  );
});

test("a flag's name is a word at the prompt, and so is rules", async () => {
  const lines = '\n\n\n\n\nrules\ndeposit 1\ndeposit-every year\nplan\nversus\nvolatility 10\n';
  const { stdout } = await parlor('invest --plain', lines, { terminals: [0, 1] });
  expect(stdout).toMatch(
    /A plan is one or more stages.*each year's end.*Kept as plan A.*Swings: none in A, 10% in B/s,
  );
});

test('retire asks for what it lacks, and answers with an age', async () => {
  const lines = ['0', '1', '0', '', '1000', 'retire', '35', '2000', 'until 65'];
  expect(await said(lines)).toMatch(/Your age\?.*Spend\?.*retire at 75\..*retire at 55\./s);
});

test("a sum can be in today's money, and a figure ends the solving for it", async () => {
  const lines = ['', '1', '0', '', '', 'inflation 10', 'solve amount', '100', 'target 100 today', 'amount 7'];
  expect(await said(lines)).toMatch(/Amount needed 100.00.*Amount needed 110.00.*invest> Future value 7.00/s);
});

test('plans are saved, compared, renamed, deleted and opened, and a name that is taken asks first', async () => {
  const home = scratchFolder();
  const lines = [
    ...KEEP_ALL,
    'save A b',
    'rate 0',
    'save a B',
    'n',
    'save c',
    'compare a b',
    'rename c',
    'd',
  ];
  expect(await said([...lines, 'delete d', 'undo', 'plans'], home)).toMatch(
    /Replace the plan named "A b"\?.*B ends with 1,386.28 less.*A b: Future value 11,386.28.\nd: Future value 10,000.00./s,
  );
  expect(await said(['stop', 'save d', 'y', 'open a b', 'command'], home)).toContain(
    'parlor invest --amount 10000 --years 4 --rate 3.25\n',
  );
});

test('csv writes the table to a file', async () => {
  const folder = workingFolder();
  await said(['5', '1', '0', '', '', 'csv comma']);
  expect(readFileSync(join(folder, 'plan.csv'), 'utf8')).toContain('\n1;5,00;0,00;5,00\n');
});

const TWO_STAGES = ['100', '1', '0', '', '', 'then', '2', 'done'];

test.each([
  [['stage 1', 'deposit 10'], /go to stage 1, Save\.\n.*Future value 220.00/],
  [['stage 1', 'stage 2', 'deposit 10'], /go to stage 2, Wait\.\n.*Future value 340.00/],
  [['stage 3'], /"3" is out of range: 1 to 2/],
  [
    ['stage 1', 'then', '4', 'done', 'plan'],
    /This is stage 2\..*This is stage 2\..*Wait: 4 years.*Wait 2: 2 years/s,
  ],
  [['remove', 'deposit 10'], /Wait is removed.*Future value 220.00/s],
  [['deposit', '10', 'deposit none'], /Save\? \(none\) Future value 340.00.*Future value 100.00/s],
  [['years 100'], /Wait, years: That makes 101 years/],
  [['age 30', 'spend 1', 'retire at 35', 'plan'], /Save: 100.00 until age 35/],
  [['amount 7'], /Future value 7.00/],
  [['spend 2'], /Future value 52.00/],
  [['spend 2', 'save 10', 'y'], /Future value 172.00/],
  [['save 2030', 'n'], /Saved as "2030"/],
  [['annual rate 100 APY'], /Future value 400.00/],
  [['your age 30', 'until age 35'], /At 31: 100.00/],
  [['then spend', '1', '', '', '5'], /Spend\? \(none\) Future value 40.00/],
  [['income Rent: 5 a month', 'income rent: 10 a year'], /Future value 280.00.*Future value 130.00/s],
  [
    ['expense', 'Roof: 30 at 42', '40', 'without roof'],
    /Your age\?.*Future value 70.00.*Roof is removed.\nFuture value 100.00/s,
  ],
  [['income 5 a day'], /"day" is not month.*For example: Pension/],
  [['safe'], /You can spend .* which worked in 135 of 150 past periods/],
  [['in shares 0', 'spend 1'], /The money lasted in 150 of 150 past periods/],
  [['solve fee'], /Solve for nothing, amount, deposit, rate or years/],
  [['solve deposit', '340', 'solve nothing'], /save 10.00 a month.*Future value 340.00/s],
  [['draw'], /go to stage 2, Spend\.\nYou can spend 4.16 a month after 1 year/],
  [['age 30', 'until 35', 'figures', '', 'done'], /Until age\? \(35 years\)/],
  [['inflation 2', 'today', 'today'], /in today's money\.\ninvest> The table is in future money/],
  [['compare', 'years 3', 'table'], /Year 3; A 100.00; B 100.00; B less A 0.00.\nYear 4; B 100.00.\n/],
  [['compare', 'solve deposit', '340'], /This is plan B. A: Future value 100.00./],
  [['csv dot'], /Type csv, or csv comma/],
  [['rename x'], /No plan is named "x"/],
])('in the second of two stages, %j says %s', async (lines, text) => {
  expect(await said([...TWO_STAGES, ...lines])).toMatch(text);
});

test("another window's change is taken up, and said, before the next line is answered", async () => {
  const home = scratchFolder();
  let resolve = () => {};
  const prompted = new Promise((done) => {
    resolve = done;
  });
  async function* input() {
    yield Buffer.from('done\n');
    await prompted;
    await said(['7', '1', '0', 'done'], home);
    yield Buffer.from('result\n');
  }
  let stdout = '';
  const sink = (_, text) => {
    stdout += text;
    if (text === 'invest> ') resolve();
  };
  await parlor('invest --plain', '', { terminals: [0, 1], home, host: { input, sink } });
  expect(stdout).toContain('The plan was changed in another window.\nFuture value 7.00.');
});
