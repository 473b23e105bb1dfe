import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withStyleNames } from '#test/support/contrast.ts';
import { openApp } from '#test/support/driver.ts';
import { clickOn, ctrl, KEYS, paste } from '#test/support/keys.ts';

const { left, right, home, end, backspace, escape: esc } = KEYS;
const wordLeft = '\x1b[1;5D';
const wordRight = '\x1b[1;5C';
const altBackspace = '\x1b\x7f';
const AWAY_AND_BACK = `\t${KEYS.shiftTab}`;

const entryAfter = (...reads) => openApp('guess').press(...reads).screenState.entry;

test.each([
  [`123${left}${KEYS.delete}`, '12'],
  [`123${left}${left}${ctrl('d')}`, '13'],
  [`23${home}1${end}4`, '1234'],
  [`23${ctrl('a')}1${ctrl('e')}4`, '1234'],
  [`2${left}${left}${left}1${right}${right}${right}3`, '123'],
  [`99${left}${ctrl('u')}12`, '12'],
  [`25 400${ctrl('w')}`, '25 '],
  [`1 2,500 ${ctrl('w')}7`, '1 7'],
  [`2,500${altBackspace}`, '2,'],
  [`12 34 56${wordLeft}${altBackspace}x`, '12 x56'],
  [`12 34 56${wordLeft}${ctrl('w')}x`, '12 x56'],
  [`1234${left}${left}${backspace}x`, '1x34'],
  [`1𠮷2${left}${backspace}x`, '1x2'],
  [`12${left}${paste('\u200b')}x`, '1x2'],
  [paste('e\u0301\r\n1\t2'), 'é↵1↵2'],
  [`1234${left}${left}${ctrl('k')}9`, '129'],
  [`12 34 56${wordLeft}${wordLeft}x`, '12 x34 56'],
  [`12 34 56${home}${wordRight}${wordRight}x`, '12 34x 56'],
  [`12 34 56${esc}b${esc}Bx`, '12 x34 56'],
  [`12 34 56${home}${esc}fx`, '12x 34 56'],
  [`25 400${home}\x1b[3;5~`, ' 400'],
  [`1 25,400${home}${right}${esc}d`, '1,400'],
  ['25 400\b', '25 '],
  [`कि𠮷é${left}${left}x${left}${left}y`, 'yकिx𠮷é'],
  [`कि𠮷${backspace}${backspace}`, 'क'],
  [`कि𠮷1${home}${KEYS.delete}${KEYS.delete}`, '1'],
  [`a🇫🇷🇩🇪${backspace}`, 'a🇫🇷'],
  [`a👩‍👩‍👧1️⃣${backspace}${backspace}`, 'a'],
  [`a🇫🇷b${left}${left}x${right}${KEYS.delete}`, 'ax🇫🇷'],
  [`🇫🇷b${home}${KEYS.delete}`, 'b'],
  ['پس\u200cانداز', 'پس\u200cانداز'],
  [paste('پس\u200cانداز 👩\u200d🔧 ❤\ufe0f'), 'پس\u200cانداز 👩\u200d🔧 ❤\ufe0f'],
  ['\x1bOu\x1bOp7', '507'],
  [`1${esc}x2`, '12'],
  [`1${esc}23`, '123'],
  [paste(' 10000\nq '), '10000↵q'],
  [paste('\x1b[31m𝟏😀\u202e'), '?[31m1😀'],
])('%j leaves %j', (keys, text) => expect(entryAfter(keys)).toBe(text));

test.each([
  ['typing replaces', '9', '9'],
  ['a paste replaces', paste('78'), '78'],
  ['Delete clears', KEYS.delete, ''],
  ['Alt+D clears', `${esc}d`, ''],
  ['Backspace edits', `${backspace}9`, '129'],
  ['Left edits', `${left}9`, '1293'],
  ['Right edits', `${right}9`, '1239'],
])('on arriving in a filled field, %s its text', (_, keys, text) => {
  expect(entryAfter('123', AWAY_AND_BACK, keys)).toBe(text);
  expect(entryAfter(`123${AWAY_AND_BACK}${keys}`)).toBe(text);
});

test.each([
  ['its key', (app) => app.press(ctrl('t'))],
  ['its button', (app) => app.click('Hint')],
  ['the menu', (app) => app.menu('hint')],
])('after an action by %s, typing replaces the text', (_, act) => {
  expect(act(openApp('guess').press('12')).press('9').screenState.entry).toBe('9');
});

