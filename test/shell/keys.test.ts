import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { roundsOf } from '../../source/models/rpsls/match.ts';
import { openApp, TABS } from '../support/driver.ts';
import { clickAt, clickOn, ctrl, KEYS, paste } from '../support/keys.ts';
import { parlor } from '../support/line-mode.ts';

const { left, right, home, end, backspace, escape: esc } = KEYS;

test('Tab and Shift+Tab go round the tabs, and lose nothing', () => {
  const app = openApp('guess').press('12');
  const titles = TABS.map(() => app.press('\t').screen.match(/\[(\w+)\]/)[1]);
  expect(titles).toEqual(['Invest', 'Stats', 'RPSLS', 'Cards', 'Guess']);
  expect(app.press(KEYS.shiftTab, '\t', '3').state.entry).toBe('123');
});

test.each(TABS.flatMap(({ model }) => ['q', 'Q', 'й', ctrl('c')].map((key) => [model.id, key])))(
  'on %s, %j quits',
  (tab, key) => {
    expect(openApp(tab).press(key).hasQuit).toBe(true);
  },
);

test('a burst is handled in order, across tabs and fields', () => {
  const app = openApp('rpsls').press(`${'rpslk'.repeat(40)}\tddd2\r\t500\r250\r\t${ctrl('u')}1k\r0`);
  expect(app.words).toMatch(/Cards: 2 in hand · Guess: 251–499 after 2/);
  expect(app.state.form).toMatchObject({ amount: '1k', years: '40' });
  expect(roundsOf(app.press('\t\t').state.score)).toBe(200);
});

test('shortcuts work with Caps Lock and on a Cyrillic layout', () => {
  expect(openApp('rpsls').press('RкЗыдЛ').state.recent.replace(/(.)./g, '$1')).toBe('rrpslk');
});

test('help opens and closes, and keeps keys from the tab', () => {
  const app = openApp('guess').press('1?');
  expect(app.words).toContain('Help: Guess');
  expect(app.press('2', esc, '3').state.entry).toBe('13');
  expect(app.press(`?${esc}4`).state.entry).toBe('134');
});

test('an Alt chord is never typed', () => {
  expect(openApp('guess').press(`1${esc}x2`).state.entry).toBe('12');
});

describe('a field', () => {
  test.each([
    [`123${left}${KEYS.delete}`, '12'],
    [`23${home}1${end}4`, '1234'],
    [`2${left}${left}${left}1${right}${right}${right}3`, '123'],
    [`99${left}${ctrl('u')}12`, '12'],
    ['\x1bOu\x1bOp7', '507'],
    [paste(' 10000\nq '), '10000↵q'],
    [paste('\x1b[31m𝟏😀\u202e'), '?[31m1?'],
  ])('turns %j into %j', (keys, text) => {
    const app = openApp('guess').press(keys);
    expect([app.state.entry, app.hasQuit]).toEqual([text, false]);
  });

  test('holds 64 characters, says so, and keeps the caret in sight', () => {
    const app = openApp('guess').press(`1${'0'.repeat(62)}23`);
    expect([app.state.entry.length, app.words]).toEqual([
      64,
      expect.stringContaining('at most 64 characters'),
    ]);
    expect(app.screen).toContain('002 ]');
    expect(app.press(home).screen).toContain('[100');
  });

  test('keeps its caret through a change of layout', () => {
    expect(openApp('guess').press('23', home).resize('40x12').press('1').state.entry).toBe('123');
    expect(
      openApp('invest').press(home).resize('50x14').press('2').resize('160x48').press('3').state.form.amount,
    ).toBe('2310000');
  });

  test.each([100, 1e6])('refuses a paste of %i whole', (length) => {
    const app = openApp('guess').press('5', paste('q'.repeat(length)));
    expect([app.state.entry, app.hasQuit, app.words]).toEqual([
      '5',
      false,
      expect.stringContaining('at most 64'),
    ]);
  });

  test.each(['guess', 'invest'])('on %s edits as a reference editor does', (tab) => {
    const key = fc.constantFrom(
      ...'12a,１',
      left,
      left,
      right,
      home,
      end,
      backspace,
      KEYS.delete,
      ctrl('u'),
      paste('789'),
    );
    const app = openApp(tab);
    fc.assert(
      fc.property(fc.array(fc.array(key, { maxLength: 12 }), { maxLength: 5 }), (reads) => {
        let [before, rest] = ['', ''];
        for (const pressed of reads.flat()) {
          [before, rest] = {
            [left]: [before.slice(0, -1), before.slice(-1) + rest],
            [right]: [before + rest.slice(0, 1), rest.slice(1)],
            [home]: ['', before + rest],
            [end]: [before + rest, ''],
            [backspace]: [before.slice(0, -1), rest],
            [KEYS.delete]: [before, rest.slice(1)],
            [ctrl('u')]: ['', ''],
            [paste('789')]: [`${before}789`, rest],
          }[pressed] ?? [before + pressed, rest];
        }
        const { state, styled } = app.press(ctrl('u'), ...reads.map((read) => read.join('')));
        expect(state.entry ?? state.form.amount).toBe(before + rest);
        expect(styled).toContain(`\x1b[7m${rest[0] ?? ' '}\x1b[27m`);
      }),
      { numRuns: 60 },
    );
  });
});

