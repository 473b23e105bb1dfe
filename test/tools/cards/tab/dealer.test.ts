import { describe, expect, test } from 'vitest';
import { runsOf, withStyleNames } from '#test/support/contrast.ts';
import { openApp } from '#test/support/driver.ts';
import { expectToFitEverywhere } from '#test/support/fit.ts';
import { scratchFolder } from '#test/support/folders.ts';
import { KEYS } from '#test/support/keys.ts';
import { COLOURS } from '#ui/theme.ts';

const { up, down, left, end, escape: esc, backspace } = KEYS;
const SEEDED_HAND = ['Kc', '5d', '2c', '5h', '6d'];
const open = (options = {}) => openApp('cards', options);

test.each([
  ['empty', '80x24', ''],
  ['three cards', '80x24', `ddd${up}`],
  ['three cards', '40x12', `ddd${up}`],
  ['the coach', '80x24', 'dddddc'],
  ['the coach', '100x15', 'dddddc'],
  ['six cards', '120x40', 'dddddddx'],
])('%s at %s, in outline', (_, size, keys) =>
  expect(open({ size, hasShading: false }).press(keys).screen).toMatchSnapshot(),
);

test('solid cards, with their styles', () => {
  expect(withStyleNames(open({ size: '60x20' }).press('dd').styled)).toMatchSnapshot();
});

test.each([
  ['no cards', 'x'],
  ['nine cards and a position', `${'d'.repeat(9)}1234567`],
  ['52 cards', 'd'.repeat(53)],
  ['a reshuffle', `${'d'.repeat(52)}${'x'.repeat(30)}d`],
  ['the coach on a hold of nothing', `dddddc${down.repeat(9)}`],
  ['the outcomes of that hold', `dddddc${down.repeat(9)}o`],
])('%s fits every size', (_, keys) => expectToFitEverywhere(open().press(keys)));

test.each(['40x12', '60x20', '100x15', '80x24'])(
  'at %s five cards are on the felt, with the coach too',
  (size) => {
    const app = open({ size }).press('ddddd');
    expect(app.screen).toContain('p Practice');
    for (const keys of ['', 'c']) {
      const onPaper = runsOf(app.press(keys).styled).filter(({ background }) => background === 231);
      for (const label of ['K♣', '5♦', '2♣', '5♥', '6♦'])
        expect(onPaper.map(({ text }) => text.trim())).toContain(label);
    }
  },
);

test('the lists colour hearts and diamonds, and only those', () => {
  const redText = (app) =>
    runsOf(app.styled).flatMap(({ colour, text }) => (colour === COLOURS.red ? [text] : []));
  const app = open().press('ddd');
  expect(redText(app)).toEqual(['5 of diamonds', '♦ 5 of diamonds']);
  expect(new Set(redText(app.press('ddc')))).toEqual(new Set(['5♦', '5♥', '6♦']));
});

describe('the selection', () => {
  test('follows a drawn card, a sorted card and a discard', () => {
    const app = open().press('ddddd');
    expect(app.screenState.selected).toBe(4);
    expect(app.press('s').screenState.selected).toBe(3);
    expect(app.state.table.hand[3]).toBe('6d');
    expect(app.press(end, 'x').screenState.selected).toBe(3);
    expect(app.press('n').screenState.selected).toBe(0);
  });

  test('goes to a position of two digits, and the list follows', () => {
    const app = open().press('d'.repeat(52));
    const { hand } = app.state.table;
    expect(app.screen).toMatch(/> 52/);
    expect(app.press('12\r').state.table.discards).toEqual([hand[11]]);
    expect(app.press('x').state.table.discards).toEqual([hand[11], hand[12]]);
    expect(app.press('99\r').words).toContain('no card at position 99');
    expect(app.press('31', backspace).words).toContain('Discard position 3?');
    expect(app.press(esc, '\r').words).toContain('Type a position first');
  });

  test('goes to a clicked card, and a click on the deck draws once', () => {
    const app = open({ hasShading: false }).doubleClick('▒');
    expect(app.state.table.hand).toEqual(['Kc']);
    expect(app.press('dd').click('5♦').press('x').state.table.discards).toEqual(['5d']);
  });
});

describe('the coach', () => {
  test('plays the selected hold on Enter, and undo takes it back', () => {
    const app = open().press('dddddc', down, '\r');
    expect([app.state.table.discards, app.screenState.holdPlace]).toEqual([['2c', '6d'], 0]);
    expect(app.press('u').state.table).toMatchObject({ hand: SEEDED_HAND, discards: [] });
    expect(app.words).toContain('1 of 32');
  });

  test('still discards by position and by selection, and then closes', () => {
    expect(open().press('dddddc2\r').state.table.discards).toEqual(['5d']);
    const app = open().press('dddddc', left, 'x');
    expect([app.state.table.discards, app.screenState.isCoaching]).toEqual([['5h'], false]);
  });

  test('reaches the last hold, and gives its outcomes', () => {
    const app = open().press('dddddc', end);
    expect(app.words).toMatch(/32 of 32.*> 32 /);
    expect(app.press(KEYS.home, 'o').words).toContain('Two pair 2 2,592 16.0%');
  });

  test.each(['60x20', '80x24'])('keeps the cards still through all 32 holds at %s', (size) => {
    const app = open({ size }).press('dddddc');
    const captionRows = Array.from({ length: 32 }, () =>
      app
        .press(down)
        .screen.split('\n')
        .findIndex((row) => /▲ ?(5|hold)/.test(row)),
    );
    expect([new Set(captionRows).size, captionRows[0] > 0]).toEqual([1, true]);
  });
});

test('the hand comes back at the next start', () => {
  const home = scratchFolder();
  const { hand, deck } = open({ home }).press('dddx').state.table;
  expect(open({ home }).state.table).toMatchObject({ hand, deck });
});
