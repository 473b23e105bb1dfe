import { describe, expect, test } from 'vitest';
import { runsOf, withStyleNames } from '#test/support/contrast.ts';
import { openApp } from '#test/support/driver.ts';
import { expectToFitEverywhere } from '#test/support/fit.ts';
import { scratchFolder } from '#test/support/folders.ts';
import { KEYS } from '#test/support/keys.ts';
import { cardName } from '#tools/cards/model/playing-cards/card.ts';
import { gameOf } from '#tools/cards/model/poker/games.ts';
import { COLOURS } from '#ui/theme.ts';

const { up, down, end, escape: esc, backspace } = KEYS;
const SEEDED_HAND = ['Kc', '5d', '2c', '5h', '6d'];
// The sizes at which the dealer's layout changes.
const SIZES = ['40x12', '56x18', '76x12', '76x22', '81x50', '116x34', '156x44'];
// None of these needs the strategy chart that practice works out between keys.
const open = (options = {}) => openApp('cards', { holdsWork: true, ...options });

test.each([
  ['empty', '80x24', ''],
  ['three cards', '80x24', `ddd${up}`],
  ['three cards', '40x12', `ddd${up}`],
  ['the coach', '80x24', 'dddddc'],
  ['six cards', '120x40', 'dddddddx'],
])('%s at %s, in outline', (_, size, keys) =>
  expect(open({ size, hasShading: false }).press(keys).screen).toMatchSnapshot(),
);

test('solid cards, with their styles', () => {
  expect(withStyleNames(open({ size: '60x20' }).press('dd').styled)).toMatchSnapshot();
});

test.each([
  ['52 cards and a position', `${'d'.repeat(53)}1234567`],
  ['the outcomes of a hold of nothing', `dddddc${down.repeat(9)}o`],
])('%s fits every size', (_, keys) => expectToFitEverywhere(open().press(keys), SIZES));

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

test.each(['40x12', '80x24', '160x48'])(
  'at %s the hand is shown once as cards and once as a bracketed list',
  (size) => {
    const { words } = open({ size }).press('ddd');
    expect(words).toContain('[king of clubs; 5 of diamonds; 2 of clubs]');
    expect([words.split('king of clubs').length - 1, words.includes('K♣')]).toEqual([1, true]);
  },
);

test('the smallest terminal has the whole list of five cards', () => {
  expect(open({ size: '40x12' }).press('ddddd').words).toMatch(/\[king of clubs; .* 6 of diamonds\]/);
});

test('the odds are given in all and by category, and the map has the cards that are left', () => {
  const { words } = open({ size: '120x40' }).press('ddddd');
  expect(words).toMatch(/improves it: 23\.4%.* Two pair 9 of 47 19\.1%.* Three of a kind 2 of 47 4\.3%/);
  expect(words).toContain('♦ 2+ 3 4 - - 7 8 9 10 J Q K+ A');
});

test('the lists colour hearts and diamonds, and only those', () => {
  const redText = (app) =>
    runsOf(app.styled).flatMap(({ colour, text }) => (colour === COLOURS.red ? [text] : []));
  const app = open().press('ddd');
  expect(redText(app)).toEqual(['5 of diamonds']);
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
    expect(app.words).toContain(`${cardName(hand[51])}]`);
    expect(app.press('12\r').state.table.discards).toEqual([hand[11]]);
    expect(app.press('x').state.table.discards).toEqual([hand[11], hand[12]]);
    expect(app.press('99\r').words).toContain('no card at position 99');
    expect(app.press('31', backspace).words).toContain('Discard position 3?');
    expect(app.press(esc, '\r').words).toContain('Type a position first');
  });

  test('moves by a page, stops at the ends, and ignores a position that is not there', () => {
    const app = open().press('d'.repeat(13));
    const keys = [down, '\x1b[5~', up, up, up, '9', '9', '99999999'];
    expect(keys.map((key) => app.press(key).screenState.selected)).toEqual([12, 2, 1, 0, 0, 8, 8, 8]);
    expect(app.screenState.typed).toBe('999999');
  });

  test('goes to the place of a discard', () => {
    expect(open().press('ddddd2\r').screenState).toMatchObject({ selected: 1, typed: '' });
  });

  test('drops a half-typed position on any other move', () => {
    const app = open().press('ddddd');
    for (const keys of [[up], ['s'], ['c', 'c'], ['g', esc], ['9\r']])
      expect(app.press('2', ...keys).screenState.typed, keys[0]).toBe('');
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

  test('closes by its own key, and when an undo leaves four cards', () => {
    for (const key of ['c', 'u']) expect(open().press('dddddc', key).words).toContain('Start over');
  });

  test.each([
    ["the dealer's hand", 'dddddc', 'c'],
    ['a hand of practice', 'p12\rv', 'v'],
  ])('opens again on the best hold of %s', (_, keys, key) => {
    const app = open().press(keys, down, down);
    expect([app.screenState.holdPlace, app.press(key, key).screenState.holdPlace]).toEqual([2, 0]);
  });

  test('reaches the last hold, and gives its outcomes', () => {
    const app = open().press('dddddc', end);
    expect(app.words).toMatch(/32 of 32.*> 32 /);
    expect(app.press(KEYS.home, 'o').words).toContain('Two pair 2 2,592 16.0%');
  });
});