test('Alt keys leave the menu open, and nothing of them lands in the tab beneath', () => {
  const app = openApp('guess').press(
    ':',
    ...['b', 'f', '\x1b[D', '\r', '5', 'q', 'Pra', ']n'].map((key) => esc + key),
  );
  expect([app.store.shell.menu.filter, app.screenState.entry, app.hasQuit]).toEqual(['ran', '', false]);
  expect(app.screen).toContain('Find');
});

test('selected text is shown as such', () => {
  expect(withStyleNames(openApp('guess').press('123', AWAY_AND_BACK).styled)).toContain(
    '{32 bold inverse|123}',
  );
});

test('the caret covers the whole character that it is on, after an emoji too', () => {
  const app = openApp('guess').press('🏠🇫🇷ab', left, left);
  expect(app.styled).toContain('🇫🇷\x1b[7ma\x1b[27mb');
  expect(app.press(left).styled).toContain('🏠\x1b[7m🇫🇷\x1b[27ma');
});

test('a click places the caret', () => {
  const app = openApp('guess').press('12345');
  expect(app.click('345').press('9').screenState.entry).toBe('129345');
  expect(app.press(AWAY_AND_BACK).press(`${clickOn(app.screen, '45 ')}0`).screenState.entry).toBe('1293045');
});

test('a click on a wide character, or in a scrolled field, lands on what was under it', () => {
  const app = openApp('guess').press('0123456789abcdefghijk');
  expect(app.click('ghi').press('-').screenState.entry).toBe('0123456789abcdef-ghijk');
  // Each of these takes two cells, so the x stands two cells further right than its place in the text.
  const wide = openApp('guess').press('１２xyz');
  expect(wide.click('z').press('-').screenState.entry).toBe('１２-xyz');
});

test('a field holds 64 characters, says so, and keeps the caret in sight', () => {
  const app = openApp('guess').press(`1${'0'.repeat(62)}2`);
  expect(app.words).not.toContain('Too long');
  expect([app.press('3').screenState.entry.length, app.words]).toEqual([
    64,
    expect.stringContaining('at most 64 characters'),
  ]);
  expect(app.screen).toContain('002 ]');
  expect(app.press(home).screen).toContain('[ 100');
});

test('it keeps its caret through a change of layout, help and the menu', () => {
  const app = openApp('guess').press('26', home, right);
  app.resize('40x12').press('3').resize('20x5').resize('160x48').press('?', '0', esc, '4', ':abc', esc, '5');
  expect(app.screenState.entry).toBe('23456');
});

test.each([100, 1e6])('a paste of %i is refused whole', (length) => {
  const app = openApp('guess').press('5', paste('q'.repeat(length)));
  expect([app.screenState.entry, app.hasQuit, app.words]).toEqual([
    '5',
    false,
    expect.stringContaining('at most 64'),
  ]);
});

test('a paste with no field in focus is not played', () => {
  const app = openApp('stats').press(paste('rrq'));
  expect([app.hasQuit, app.words]).toEqual([false, expect.stringContaining('Paste ignored')]);
});

test('it edits as a reference editor does, however the keys are split into reads', () => {
  const key = fc.constantFrom(
    ...'12a ,１',
    left,
    left,
    right,
    home,
    end,
    backspace,
    KEYS.delete,
    ...[...'uwk'].map(ctrl),
    paste('789'),
  );
  const app = openApp('guess');
  fc.assert(
    fc.property(fc.array(fc.array(key, { maxLength: 5 }), { maxLength: 5 }), (reads) => {
      let before = '';
      let rest = '';
      for (const pressed of reads.flat()) {
        [before, rest] = {
          [left]: [before.slice(0, -1), before.slice(-1) + rest],
          [right]: [before + rest.slice(0, 1), rest.slice(1)],
          [home]: ['', before + rest],
          [end]: [before + rest, ''],
          [backspace]: [before.slice(0, -1), rest],
          [KEYS.delete]: [before, rest.slice(1)],
          [ctrl('u')]: ['', ''],
          [ctrl('k')]: [before, ''],
          [ctrl('w')]: [before.slice(0, before.trimEnd().lastIndexOf(' ') + 1), rest],
          [paste('789')]: [`${before}789`, rest],
        }[pressed] ?? [before + pressed, rest];
      }
      const { screenState, styled } = app.press(ctrl('u'), ...reads.map((read) => read.join('')));
      expect(screenState.entry).toBe(before + rest);
      expect(styled).toContain(`\x1b[7m${rest[0] ?? ' '}\x1b[27m`);
    }),
    { numRuns: 25 },
  );
});
