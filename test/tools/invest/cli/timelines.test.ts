import { describe, expect, test } from 'vitest';
import { fixture, scratchFolder } from '#test/support/folders.ts';
import { US_RETURNS_CSV } from '#tools/invest/model/risk/us-returns.ts';
import { investWith } from '../plans.ts';

const jsonFor = async (flags, options) => (await investWith(`${flags} --json`, options)).json[0];
const LIFE = '--age 40 --amount 1000 --years 10 --rate 0';

test.each(fixture('timelines.json'))('$question', async ({ flags, expect: expected = {}, near = {} }) => {
  const json = await jsonFor(flags);
  expect(json).toMatchObject(expected);
  const solved = (json.stages?.[json.solveStage - 1] ?? json)[json.solve];
  const figures = { ...json, ...json.outlook, solved };
  for (const [name, [value, tolerance]] of Object.entries(near))
    expect(Math.abs(figures[name] - value)).toBeLessThan(tolerance + 1e-9);
});

describe('incomes and expenses', () => {
  test.each([
    ['100 a year', '100.00', 10, '1593.74'],
    ['100/year from 30', '100.00', 10, '1593.74'],
    ['100 yearly flat', '100.00', 10, '1000.00'],
    ['100 per year from age 48', '214.36', 2, '450.15'],
    ['100 a year in 18m for 2 years', '110.00', 2, '231.00'],
    ['100 a year starting at 42 until 44 rising 50%', '100.00', 2, '250.00'],
    ["100 in today's money a year from 42 to 44, rising by 50% a year", '121.00', 2, '302.50'],
    ['100 a year from 38 for 3 years', '100.00', 1, '100.00'],
    ['100 every fortnight for a year', '100.00', 26, '2600.00'],
    ['100 in 6m', '104.88', 1, '104.88'],
    ['100 once in 6m from now', '104.88', 1, '104.88'],
    ['100 once a year from now on', '100.00', 10, '1593.74'],
    ['100 once yearly from 48 until death', '214.36', 2, '450.15'],
    ['100 a year from 48 for ever', '214.36', 2, '450.15'],
    ['100 at 50', '259.37', 1, '259.37'],
    ['100 at 50 flat', '100.00', 1, '100.00'],
    ['=50*2', '100.00', 1, '100.00'],
    ['100 at 51', null, 0, '0.00'],
    ['100 a month from 50', null, 0, '0.00'],
  ])('with 10% inflation, %s first pays %s', async (words, firstPayment, payments, total) => {
    const json = await jsonFor(`${LIFE} --inflation 10 --income "Mine: ${words}"`);
    expect(json).toMatchObject({ incomes: [{ name: 'Mine', firstPayment, payments, total }], expenses: [] });
    expect(json.paidIn - total).toBeCloseTo(1000, 6);
  });

  test.each([
    ['100 at 51', 'Income is left out, since it falls after the plan ends.'],
    ['Rent: 100 a year from 45 to 60', "Rent is left out from the plan's end on."],
    ['100 a year to 39', 'Income is left out, since it ends before its first payment.'],
    ['100 a year to 50', undefined],
  ])('of %s, the answer says: %s', async (words, note) => {
    expect((await jsonFor(`${LIFE} --income "${words}"`)).note).toBe(note);
  });

  test.each([
    ['', 'The sum is missing'],
    ['Pension 1000 a month', '"Pension 1000" is not a sum. Put a colon after the name'],
    ['-5 a month', 'needs no minus sign'],
    ['000 a month', 'lost its first digit'],
    ['Roof: 0k at 52', 'lost its first digit'],
    ['050 a month', 'lost its first digit'],
    ['1.000 a month', 'could mean 1 or 1,000'],
    ['5 a day', '"day" is not month, week, fortnight, quarter or year'],
    ['5 from 67', 'Say how often it is paid'],
    ['5 starting at 67', 'Say how often it is paid'],
    ['5 from now', 'Say how often it is paid'],
    ['5 at 67 for life', 'Say how often it is paid'],
    ['5 forever', 'Say how often it is paid'],
    ['5 a month at 67 once', 'cannot be paid both once and every month'],
    ['5 at 45 to 50', 'A single sum has no end'],
    ['5 at 45 rising 2%', 'A single sum does not rise'],
    ['5 a year from 50 to 45', 'has to end after it starts'],
    ['5 a year from 50 in 3 years', '"in 3 years" gives the start a second time'],
    ['5 a year from soon', '"soon" is not a term or an age'],
    ['5 a year rising fast', '"fast" is not a percentage'],
    ['5 a year until', 'Nothing follows "until"'],
    ['5 at 151', 'out of range: 0 to 150'],
    ['\x1b[2J: 5', 'has a control character in it'],
    [`${'n'.repeat(41)}: 5`, 'at most 40 characters'],
  ])('%j is refused with its fault and an example', async (words, fault) => {
    const { outcome, stderr } = await investWith(`${LIFE} --expense "${words}"`);
    expect([outcome, stderr]).toEqual([2, expect.stringContaining(fault)]);
    expect(stderr).toContain('For example: Roof: 30k at 52');
  });

  test.each([
    [`${LIFE} --expense "5 at 39"`, 2, 'You are 40, so age 39 is past'],
    ['--years 1 --rate 0 --income "Rent: 5 at 39"', 2, '--age: "Rent" is dated by age'],
    [`${LIFE} --income "5 a month from retirement"`, 2, 'this plan has none'],
    [`${LIFE}${' --income 5'.repeat(41)}`, 2, 'at most 40 incomes and expenses'],
    [`${LIFE} --income "a: 5" --versus --without b`, 2, 'no income or expense named "b". Name "a"'],
    [
      `${LIFE} --expense "Roof: 1500 at 45" --then --years 5 --solve deposit --target 0`,
      1,
      '"Roof" cannot be paid at 45: the account is 500.00 short',
    ],
  ])('%s exits %i', async (flags, outcome, cause) => {
    expect(await investWith(flags)).toMatchObject({ outcome, stderr: expect.stringContaining(cause) });
  });

  test("a stage's closing payment comes first, and all else at that instant is netted", async () => {
    const flags = '--amount 0 --years 2 --rate 0 --deposit -50 --deposit-every year';
    const both = '--income "80 in 1 year" --expense "30 in 1 year"';
    expect(await jsonFor(`${flags} ${both}`)).toMatchObject({
      emptyAfterYears: '1.000000',
      withdrawn: '80.00',
    });
    const netted = await jsonFor(`${flags} --timing start --income "50 a year"`);
    expect([netted.withdrawn, netted.note]).toEqual(['100.00', undefined]);
  });

  test('an expense that cannot be paid counts for what was', async () => {
    expect(await jsonFor(`${LIFE} --expense "900 at 45" --expense "300 at 45"`)).toMatchObject({
      withdrawn: '1000.00',
      expenses: [{ total: '750.00' }, { total: '250.00' }],
    });
  });

  test.each([
    [
      '--years 10 --solve deposit --expense "600 in 5 years" --income "9000 in 6 years"',
      { deposit: '10.00' },
    ],
    ['--years 10 --solve amount --expense "600 in 5 years" --income "9000 in 6 years"', { amount: '600.00' }],
    ['--amount 1000 --solve years --expense "300 a year"', { years: '3.000000' }],
    ['--amount 0 --deposit -100 --solve years --income "100 a month for 2 years"', { years: '2.000000' }],
    [
      '--amount 100 --years 1 --compounding yearly --solve rate --expense "150 in 1 year"',
      { rate: '50.000000' },
    ],
  ])('a solution for %s makes every payment in full', async (flags, figures) => {
    const rate = flags.includes('solve rate') ? '' : '--rate 0';
    expect(await jsonFor(`${flags} ${rate} --target 0`)).toMatchObject(figures);
  });

  test('retirement starts with a solved stage that turns out to spend', async () => {
    const flags = '--amount 1200 --years 1 --rate 0 --solve deposit --target 0 --then --years 1';
    expect(await jsonFor(`${flags} --income "120 at retirement"`)).toMatchObject({ deposit: '-110.00' });
  });

  test('are saved with a plan, replaced by name and removed', async () => {
    const home = scratchFolder();
    await investWith(`${LIFE} --income "Rent: 10 a year" --expense "Roof: 500 at 45" --save-as p`, { home });
    const flags = '--plan p --income "rent: 20 a year" --versus --without ROOF --income "Gift: 7"';
    expect(await jsonFor(flags, { home })).toMatchObject({
      futureValue: '700.00',
      versus: { futureValue: '1207.00' },
    });
    expect((await investWith(flags, { home })).stdout).toMatch(/Roof +500 +none\nGift +none +7\n/);
  });
});