describe('a typed hand', () => {
  test("gets the coach's answer, and leaves the dealer's hand and the practice hand as they were", () => {
    const app = open().press('ddp1');
    const before = app.state;
    expect(app.press('h', 'Kc Jc 7c 8d 4h').words).toContain('K♣ J♣ 7♣ 8♦ 4♥ High card, king');
    expect(app.press('\r').words).toMatch(/> Best K♣ J♣ Two suited high cards 0\.5896 .* 2 K♣ J♣ 7♣ /);
    expect(app.press('\r', esc).words).toContain('HELD');
    expect(app.state).toBe(before);
  });

  test('is dropped by Esc', () => {
    const app = open().press('h', 'Kc Jc 7c 8d 4h', esc);
    expect([app.screenState.coached, app.press('d').state.table.hand]).toEqual([undefined, ['Kc']]);
  });

  test('takes a q as a queen, opens on the best hold, and labels every hold that ties for best', () => {
    const app = open().press('dddddc', down, 'h', ...'qc jc kd td th', '\r');
    expect([app.hasQuit, app.words.includes('Play hold')]).toEqual([false, false]);
    expect(app.words).toMatch(/> Best Q♣ J♣ K♦ 10♦ .* Best Q♣ J♣ K♦ 10♥ .* 3 10♦ 10♥ /);
  });

  test('keeps long names in its list, beside the outcomes', () => {
    const app = open({ size: '120x40', setup: { cards: [{ type: 'game', game: gameOf('deuces') }] } });
    expect(app.press('h', 'W 9c 8c Kd 4h\r').words).toMatch(/Best 2♣ 9♣ 8♣ 3 to a straight flush with/);
  });

  test('gives a chance of 0.2% as that, and only a smaller one as under 0.1%', () => {
    const app = open().press('h', '9c 8c 6c 3d 2h\ro');
    expect(app.words).toContain('Straight flush 50 2 0.2%');
    expect(app.press(esc, 'h', '9c 7c 5c 3d 2h\ro').words).toContain('Straight flush 50 1 <0.1%');
  });

  test('is read and named by the game, whose wild cards are marked', () => {
    const app = open({ setup: { cards: [{ type: 'game', game: gameOf('deuces') }] } });
    expect(app.press('h', 'W W Ad Kd Qd').words).toContain('Wild royal flush');
    expect(app.press('\r').screen.match(/W I L D/g)).toHaveLength(2);
    expect(open().press('h', '2c 2d Ad Kd Qd\r').screen).not.toContain('W I L D');
  });

  test.each([
    ['Kc Jc', 'The coach needs five cards, and this hand has 2.'],
    ['Kc Kc 7c 8d 4h', 'king of clubs'],
  ])('"%s" is refused, and stays to be mended', (typed, problem) => {
    const app = open().press('h', typed, '\r');
    expect(app.words).toContain(problem);
    expect(app.words).toContain(`[ ${typed}`);
  });

  test('fits every size, as it is typed and when it is answered', () => {
    const app = open().press('h', 'Tc Td Th Ts 9c');
    expectToFitEverywhere(app, ['40x12', '56x18', '80x24']);
    expectToFitEverywhere(app.press('\r'), SIZES);
  });
});

test('the hand comes back at the next start', () => {
  const home = scratchFolder();
  const { hand, deck } = open({ home }).press('dddx').state.table;
  expect(open({ home }).state.table).toMatchObject({ hand, deck });
});