test('a paste with no field in focus is not played', () => {
  const app = openApp('rpsls').press(paste('rrq'));
  expect([roundsOf(app.state.score), app.hasQuit, app.words]).toEqual([
    0,
    false,
    expect.stringContaining('Paste ignored'),
  ]);
});

describe('the mouse', () => {
  test('reaches tabs, buttons, hints, help and Exit', () => {
    const app = openApp('rpsls').click('p Paper').click('o opponent');
    expect([app.state.selected, app.state.opponent]).toEqual(['rock', 'learner']);
    expect(app.click('? help').click('play Lizard').words).toContain('Round 1');
    expect(app.click('Guess ').press('500').click('Enter Guess').words).toContain('Too high');
    expect(app.click('Exit').hasQuit).toBe(true);
  });

  test('selects cards in the list and on the table, and the wheel moves through them', () => {
    const app = openApp('cards').press('d'.repeat(30));
    expect(app.press(KEYS.wheelUp).state.selected).toBe(26);
    expect(app.press(home).click('2 of clubs').state.selected).toBe(2);
    expect(app.click('│K').state.selected).toBe(0);
  });

  test('focuses fields and changes choices', () => {
    const app = openApp('invest').click('3.25 ').press('1').click('monthly ›');
    expect(app.state.form).toMatchObject({ rate: '3.251', compounding: 'simple' });
  });

  test('hits what an earlier key of the same read put there, and nothing off the screen', () => {
    const draw = clickOn(openApp('cards').screen, 'Draw ]');
    expect(openApp('rpsls').press(`\t${draw}${clickAt(500, 500)}${draw}`).state.table.hand).toHaveLength(2);
  });
});

test('the same seed gives the same game on screen and in line mode', async () => {
  const lines = async (command, input) => (await parlor(`${command} --json --seed same`, input)).json.at(-1);
  const app = openApp('rpsls', { seed: 'same' });

  const round = await lines('rpsls --opponent learner', 'r\np\nr\np\nk\n');
  expect(app.press('orprpk').state.score).toEqual(round.score);
  expect(app.screen).toContain(round.nextCommitment.slice(0, 8));
  expect(app.press('\tp1\rpdddn', 'ddd2\r').screen).toContain(
    (await lines('cards', 'draw 3\nnew\ndraw 3\ndiscard 2\n')).text,
  );
  expect(app.press(`\t${ctrl('g')}`).screen).toContain(`was ${(await lines('guess', 'give up\n')).secret}.`);
});

test('an error in a view is thrown, not swallowed', () => {
  const View = () => {
    throw new Error('broken view');
  };
  const app = openApp('rpsls', { tabs: [TABS[0], { ...TABS[1], View }] });
  expect(() => app.press('\t')).toThrow('broken view');
});
