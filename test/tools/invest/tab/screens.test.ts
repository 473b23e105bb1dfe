import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { withStyleNames } from '#test/support/contrast.ts';
import { openApp } from '#test/support/driver.ts';
import { expectToFitEverywhere } from '#test/support/fit.ts';
import { scratchFolder } from '#test/support/folders.ts';
import { ctrl, KEYS, paste } from '#test/support/keys.ts';
import { bigRows } from '#ui/big-text.tsx';
import { workingFolder } from '../plans.ts';
import { add, answerIn, fill, goTo, nextStage, saveAs, UNDO } from './keys.ts';

const { down, up, left, right } = KEYS;
const PAGE_DOWN = '\x1b[6~';
const LONG = '１'.repeat(64);

const labelsOf = (app) =>
  [...app.screen.matchAll(/^│ [> ] ([A-Z][\w +/-]*?) +[[‹]/gm)].map(([, label]) => label);

const SAVING = fill('25000', '25', '6', null, '1000');
const RETIRING = SAVING + nextStage('wait', '10') + nextStage('spend', '25', '8000');
const DRAWING = fill('1m', '30', '3 APY', null, '-4000');
const EVERYTHING =
  fill('1000b', '59.999999', '19.999999', null, '-999999999.99') +
  ['rise', 'fee', 'tax', 'inflation', '+/-'].map((words) => add(words, '1.5')).join('');

describe.each(['80x24', '40x12'])('at %s', (size) => {
  test.each([
    ['the example', ''],
    ['three stages, compared', `${RETIRING}${ctrl('p')}${up}9000`],
    ['a table', DRAWING + ctrl('t')],
  ])('%s', (_, keys) => expect(openApp('invest', { size }).press(keys).screen).toMatchSnapshot());
});

test('with its styles', () => {
  expect(withStyleNames(openApp('invest', { size: '60x20' }).press(SAVING).styled)).toMatchSnapshot();
});

test.each([
  ['every field wrong', fill(`${LONG.slice(5)},0000`, 'x', LONG) + left.repeat(20) + add('fee', 'x')],
  ['everything at once', EVERYTHING],
  ['its details, compared', `${EVERYTHING}${ctrl('p')}1${nextStage('wait', '1')}${ctrl('y')}`],
  [
    'risk, a goal and a warning',
    fill('1m', '2', '3', null) +
      ctrl('f') +
      add('must i save', '9') +
      add('risk', '20') +
      add('inflation', '3'),
  ],
  [
    'twelve stages, compared',
    `${nextStage('wait', '1').repeat(10)}${nextStage('save', '1m', '5')}${ctrl('p')}${ctrl('x')}`,
  ],
  ['saved plans', `${saveAs(paste('家'.repeat(40)))}:saved plans\r`],
])('%s fits in the smallest terminal of each main layout', (_, keys) =>
  expectToFitEverywhere(openApp('invest').press(keys), ['40x12', '76x22', '116x34']),
);

test('it opens on five fields, and the rest shows only while in use', () => {
  const plain = ['Amount', 'Years', 'Annual rate', 'Compounding', 'Save'];
  const app = openApp('invest');
  expect(labelsOf(app)).toEqual(plain);
  expect(labelsOf(app.press(add('fee', '')))).toEqual([...plain, 'Fee']);
  expect(labelsOf(app.press(up))).toEqual(plain);
  expect(labelsOf(app.press('50', add('tax', '20'), up))).toEqual([
    ...plain,
    'Every',
    'Timing',
    'In or out',
    'Tax',
  ]);
});

test.each(['40x12', '80x24'])(
  'the entries are right-aligned in a grid, also while they are being typed, at %s',
  (size) => {
    const app = openApp('invest', { size });
    const ends = () => [...app.screen.matchAll(/^(.*?\[ +[\d.]+) \]/gm)].map(([, upToEnd]) => upToEnd.length);
    const [column] = ends();
    for (const key of ['', '2', '5', left, '0', KEYS.backspace, down, '100'])
      expect(app.press(key) && ends()).toEqual([column, column, column]);
  },
);

test('a click puts the caret in a right-aligned entry', () => {
  expect(openApp('invest').click('25 ]').press('1').state.form.stages[0].rate).toBe('3.125');
});

test('typing replaces the example, and a blank amount beside a deposit is 0', () => {
  const app = openApp('invest').press('5000');
  expect(app.words).toContain('Future value 5,693.14');
  expect(app.press(ctrl('u')).words).toContain('Amount: Nothing is typed');
  expect(app.press(fill(null, '4m', '0', null, '1000')).words).toContain('Future value 4,000.00');
});

test('hints advise, and give a limit only when it is broken', () => {
  const app = openApp('invest').press(down, '100');
  expect(app.words).not.toContain('0 to 100');
  expect(app.press('1').words).toMatch(/"1001" is out of range:.* 0 to.* 100/);
  expect(app.press(down, down).words).toContain('For an APY or AER');
});

test('a rate typed as an APY is compounded yearly, and no other way', () => {
  const app = openApp('invest').press(fill('5000', '18m', '4.5% APY'), down, right);
  expect(app.words).toMatch(/Future value 5,341.27.*yearly.*not compounded again/);
});

test('arithmetic is read as its result, and the timing stands beside the deposit', () => {
  const app = openApp('invest').press(fill('', '1', '7 AER', null, '=3600/12'));
  expect(app.words).toMatch(/Interest 114.09.*Timing ‹ end ›.*Read as 300.00/);
  expect(app.press(down, down, right).words).toContain('Interest 135.09');
});

test('Enter goes from field to field, and then presses the rows under them', () => {
  const app = openApp('invest').press('\r'.repeat(5), down, down, '\r\r');
  expect([app.state.form.stages.length, app.screenState.focus]).toEqual([2, { name: 'deposit', stage: 1 }]);
  expect(app.press('5', '\r'.repeat(3)).screenState.focus.name).toBe('ask');
  expect(app.press('\r').words).toContain('How much must I save?');
});

test('stages are added, opened, removed and brought back with the mouse', () => {
  const app = openApp('invest')
    .click('+ Then')
    .click('Wait')
    .press('7')
    .click('+ Then')
    .click('take money')
    .press('1');
  const terms = () => app.state.form.stages.map(({ years }) => years);
  expect([terms(), app.screen]).toEqual([['4', '7', '25'], expect.stringMatching(/Wait +Spend/)]);
  app.click('for 7').click('rate, timing').click('Remove this stage');
  expect(terms()).toEqual(['4', '25']);
  app.click('table, undo').click('Undo;');
  expect(terms()).toEqual(['4', '7', '25']);
});

test('Ctrl+F solves for the focused field of any stage, and gives it back', () => {
  const app = openApp('invest').press(fill('1200', '1', '0') + nextStage('wait', '1') + up + ctrl('f') + 0);
  expect(answerIn(app)).toContain('You can spend 100.00 a month after 1 year');
  expect(app.press(ctrl('f')).state.form).toMatchObject({
    solve: 'nothing',
    stages: [{}, { deposit: '-100.00' }],
  });
});

test('spending follows prices once inflation is added, and says so if it is kept flat', () => {
  const app = openApp('invest').press(fill('500k', null, '5', null, '-2000'), add('how long will', ''));
  expect(answerIn(app)).toContain('the money lasts for over');
  expect(app.press(add('inflation', '3')).words).toContain('Lasts 27 years 8 months');
  expect(goTo(app, 'rising').press(left).words).toMatch(/Rises ‹ never/);
  expect(goTo(app, 'deposit').press('3000').words).toMatch(/Lasts 23 years 9 months.*Spending stays flat/);
});

test("a question's own first words find it before another's note does", () => {
  expect(openApp('invest').press(ctrl('o'), 'how long to').words).toContain('> How long to reach');
});

test('a plan, its comparison and the steps to undo are there after a restart', () => {
  const home = scratchFolder();
  openApp('invest', { home }).press(`${RETIRING}${ctrl('p')}${up}9000${ctrl('r')}5${ctrl('r')}${ctrl('r')}`);
  const app = openApp('invest', { home });
  expect(app.press(UNDO.repeat(3)).words).toContain('B ends with 692,994 less than A.');
  expect(app.press(UNDO).screenState.focus).toEqual({ name: 'deposit', stage: 2 });
});

test("a window takes up another's plan before it edits, and both keep their named plans", () => {
  const home = scratchFolder();
  const one = openApp('invest', { home });
  const other = openApp('invest', { home });
  one.press('77777', saveAs('one'));
  other.press(down, '9', saveAs('other'));
  expect(openApp('invest', { home }).state).toMatchObject({
    form: { stages: [{ amount: '77777', years: '9' }] },
    plans: [{ name: 'one' }, { name: 'other' }],
  });
});

test("a new target is in today's money, and a row changes that", () => {
  const app = openApp('invest').press(
    fill('0', '18', '5 APY'),
    add('must i save', '83080'),
    add('inflation', '3'),
  );
  expect(goTo(app, 'rising').press(right).words).toMatch(/Save = 327.32 .*At prices of ‹ today/);
  expect(goTo(app, 'targetMoney').press(right).words).toMatch(/Save = 192.27 .*At prices of ‹ the end/);
});

describe('saved plans', () => {
  const listed = () => openApp('invest').press(saveAs('b: q?'), '5000', saveAs('a')).click('Saved plans');
  const namesIn = (app) => app.state.plans.map(({ name }) => name).sort();

  test('are listed with their answers, opened and compared with', () => {
    expect(listed().words).toMatch(/> a Future value 5,693.14 b: q\? Future value 11,386.28/);
    expect(listed().press(down, '\r').words).toMatch(/Future value 11,386.28.*Opened "b: q\?"/);
    expect(listed().press(down, down, 'c').words).toContain('B ends with 5,693.14 less than A.');
  });

  test('stay selected when they are renamed, are removed, and Undo brings them back', () => {
    const app = listed().press('r', 'c\r', 'x');
    expect([namesIn(app), namesIn(app.press(UNDO, UNDO))]).toEqual([['b: q?'], ['a', 'b: q?']]);
  });

  test('are offered for saving under their new name once renamed', () => {
    const app = listed();
    const offered = (...keys) => app.press(...keys).state.planName;
    expect([offered('r', ' \r'), offered(ctrl('u'), 'A2\r'), offered(down, 'r', 'z\r')]).toEqual([
      'a',
      'A2',
      'A2',
    ]);
  });
  test('ask before a name that is taken', () => {
    expect(namesIn(listed().press('r', 'B: Q?\r', 'n'))).toEqual(['a', 'b: q?']);
    const app = openApp('invest').press(saveAs('a'), '1', saveAs(''));
    expect(app.words).toContain('A plan is already named "a"');
    expect(app.press('y').state.plans).toMatchObject([{ form: { stages: [{ amount: '1' }] } }]);
  });
});

test('the menu gives the plan as a command, and as a CSV file that replaces none', () => {
  const folder = workingFolder();
  const app = openApp('invest').menu('csv').press('1').menu('csv comma');
  const lastRowOf = (name) => readFileSync(join(folder, name), 'utf8').split('\n').at(-2);
  expect(['plan.csv', 'plan-2.csv'].map(lastRowOf)).toEqual(['4,0.00,363.62,11386.28', '4;0,00;0,04;1,14']);
  expect(app.menu('command').printed.join()).toContain('parlor invest --amount 1 --years 4 --rate 3.25');
});

test('the menu finds rows by the words that savers type', () => {
  const app = openApp('invest').press(':');
  const firstRowFor = (word) =>
    /│ > (?:Ask or add: )?(.*?)(?: {2}| Ctrl)/.exec(app.press(ctrl('u') + word).screen)?.[1];
  expect(['withdraw', 'retirement', 'goal', 'stocks', 'inheritance', 'excel'].map(firstRowFor)).toEqual([
    'How much can I spend?',
    'When can I retire?',
    'Ask a question, or add a field…',
    'Swings',
    'One-off income',
    'Write the table to a CSV file',
  ]);
});

test('a saver can ask how much to draw and how long it lasts, in those words', () => {
  const saver = () => openApp('invest').press(fill('0', '10', '0', null, '500'));
  expect(answerIn(saver().press(add('how much can', '5')))).toContain(
    'You can spend 1,000.00 a month after 10 years',
  );
  expect(answerIn(saver().press(add('how long will', '2000\r')))).toContain(
    'Lasts 2 years 6 months while you spend',
  );
});

test("a rate says what it compounds to, and a later windfall is found by a saver's word", () => {
  const app = openApp('invest').press(down, down, '7');
  expect(app.words).toContain('Compounds to 7.23% a year');
  expect(app.press(add('inherit', '\r1 million\r\r4\r\r\r')).words).toMatch(
    /In 4 years.*Paid in, with incomes 1,010,000.00/,
  );
});

test('a field that is solved for says why it takes no digits, and Undo goes back to it', () => {
  const app = openApp('invest').press(down, ctrl('f'), UNDO);
  expect(app.screenState.focus.name).toBe('years');
  expect(app.press(ctrl('f'), '11386.28', up.repeat(4), '5').words).toContain(
    '! This is the answer. Press Enter',
  );
  expect(app.press('\r', '5').state.form).toMatchObject({ solve: 'nothing', stages: [{ years: '5' }] });
});

describe('the answer', () => {
  test("the table keeps money in and out apart, scrolls, and switches to today's money", () => {
    const app = openApp('invest').press(
      fill('1m', '20', '0', null, '-40000'),
      down,
      left,
      add('inflation', '100'),
      up,
      left,
      ctrl('t'),
    );
    expect(app.words).toContain(
      'Future money [ Ctrl+G Switch ] Year Paid in Withdrawn Interest Balance 1 1,000,000.00 40,000.00 0.00 960,000.00',
    );
    expect(app.press(ctrl('g')).words).toMatch(
      /Today's money.* 1 1,000,000.00 20,000.00 -500,000.00 480,000.00/,
    );
    expect(app.press(PAGE_DOWN).words).toContain(' 20 0.00 ');
    expect(app.press(ctrl('t')).words).not.toContain('Balance');
  });

  test('a change is shown beside plan A, with what differs and by how much', () => {
    const app = openApp('invest')
      .press(fill('10000', '10', '6.6'))
      .click('+ Compare')
      .press(ctrl('u'), '6.67');
    for (const expected of [
      'B ends with 135 more than A.',
      'Annual rate 6.6% 6.67% +0.07',
      'Future value 19,313 19,448 +135',
    ])
      expect(app.words).toContain(expected);
    expect(app.click('Stop comparing').words).not.toContain('than A');
  });

  test('the band fills in between keys, and then nothing runs', () => {
    const app = openApp('invest', { holdsWork: true }).press(fill('10000', '30', '7 APY'), add('risk', '15'));
    expect(app.work(5).words).toMatch(/Future value 76,123, at a steady rate.*Modelling/);
    expect(app.press(up).screenState.focus.name).toBe('deposit');
    expect(app.work().words).toMatch(/Ends on 26,600 to 218,000 in 8 of 10.*Middle to 90%/);
    expect(app.isIdle).toBe(true);
  });

  test('compared plans show how often each lasts', () => {
    const app = openApp('invest').press(
      fill('1000', '2', '0', null, '-40'),
      add('risk', '10'),
      ctrl('p'),
      up.repeat(4),
      '1',
    );
    expect(app.words).toMatch(/A: The money lasts in [67]\d .*B: The money lasts in 100 /);
    expect(app.menu('swap').words).toMatch(/A: The money lasts in 100 .*B: The money lasts in [67]\d /);
  });

  test("a solved answer leads with how it differs from plan A's", () => {
    const app = openApp('invest').press(
      fill('0', '1', '0', null, null),
      ctrl('f'),
      '1200',
      ctrl('p'),
      '12000',
    );
    expect(answerIn(app)).toMatch(/B needs to save 900.00 a month more than A.*Save 100 1,000 \+900/);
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
    const app = openApp('invest').press(fill('1000', '1', '0'), add('inflation', '25'), ctrl('g'));
    expect(app.screen).toMatch(/Future value +1,000.00.*\n.* in today's money +800.00/);
    expect(app.words).toContain("Today's money [");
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
      '■ A ▄ B',
    ])
      expect(app.words).toContain(expected);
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
});

test('a choice is changed by a click on either side, and by Space', () => {
  const app = openApp('invest');
  const compounding = ({ state }) => state.form.stages[0].compounding;
  expect([
    compounding(app.click('Compounding')),
    compounding(app.click('‹')),
    compounding(app.click('›')),
    compounding(app.press(' ')),
  ]).toEqual([undefined, 'quarterly', 'monthly', 'yearly']);
});

test('the name of the plan is offered again, and is that of its CSV file, until a reset', () => {
  const folder = workingFolder();
  const app = openApp('invest').press(saveAs('pot'), down).menu('csv').press(ctrl('r'));
  expect([readdirSync(folder), app.state]).toMatchObject([['pot.csv'], { planName: undefined }]);
  expect(app.press(down).menu('saved plans').press('\r', ctrl('s')).screenState).toMatchObject({
    typed: 'pot',
    focus: { name: 'amount' },
  });
});

test('a folded stage hides nothing that differs from the one before, and one with a mistake says so', () => {
  const app = openApp('invest').press(SAVING, nextStage('spend', '20', '3500'), down, right, down, '\r');
  goTo(app, 'rate', 1).press('4 APY');
  goTo(app, 'timing', 1).press(right);
  goTo(app, 'amount').press(down, down);
  const form = app.screen
    .split('\n')
    .map((line) => line.slice(1, 39).trim())
    .join(' ');
  expect(form).toContain(
    'Save  1,000 a month for 25y Spend 3,500 a week for 20y at 4%, compounded yearly (APY), paid at the start',
  );
  expect(goTo(app, 'years', 1).press('x').click('Amount').words).toContain('Spend ! needs a look');
  expect(app.click('Spend').press(ctrl('x')).state.form.stages).toHaveLength(1);
});

test('a target that cannot be reached says why, and the details close again', () => {
  const app = openApp('invest').press(fill('0', null, ''), ctrl('f'), '5', ctrl('y'), ctrl('y'));
  expect([app.words, app.screenState.page]).toEqual([
    expect.stringMatching(/No answer ─.*The target cannot be reached/),
    'chart',
  ]);
});

test('of more changes than fit, the first are shown, and the details have the rest', () => {
  const app = openApp('invest').press(ctrl('p'), fill('1', '2', '3'));
  expect(app.words).not.toContain('More changes');
  expect(app.press(down, right).words).toMatch(
    /Amount 10,000 1 .*Years 4y 2y .*Annual rate 3.25% 3% .*More changes/,
  );
  expect(app.press(ctrl('y')).words).toContain('Compounding monthly yearly');
});

test('a payment says how it was read, which way it goes and which money it is in', () => {
  const app = openApp('invest').press(add('inflation', '2'), up, '2k');
  expect(app.words).toMatch(/Save \[ 2k \].*Read as 2,000.00.*You pay this in each month\./);
  expect(app.press(ctrl('u'), '-2k').words).toMatch(/Spend \[ 2k \].*You take this out each month, in/);
});

test('Up goes round to the last rows, and Compare sends the focus back to the first', () => {
  const app = openApp('invest').press(up, up);
  expect([app.screenState.focus.name, app.press('\r').screenState.focus.name]).toEqual(['compare', 'amount']);
  expect(app.words).toContain('Change anything to compare it with A.');
});

test('Ctrl+F on the age at which a stage ends finds that age', () => {
  const app = openApp('invest').press(
    add('your age', '30'),
    down,
    fill('0', null, null, '0', null, '10'),
    up.repeat(3),
    ctrl('f'),
    '240',
  );
  expect(app.words).toMatch(/How long.*Years = 2y .*Until age = 32 /);
});
