import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openApp } from '#test/support/driver.ts';
import { expectToFitEverywhere } from '#test/support/fit.ts';
import { fixture, scratchFolder } from '#test/support/folders.ts';
import { ctrl, KEYS, paste } from '#test/support/keys.ts';
import { answerOf, isCalculated } from '#tools/invest/model/form/calculate.ts';
import { plainMoney } from '#tools/invest/model/words/figures.ts';
import { answerLine } from '#tools/invest/model/words/headline.ts';
import { investWith, workingFolder } from '../plans.ts';
import { add, answerIn, fill, goTo, nextStage, saveAs, UNDO } from './keys.ts';

const { down, up, right } = KEYS;
const ESCAPE = '\x1b';
const type = (text) => ctrl('u') + paste(text);
const income = (name, sum, start, end = '') => add('pension', `${fill(name, sum, null, start, end)}\r\r\r`);
const expense = (name, sum, start) => add('roof', `${fill(name, sum, null, start)}\r\r\r`);
const lineIn = (app) => answerLine(answerOf(app.state.form));

/** The steps that enter a retirement plan. Only those of `AFTER` depend on another. */
const STEPS = {
  ask: (app) => app.press(add('when can')),
  age: (app) => app.press(add('your age', type('41'))),
  amount: (app) => goTo(app, 'amount').press(type('120k')),
  rate: (app) => goTo(app, 'rate').press(type('6 APY')),
  inflation: (app) => app.press(add('inflation', type('2.5'))),
  save: (app) => goTo(app, 'deposit').press(type('1200')),
  rise: (app) => goTo(app, 'rising').press(right),
  spend: (app) => goTo(app, 'deposit', 1).press(type('3500')),
  pension: (app) => app.press(income('Pension', '1000', 'age 67')),
  roof: (app) => app.press(expense('Roof', '30k', 'age 52')),
};
const AFTER = { spend: ['ask'], rise: ['save', 'inflation'] };

function entered(order = Object.keys(STEPS), options = {}) {
  const app = openApp('invest', options);
  for (const name of new Set(order.flatMap((each) => [...(AFTER[each] ?? []), each]))) STEPS[name](app);
  return app;
}

/** Opens the plan as it was saved by flags, which is quicker than entering it. */
async function opened(options = {}) {
  const home = scratchFolder();
  await investWith(`${fixture('timelines.json')[0].flags} --save-as early`, { home });
  return openApp('invest', { home, ...options })
    .menu('saved plans')
    .press('\r');
}

test('one plan has one answer, in whatever order it is entered, and by flags', async () => {
  const { json } = await investWith(`${fixture('timelines.json')[0].flags} --json`);
  const names = Object.keys(STEPS);
  const check = (order) => {
    const app = entered(order);
    const { goal, end } = answerOf(app.state.form);
    app.close();
    expect([goal.payments, plainMoney(end.balance)]).toEqual([255, json[0].futureValue]);
  };
  fc.assert(fc.property(fc.shuffledSubarray(names, { minLength: names.length }), check), { numRuns: 8 });
});

test.each(['80x24', '40x12'])('the retirement plan at %s', async (size) => {
  expect((await opened({ size })).press(down).screen).toMatchSnapshot();
});

test('the whole plan is in view at 80x24, wherever the focus is in it', async () => {
  const app = await opened();
  for (let row = 0; row < 15; row++)
    expect(app.press(down).screen).toMatch(
      /Your age.*Amount.*Annual rate.*Save.*Spend.*Pension.*Roof.*Inflation.*Leave behind/s,
    );
});

test('each question starts from the answer before it', async () => {
  const app = await opened();
  expect(app.press(add('how much can', '95'), up.repeat(5)).screenState.focus).toEqual({
    name: 'until',
    stage: 0,
  });
  expect(lineIn(app.press('64'))).toBe("You can spend 3,959.78 a month from age 64, in today's money");
  expect(lineIn(app.press(add('how long will')))).toBe('Lasts until age 95');
  expect(lineIn(app.press(add('must i save')))).toBe(
    'You need to save 1,200.00 a month until age 64, rising with inflation',
  );
  expect(lineIn(app.press(add('what rate')))).toBe('It takes a return of 6% a year');
  expect(lineIn(app.press(add('when can')))).toBe('You can retire at 64');
});

test('two retirement plans lead with their difference, and fit', async () => {
  const app = goTo((await opened()).press(ctrl('p')), 'deposit').press('1600');
  expect(app.screen).toMatchSnapshot();
  expectToFitEverywhere(app, ['40x12', '76x22', '116x34']);
});

