import { describe, expect, test } from 'vitest';
import { withStyleNames } from '#test/support/contrast.ts';
import { openApp } from '#test/support/driver.ts';
import { expectToFitEverywhere } from '#test/support/fit.ts';
import { scratchFolder } from '#test/support/folders.ts';
import { ctrl, KEYS } from '#test/support/keys.ts';

const { down, up, left, right } = KEYS;
const LONG = '１'.repeat(64);

/** Types in one row after another, from the focus. `null` passes a row by. */
const fill = (...texts) => texts.map((text) => (text === null ? '' : ctrl('u') + text)).join(down);
const add = (words, text) => `${ctrl('o')}${words}\r${text}`;
const then = (years, deposit = '') => `${ctrl('n')}${years}${down.repeat(3)}${deposit}`;
const labelsOf = (app) =>
  [...app.screen.matchAll(/^│ [> ] ([A-Z][\w +/-]*?) +[[‹=]/gm)].map(([, label]) => label);

const SAVING = fill('25000', '25', '6', null, '1000');
const RETIRING = SAVING + then('10') + then('25', '-8000');
const DRAWING = fill('1m', '30', '3 APY', null, '-4000');
const EVERYTHING =
  fill('1000b', '59.999999', '19.999999', null, '-999999999.99') +
  ['rise', 'fee', 'tax', 'inflation', '+/-'].map((words) => add(words, '1.5')).join('');

describe.each(['80x24', '40x12'])('at %s', (size) => {
  test.each([
    ['the example', ''],
    ['three stages, compared', `${RETIRING}${ctrl('p')}${ctrl('u')}-9000`],
    ['a table', DRAWING + ctrl('t')],
  ])('%s', (_, keys) => expect(openApp('invest', { size }).press(keys).screen).toMatchSnapshot());
});

test('with its styles', () => {
  expect(withStyleNames(openApp('invest', { size: '60x20' }).press(SAVING).styled)).toMatchSnapshot();
});

test.each([
  [
    'every field wrong',
    fill(`${LONG.slice(5)},0000`, LONG, `${LONG}${left.repeat(30)}`, null, 'x') + add('fee', 'x'),
  ],
  ['everything at once', EVERYTHING],
  ['its table', EVERYTHING + ctrl('t')],
  ['its details, compared', `${EVERYTHING}${ctrl('p')}1${then('1')}${ctrl('y')}`],
  [
    'risk, a goal and a warning',
    fill('1m', '2', '3', null) + ctrl('f') + add('deposit', '9') + add('risk', '20') + add('inflation', '3'),
  ],
  ['twelve stages, compared', `${then('1m', '5').repeat(11)}${ctrl('p')}${ctrl('x')}`],
  ['nothing at all', fill('0', '0', '0')],
  ['help', '?'],
])('%s fits in the smallest terminal of each layout', (_, keys) =>
  expectToFitEverywhere(openApp('invest').press(keys), [
    '40x12',
    '56x18',
    '76x12',
    '76x22',
    '116x34',
    '156x44',
  ]),
);

test('the example fits at every size', () => expectToFitEverywhere(openApp('invest')));

test('it opens on five fields, and the rest shows only while in use', () => {
  const plain = ['Amount', 'Years', 'Annual rate', 'Compounding', 'Deposit'];
  const app = openApp('invest');
  expect(labelsOf(app)).toEqual(plain);
  expect(labelsOf(app.press(add('fee', '')))).toEqual([...plain, 'Fee']);
  expect(labelsOf(app.press(up))).toEqual(plain);
  expect(labelsOf(app.press('50', add('tax', '20'), up))).toEqual([...plain, 'Every', 'Timing', 'Tax']);
});

test('typing replaces the example, and a blank amount beside a deposit is 0', () => {
  const app = openApp('invest').press('5000');
  expect(app.words).toContain('Future value 5,693.14');
  expect(app.press(ctrl('u')).words).toContain('! Amount: Nothing is typed');
  expect(app.press(fill(null, '4m', '0', null, '1000')).words).toContain('Future value 4,000.00');
});

test('hints advise, and give a limit only when it is broken', () => {
  const app = openApp('invest').press(down, '100');
  expect(app.words).not.toContain('0 to 100');
  expect(app.press('1').words).toMatch(/"1001" is out of range:.* 0 to.* 100/);
  expect(app.press(down, down).words).toContain('Banks quote an APY');
});

test('an APY can be chosen or typed', () => {
  const certificate = (rate) => openApp('invest').press(fill('5000', '18m', rate), down);
  expect(certificate('4.5').press(left).words).toMatch(/Future value 5,341.27.*APY or AER/);
  const typed = certificate('4.5% APY').press(right);
  expect(typed.words).toMatch(/Future value 5,341.27.*APY or AER.*not compounded again/);
});

test('Enter goes from field to field, and then presses the rows under them', () => {
  const app = openApp('invest').press('\r'.repeat(6));
  expect([app.state.form.stages.length, app.screenState.focus]).toEqual([2, { name: 'years', stage: 1 }]);
  expect(app.press('\r'.repeat(4)).screenState.focus.name).toBe('addStage');
  expect(openApp('invest').press(up, up, '\r').words).toContain('Goal: find the deposit');
});

test('stages are added, opened, removed and brought back with the mouse', () => {
  const app = openApp('invest').click('+ Then').press('7').click('Stage 1').click('+ Then');
  const terms = () => app.state.form.stages.map(({ years }) => years);
  expect([terms(), app.screen]).toEqual([['4', '7', '10'], expect.stringMatching(/│2.*│3/)]);
  app.click('Stage 2').click('Remove this stage');
  expect(terms()).toEqual(['4', '10']);
  app.click('Bring the stage back');
  expect(terms()).toEqual(['4', '7', '10']);
});

test('Ctrl+F solves for the focused field of any stage, and gives it back', () => {
  const app = openApp('invest').press(
    fill('25000', '30', '8 APY', null, '12000'),
    down,
    left,
    then('25'),
    ctrl('f'),
    '0',
  );
  expect(app.words).toContain('You can draw 150,913.23 a year in stage 2');
  expect(app.press(ctrl('f')).state.form.solve).toBe('nothing');
});

test('flat withdrawals are pointed out, and one click indexes them', () => {
  const app = openApp('invest').press(
    fill('1m', null, '3 APY', null, '-50000'),
    down,
    left,
    down,
    right,
    add('years', '0'),
    add('inflation', '3'),
  );
  expect(app.words).toMatch(/Lasts 29 years .*Withdrawals stay flat/);
  expect(app.click('Raise them').words).toContain('Lasts 20 years');
  expect(app.words).not.toContain('stay flat');
});

test('a plan and its comparison are there after a restart, and Ctrl+R goes to the example and back', () => {
  const home = scratchFolder();
  const { state } = openApp('invest', { home }).press(RETIRING, ctrl('p'), ctrl('u'), '-9000');
  const app = openApp('invest', { home });
  expect(app.words).toContain('B ends with 692,993.96 less than A.');
  expect(app.press(ctrl('r')).words).toContain('Future value 11,386.28');
  expect(app.press(ctrl('r')).state.form.stages).toMatchObject(state.form.stages);
});

test('the arrows choose what to solve for, and in which stage', () => {
  const app = openApp('invest').press(then('1'), then('1'), ctrl('f'), '50k', up);
  const solving = () => `${app.state.form.solve} ${app.state.form.solveStage}`;
  expect([solving(), app.press(left) && solving(), app.press(up, right) && solving()]).toEqual([
    'deposit 2',
    'deposit 1',
    'rate 1',
  ]);
  expect(app.menu('stage: stage 2').words).toMatch(/You need a return of.*stage 2.*Annual rate = [\d.]+%/);
});

test('a saver can ask how much to draw and how long it lasts, in those words', () => {
  const saver = () => openApp('invest').press(fill('0', '10', '0', null, '500'));
  expect(saver().press(add('how much', '5')).words).toContain('You can draw 1,000.00 a month in stage 2');
  expect(saver().press(add('how long will', '-2000')).words).toContain('Lasts 2 years 6 months in stage 2');
});
