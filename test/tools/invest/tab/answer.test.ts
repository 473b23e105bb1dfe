import { expect, test } from 'vitest';
import { openApp } from '#test/support/driver.ts';
import { ctrl, KEYS } from '#test/support/keys.ts';
import { bigRows } from '#ui/big-text.tsx';

const { down, up, left } = KEYS;
const PAGE_DOWN = '\x1b[6~';

/** Types in one row after another, from the focus. `null` passes a row by. */
const fill = (...texts) => texts.map((text) => (text === null ? '' : ctrl('u') + text)).join(down);
const add = (words, text) => `${ctrl('o')}${words}\r${text}`;

test("the table keeps money in and out apart, scrolls, and switches to today's money", () => {
  const app = openApp('invest').press(
    fill('1m', '20', '0', null, '-40000'),
    down,
    left,
    add('inflation', '100'),
    ctrl('t'),
  );
  expect(app.words).toContain(
    'Table: future money [ Ctrl+B Switch ] Year Paid in Withdrawn Interest Balance 1 1,000,000.00 40,000.00 0.00 960,000.00',
  );
  expect(app.press(ctrl('b')).words).toMatch(
    /Table: today's money.* 1 1,000,000.00 20,000.00 -500,000.00 480,000.00/,
  );
  expect(app.press(PAGE_DOWN).words).toContain(' 20 0.00 ');
  expect(app.press(ctrl('t')).words).toContain('Paid in less drawn');
});

test('a change is shown beside plan A, with what differs and by how much', () => {
  const app = openApp('invest')
    .press(fill('10000', '10', '6.6'))
    .click('+ Compare')
    .press(ctrl('u'), '6.67');
  for (const expected of [
    'B ends with 134.91 more than A.',
    'Annual rate 6.6% 6.67% +0.07',
    'Future value 19,313 19,448 +134.91',
  ])
    expect(app.words).toContain(expected);
  expect(app.click('Stop comparing').words).not.toContain('than A');
});

test('the band fills in between keys, and then nothing runs', () => {
  const app = openApp('invest', { holdsWork: true }).press(fill('10000', '30', '7 APY'), add('risk', '15'));
  expect(app.work(5).words).toMatch(/Future value 76,122.55.*Modelling/);
  expect(app.press(up).screenState.focus.name).toBe('deposit');
  expect(app.work().words).toMatch(/26,600 and.* 218,000.*50th to 90th percentile/);
  expect(app.isIdle).toBe(true);
});

test('compared plans show how often each lasts', () => {
  const app = openApp('invest').press(
    fill('1000', '2', '0', null, '-40'),
    add('risk', '10'),
    ctrl('p'),
    up.repeat(3),
    '-1',
  );
  expect(app.words).toMatch(/A: In this model.* [67]\d .*B: In this model.* 100 /);
  expect(app.menu('swap').words).toMatch(/A: In this model.* 100 .*B: In this model.* [67]\d /);
});

test("a solved answer is compared with plan A's in the same words", () => {
  const app = openApp('invest').press(fill('0', '1', '0', null, null), ctrl('f'), '1200', ctrl('p'), '12000');
  expect(app.words).toMatch(/You need to save 1,000.00 a month.*A: You need to save 100.00 a month\./);
});

test('the details have every figure, the plan in words and its mathematics', () => {
  const app = openApp('invest', { size: '100x40' }).press(
    fill('1000', '1', '12'),
    add('tax', '50'),
    ctrl('y'),
  );
  for (const expected of [
    'The tax cost 63.42',
    'before tax 12.683%',
    '1,000.00 for 1 year at a fixed 12%',
    '(1 + 12%/12)^12 =',
    '1.126825.',
  ])
    expect(app.words).toContain(expected);
});

test("the figure in today's money stands under the one that it converts", () => {
  const app = openApp('invest').press(fill('1000', '1', '0'), add('inflation', '25'), ctrl('b'));
  expect(app.screen).toMatch(/Future value +1,000.00.*\n.* in today's money +800.00/);
  expect(app.words).toContain("Chart: today's money");
});

test('a drawdown that empties leads with how long it lasts', () => {
  const { words } = openApp('invest').press(fill('1000', '5', '0', null, '-100'), add('inflation', '3'));
  expect(words).toContain('Lasts 10 months');
  expect(words).not.toMatch(/Future value|today's money 0/);
});

test('plans of different terms are each shown at their own end, in one table', () => {
  const app = openApp('invest').press(
    fill('0', '30', '7', null, '500'),
    ctrl('p'),
    up.repeat(3),
    fill('20', null, null, '1200'),
  );
  for (const expected of [
    'A in 30y, B in 20y',
    'Future value 609,986 625,112 +15,126',
    'Paid in 180,000 288,000 +108,000',
    'A after B ends',
  ])
    expect(app.words).toContain(expected);
  expect(app.words).not.toContain('A has more');
});

test('a key is painted before its figure is solved for', () => {
  const app = openApp('invest', { holdsWork: true }).press(
    fill('0', '1', '0', null, null),
    ctrl('f'),
    '1200',
  );
  expect(app.work().words).toContain('You need to save 100.00 a month');
  expect(app.press('0').words).toMatch(/save 100.00 a month.* 12000/);
  expect(app.work().words).toMatch(/save 1,000.00 a month.*= 1,000.00/);
  expect(app.isIdle).toBe(true);
});

test.each([
  ['a sum', fill('1000', '1', '0'), '1,000.00'],
  ['a huge sum', fill('1000b', '100', '20'), '411Qi'],
  ['a term', fill('1000', '5', '0', null, '-70'), '1y 2m'],
])('the large headline shows %s', (_, keys, text) => {
  const { screen } = openApp('invest', { size: '116x34' }).press(keys);
  for (const row of bigRows(text, { width: 68, height: 3 })) expect(screen).toContain(row);
});