describe('an income or an expense', () => {
  const SAVER = fill('10000', '30', '7 APY', null, '500') + add('yearly rise', '3');

  test('does not go stale when the deposit changes', () => {
    const app = openApp('invest').press(SAVER, add('inherit', `${fill('', '50k', null, '10')}\r\r\r`));
    expect(goTo(app, 'deposit').press('1000').words).toMatch(
      /Future value 1,874,400 .*Income \+50,000 in 10 years/,
    );
  });

  test('shows its first payment as it is typed, and fits', async () => {
    const app = (await opened()).press(add('pension', fill('Work', '1500', null, '60', '67')));
    expect(app.words).toContain(
      "The first payment comes in at 60: 2,397.98, which is 1,500 in today's money.",
    );
    expectToFitEverywhere(app, ['40x12', '76x22']);
    expect(lineIn(app.press(up, type('retirement'), '\r'.repeat(4)))).toBe(
      'You can retire at 60 years 2 months',
    );
  });

  test('is changed, removed and brought back', async () => {
    const app = goTo(await opened(), 'flow', 0).press(
      '\r',
      '12k',
      down,
      right,
      down.repeat(3),
      right,
      down,
      type('1'),
      '\r\r',
    );
    expect(app.state.form.flows[0].text).toBe('Pension: 12k a year from 67 rising 1%');
    expect(app.click('Roof    -').press(up.repeat(2), '\r').words).toContain('Roof is removed.');
    expect(app.press(UNDO).state.form.flows).toHaveLength(2);
  });

  test.each([
    [fill('Car', '9o', null, '50'), '"9o" is not an amount, such as 2,500', 'sum'],
    [fill('Car', '9', null, 'soon'), '"soon" is not a term or an age', 'start'],
    [fill('Car', '9', null, '30'), 'You are 41, so age 30 is past.', 'done'],
  ])('that cannot be used is refused, and nothing typed is lost', async (keys, problem, row) => {
    const app = (await opened()).press(add('roof', `${keys}\r\r\r`));
    expect([app.words, app.screenState.editor]).toMatchObject([
      expect.stringContaining(problem),
      { row, draft: { name: 'Car' } },
    ]);
    expect(app.press(ESCAPE).state.form.flows).toHaveLength(2);
  });

  test('falls within a later stage that ends at an age', () => {
    const app = openApp('invest').press(
      fill('1000', '5', '10 APY'),
      nextStage('wait', '1'),
      add('your age', '60'),
    );
    goTo(app, 'until', 1).press('72', expense('Boat', '100', '70'));
    expect(plainMoney(answerOf(app.state.form).end.balance)).toBe((1000 * 1.1 ** 12 - 121).toFixed(2));
  });
});

describe('risk', () => {
  test('added to a question, or a question to it, is asked to be 90% sure', () => {
    const risk = add('swings', '10');
    const question = add('must i save', '1200');
    const start = fill('0', '1', '0');
    const apps = [risk + question, question + risk].map((keys) => openApp('invest').press(start + keys));
    for (const app of apps)
      expect(app.words).toMatch(/save 105.98 a month, and be.*90% sure.*How sure \[ 90 \]/);
    expect(answerIn(goTo(apps[0], 'confidence').press(ctrl('u')))).toMatch(
      /save 100.00 a month, which works.* in 50 of 100/,
    );
  });

  test('no key waits for a confidence, and no stale answer stands meanwhile', () => {
    const app = openApp('invest', { holdsWork: true }).press(
      fill('0', '1', '0'),
      add('must i save', '1200'),
      add('swings', '10'),
    );
    expect(app.work().press('0').words).toMatch(/Working it out: 0%.* 100 \]/);
    expect(isCalculated(app.state.form)).toBe(false);
    expect(app.work().words).toContain('sure');
  });

  test('history names the years that failed, and replaces swings', async () => {
    const app = (await opened()).press(add('grow to'), add('swings', '12'), add('have lasted'));
    goTo(app, 'until').press('62');
    expect(goTo(app, 'history').screen).toMatchSnapshot();
    expectToFitEverywhere(app, ['40x12', '76x22', '116x34']);
  });

  test('How much is safe to spend? needs only a sum and a term', () => {
    const app = openApp('invest').press(fill('1m', '30'), add('4%'));
    expect(answerIn(app)).toContain(
      "You can spend 3,823.51 a month in today's money, which worked in 111 of 123 past",
    );
  });

  test.each([
    ['4%', 'How much is safe to spend?'],
    ['safe', 'How much is safe to spend?'],
    ['backtest', 'Would it have lasted?'],
    ['monte carlo', 'Would it have lasted?'],
    ['pension', '> Regular income'],
    ['social security', '> Regular income'],
    ['retire', '> When can I retire?'],
  ])('the list finds by %s: %s', (words, row) => {
    expect(openApp('invest').press(ctrl('o'), paste(words)).words).toContain(row);
  });
});