describe('history', () => {
  test.each([
    [100, 95],
    [75, 98],
  ])(
    "with %i percent in shares, the Trinity study's 4% rule works in %i percent of its periods",
    async (shares, percent) => {
      const flags = '--amount 1m --years 30 --rate 0 --inflation 3 --rise inflation --deposit "=-40000/12"';
      const { failedStarts } = (await jsonFor(`${flags} --history ${shares}`)).history;
      // The study's 41 periods fall within 1926 to 1995.
      const failed = failedStarts.filter((year) => year >= 1926 && year <= 1966).length;
      expect(Math.round((100 * (41 - failed)) / 41)).toBe(percent);
    },
  );

  test("a year grows by its real return and the plan's inflation, less the tax and the fee", async () => {
    const text = (
      await investWith('--amount 1m --years 1 --rate 0 --history 100 --inflation 10 --tax 50 --fee 1')
    ).stdout;
    const real = US_RETURNS_CSV.split('\n')
      .slice(1)
      .map((row) => row.split(',').map(Number))
      .map(([, shares, , prices]) => (100 + shares) / (100 + prices));
    const [worst, best] = [1.1 * Math.min(...real), 1 + (1.1 * Math.max(...real) - 1) / 2].map((growth) =>
      Number((990_000 * growth).toPrecision(3)).toLocaleString('en'),
    );
    expect(text).toContain(`Ended on ${worst} to ${best} in future money in all 152 past periods.`);
  });

  test('the answer names the years that failed, and says once whose past it is', async () => {
    const { flags } = fixture('timelines.json').find(({ question }) => question.startsWith('Retiring at 62'));
    const { stdout } = await investWith(flags);
    expect(stdout).toContain(
      'The money lasted in 95 of 99 past periods.\nIt failed when started in 1897 and 1955 to 1957.\n',
    );
    expect(stdout.match(/United States' past, and no forecast/g)).toHaveLength(1);
  });

  test('a period that misses the target has failed', async () => {
    const { history, outlook } = await jsonFor('--amount 100 --years 10 --rate 0 --history 50 --target 150');
    expect([outlook.chanceOfLasting, outlook.chanceOfTarget]).toEqual([
      '1.0000',
      (history.succeeded / 143).toFixed(4),
    ]);
    expect(history.failedStarts).toContain(1972);
  });
});

describe.each(['--history 60', '--volatility 15'])('a figure solved for a confidence, with %s,', (risk) => {
  const plan = `--rate 5 --inflation 2 --expense "900 in 2 years" ${risk}`;
  const chanceWith = async (flags) => {
    const { outlook, history } = await jsonFor(`${plan} ${flags}`);
    return history
      ? history.succeeded / history.periods
      : Math.min(outlook.chanceOfLasting, outlook.chanceOfTarget);
  };

  test.each([
    [
      'amount',
      '--years 6 --deposit -100 --target 0',
      (json) => json.amount,
      (sum) => (sum - 0.01).toFixed(2),
    ],
    [
      'deposit',
      '--amount 9k --years 6 --target 20k',
      (json) => json.deposit,
      (sum) => (sum - 0.01).toFixed(2),
    ],
    ['deposit', '--amount 9k --years 6 --target 0', (json) => json.deposit, (sum) => (sum - 0.01).toFixed(2)],
    [
      'years',
      '--amount 9k --deposit 200 --target 15k',
      (json) => `${json.reachedAfterPayments}m`,
      (term) => `${Number.parseInt(term, 10) - 1}m`,
    ],
    [
      'years',
      '--amount 9k --deposit -200 --target 0',
      (json) => `${json.reachedAfterPayments}m`,
      (term) => `${Number.parseInt(term, 10) + 1}m`,
    ],
  ])('is the last %s that is sure enough: %s', async (unknown, flags, figureIn, nextTo) => {
    const json = await jsonFor(`${plan} ${flags} --solve ${unknown} --confidence 80`);
    const figure = figureIn(json);
    expect(json.confidence).toBe('80.000000');
    expect(await chanceWith(`${flags} --${unknown} ${figure}`)).toBeGreaterThanOrEqual(0.8);
    expect(await chanceWith(`${flags} --${unknown} ${nextTo(figure)}`)).toBeLessThan(0.8);
  });
});

test.each([
  ['--volatility 10 --confidence 90', /^You need to save [\d.]+ a month, and be 90% sure\n/],
  ['--volatility 10', /^You need to save 100.00 a month, which works in 50 of 100 futures\n/],
  [
    '--history 50 --confidence 100',
    /^You need to save [\d.]+ a month in today's money, which worked in 152 of 152 past periods\n/,
  ],
  ['--history 50', /^You need to save 100.00 a month, which worked in \d+ of 152 past periods\n/],
  ['--history 50 --confidence 100 --rise 2', /^You need to save [\d.]+ a month at first, which worked/],
])('with %s, the headline carries the chance', async (risk, headline) => {
  expect((await investWith(`--years 1 --rate 0 --solve deposit --target 1200 ${risk}`)).stdout).toMatch(
    headline,
  );
});

test("a solved plan in ages leads with today's money", async () => {
  const { stdout } = await investWith(fixture('timelines.json')[0].flags);
  expect(stdout).toMatch(
    /^You can retire at .*\nBy then, in today's money +642,642.68\n {2}in future money +1,086,054.72\n/,
  );
});

test('the term of a second stage that saves is told by what it does, with no number', async () => {
  const saving = '--rate 0 --years 1 --deposit 100 --then --deposit 200 --solve years --target 0';
  const { stdout } = await investWith(`${saving} --then --years 1 --deposit -300`);
  expect(stdout).toMatch(/^You need to save for 1 year\n/);
});