test("the CSV is the table on the tab: in today's money, which its name says, and of both plans", () => {
  const folder = workingFolder();
  const app = openApp('invest').press(
    fill('1100', '1', '0'),
    add('inflation', '10'),
    saveAs('pot'),
    ctrl('p'),
  );
  goTo(app, 'amount').press('2200').menu('csv').press(ctrl('g')).menu('csv');
  const lastRows = readdirSync(folder).map((name) => [
    name,
    readFileSync(join(folder, name), 'utf8').split('\n')[1],
  ]);
  expect(Object.fromEntries(lastRows)).toEqual({
    'pot.csv': '1,1100.00,0.00,1100.00,2200.00,1100.00',
    'pot-todays-money.csv': '1,1100.00,-100.00,1000.00,2000.00,1000.00',
  });
});

test('every tool is reached from the last row, with the arrows and Enter alone', () => {
  const folder = workingFolder();
  const app = openApp('invest').press('5', add('inflation', '2'));
  function use(label) {
    goTo(app, 'more').press('\r');
    for (let row = 0; row < 12 && !app.words.includes(`> ${label}`); row++) app.press(down);
    return app.press('\r');
  }

  expect(use('Show the table').screenState.page).toBe('table');
  expect(use('Show the details').screenState.page).toBe('details');
  expect(use('Switch between').state.inTodaysMoney).toBe(true);
  expect(use('Save the plan').press('a\r').words).toContain('Plan: a');
  expect(use('Write the table') && readdirSync(folder)).toEqual(['a-todays-money.csv']);
  expect(use('Reset').state.form.stages[0].amount).toBe('10000');
  expect(use('Undo').state.form.stages[0].amount).toBe('5');
  expect(use('Show the plan as a command').printed).toHaveLength(1);
});

test('How big a pot do I need? asks what will be spent', () => {
  const app = openApp('invest').press(fill(null, '10', '0'), add('pot'));
  expect(app.words).toContain('Type what you spend each');
  expect(lineIn(app.press('100'))).toBe('Amount needed 12,000.00');
});

describe('a new question', () => {
  test('says which figure is the last answer, and a retirement names an end that it was left with', async () => {
    const app = goTo(await opened(), 'until').press('\r', '58', add('how long will'));
    expect(app.press(add('when can')).words).toContain(
      '"Spend, until age" stays at the last answer, 76y 7m.',
    );
    expect(answerIn(app)).toContain('You can retire at 58, with money until 76 years 7 months.');
  });

  test.each([add('how much can'), add('payment spend')])(
    'about spending leaves nothing behind, unless told to',
    async (keys) => {
      const app = goTo(await opened(), 'until').press('\r', '64');
      expect(app.words).toContain('Retire at [ 64 ]');
      expect(answerIn(app.press(keys))).toContain('You can spend 3,959.78');
    },
  );

  test('that would change nothing is refused', async () => {
    expect((await opened()).press(add('how long to')).words).toContain('! This plan ends by spending.');
  });

  test('or a figure says when one kind of risk replaces the other', () => {
    const app = openApp('invest').press(add('swings', '9'));
    expect(app.press(add('history', '5')).words).toMatch(
      /Steady rate.*History takes the place of the swings/,
    );
    expect(app.press(add('swings', '9')).words).toContain('Swings take the place of history.');
  });
});

test.each([
  ['table', ctrl('t')],
  ['details', ctrl('y')],
])('Esc goes back from the %s to the chart', (_page, key) => {
  const app = openApp('invest');
  const chart = app.words;
  expect(app.press(key).words).not.toBe(chart);
  expect(app.words).toContain('Esc chart');
  expect(app.press(ESCAPE).words).toBe(chart);
});

test('the smallest terminal shows the whole of a safe sum, and whose past it rests on', () => {
  const app = openApp('invest', { size: '40x12' }).press(fill('600k', '30'), add('safe')).work();
  expect(app.words).toContain(
    "You can spend 2,294.10 a month in today's money, which worked in 111 of 123 past periods. This is the United States' past, and no forecast.",
  );
});

test('the table says that it leaves risk out, if the plan has any', () => {
  const app = openApp('invest').press(ctrl('t'));
  expect(app.words).not.toContain('steady rate');
  expect(answerIn(app.press(add('swings', '12')).work())).toContain(
    'These figures are for a steady rate: Year',
  );
});
