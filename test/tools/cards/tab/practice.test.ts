import { describe, expect, test } from 'vitest';
import { runsOf } from '#test/support/contrast.ts';
import { openApp } from '#test/support/driver.ts';
import { expectToFitEverywhere } from '#test/support/fit.ts';
import { scratchFolder } from '#test/support/folders.ts';
import { KEYS } from '#test/support/keys.ts';
import { GAME_IDS, gameOf } from '#tools/cards/model/poker/games.ts';
import { rankHolds } from '#tools/cards/model/poker/rank-holds.ts';
import { COLOURS } from '#ui/theme.ts';

const { down, up, right, end, escape: esc } = KEYS;
const LONGEST = GAME_IDS.toSorted((a, b) => gameOf(a).lines.length - gameOf(b).lines.length).at(-1);
// The sizes at which the layout of practice changes.
const SIZES = ['40x12', '40x34', '56x18', '76x12', '76x22', '76x34', '116x34'];

// What needs a strategy chart is tested with the charts, so these leave the work between keys undone.
const open = (options = {}) => openApp('cards', { holdsWork: true, ...options });
const inGame = (id) => ({ setup: { cards: [{ type: 'game', game: gameOf(id) }] } });
const keysFor = ({ deal }, held) => `${held.map((card) => deal.hand.indexOf(card) + 1).join('')}\r`;
/** The words that stand out on blue, below the row of tabs. */
const litIn = ({ styled }) =>
  runsOf(styled.slice(styled.indexOf('\n')))
    .filter(({ text, isInverse }) => isInverse && text.trim())
    .map(({ text }) => text.trim().replace(/ +/g, ' '));

test.each([
  ['choosing', '80x24', 'p13'],
  ['the draw', '80x24', 'p12\r'],
  ['the draw', '40x12', 'p15\r'],
  ['the draw', '120x40', 'p12\r\r45\r'],
  ['all the holds', '60x20', 'p12\rv'],
])('%s at %s, in outline', (_, size, keys) =>
  expect(open({ size, hasShading: false }).press(keys).screen).toMatchSnapshot(),
);

test.each([
  ['the draw after a warning', 'pw1245\r\r'],
  ['all the holds', 'p1245\r\rv'],
])('%s fits every size, in the game with the longest pay table', (_, keys) =>
  expectToFitEverywhere(open(inGame(LONGEST)).press(keys), SIZES),
);

test('Joker Poker deals the joker, and fits every size', () => {
  const app = open({ ...inGame('joker'), seed: '7', hasShading: false }).press('p24\r');
  expect(app.screen).toMatchSnapshot();
  expectToFitEverywhere(app, SIZES);
});

test('cards are held by digit, by Space and by click', () => {
  const app = open().press('p1', right, ' ').click('6♣');
  expect(app.state.deal.held).toEqual(['Qs', 'Ac', '6c']);
  expect(app.press(' ').state.deal.held).toEqual(['Qs', 'Ac']);
  expect(app.press('\r1').words).toContain('This hand is over');
  expect(app.press('n').screenState.cursor).toBe(0);
});

test('the cursor stops at the first card and the last', () => {
  const app = open().press('p', KEYS.left);
  expect([app.screenState.cursor, app.press('5', right).screenState.cursor]).toEqual([0, 4]);
});

test('the drills count the mistakes that are saved', () => {
  expect(open().press('p12\r\r45\rm').words).toMatch(/mistakes 1 saved/);
});

describe('the draw', () => {
  test('leaves the held cards in their places, and replaces the others', () => {
    const { words } = open({ size: '40x12' }).press('p15\r');
    expect(words).toContain('Jacks or better: win 1 1 of 1 best Q♠ Q♦ 3♠ 7♥ 5♣ HELD new new new HELD');
  });

  test.each([
    ['40x12', 'Best hold: [Q♠] A♣ 8♣ 6♣ [Q♦]'],
    ['80x24', 'You were dealt [Q♠] A♣ 8♣ 6♣ [Q♦], with the best hold in brackets.'],
  ])('at %s keeps the dealt hand in view, with the best hold marked', (size, line) => {
    expect(open({ size }).press('p12\r').words).toContain(line);
  });

  test('lights the line that was made, with what it pays', () => {
    const app = open().press('p15');
    expect([litIn(app), app.words]).toEqual([[], expect.stringContaining('> Jacks or better 1')]);
    expect([litIn(app.press('\r')), app.words]).toEqual([
      ['> Jacks or better 1'],
      expect.stringContaining('Win 1'),
    ]);
    expect([litIn(open().press('p12\r')), open().press('p12\r').words]).toEqual([
      [],
      expect.stringContaining('No win'),
    ]);
  });

  test('is not passed by a double click', () => {
    expect(open().press('p').doubleClick('Draw ]').state.deal.isDrawn).toBe(true);
  });

  test.each(['triple-double-bonus', 'deuces-bonus', 'joker', 'tens'])('is judged in %s', (id) => {
    const app = open(inGame(id)).press('p');
    const [best] = rankHolds(gameOf(id), app.state.deal.hand);
    expect(app.press(keysFor(app.state, best.cards)).words).toContain('✓ The best hold');
    expect(app.words).toContain(gameOf(id).title);
  });
});

describe('the verdict', () => {
  test.each([
    ['15', '✓ The best hold.', COLOURS.green],
    ['12', '✗ Your hold costs 1.13 a coin.', COLOURS.red],
  ])('on holding %s is "%s" in its own colour', (keys, text, colour) => {
    expect(runsOf(open().press(`p${keys}\r`).styled)).toContainEqual(
      expect.objectContaining({ text, colour }),
    );
  });

  test('on a slight mistake looks like neither', () => {
    // The two best holds of this seed's first hand are close.
    const app = open({ seed: '187' }).press('p');
    const holds = rankHolds(app.state.game, app.state.deal.hand);
    app.press(keysFor(app.state, holds.find(({ ev }) => ev < holds[0].ev).cards));
    expect(runsOf(app.styled)).toContainEqual(
      expect.objectContaining({
        text: expect.stringMatching(/^≈ Your hold costs 0\.0/),
        colour: COLOURS.amber,
      }),
    );
  });

  test('is still in sight after a doubled Enter, and all of it is one key away', () => {
    const app = open().press('p12\r\r');
    const waiting = app.state.deal;
    expect(app.words).toContain('Last hand: ✗ A costly mistake.');
    expect(app.press('v').words).toMatch(
      /✗ You held Q♠ A♣, worth 0\.4036\. A high pair beats two unsuited high cards\. > Best Q♠ Q♦ /,
    );
    expect([app.press('v').state.deal, app.screenState.coached]).toEqual([waiting, undefined]);
  });

  test.each(['40x12', '80x24'])(
    'at %s reaches the last of the 32 holds, with yours still in sight',
    (size) => {
      expect(open({ size }).press('p12\rv', end).words).toMatch(/You held Q♠ A♣, .*> 32 /);
    },
  );

  test('has the outcomes of the selected hold beside it', () => {
    const app = open({ size: '120x40' }).press('p12\rv');
    expect(app.words).toMatch(/Hold Q♠ Q♦ ─+ 1\.536540 a coin .* Four of a kind 25 45 0\.3%/);
    expect(app.press(down, down, up).words).toMatch(/Hold Q♠ A♣ Q♦ ─+ 1\.416281 a coin/);
  });
});

test('a warning stops a wrong hold without giving the best away, and the first hold counts', () => {
  const app = open().press('pw12\r');
  expect(app.words).toContain('Practice, with warnings');
  expect(app.words).toContain('! There is a better hold. Try again, or draw anyway.');
  expect(app.words).not.toContain('high pair');
  expect(app.press('25').words).toContain('Your first hold is the one that counts.');
  expect(app.press('\r').words).toMatch(
    /0 of 1 best .* ✗ Your first hold costs 1\.13 a coin\. Your last was right\./,
  );
  expect(app.press('w\r\r').state.deal.isDrawn).toBe(true);
});

test("the sitting's accuracy and the return kept are on show", () => {
  // 0.4036 and 1.5365, out of twice 1.5365.
  expect(open().press('p12\r\r45\r\r').words).toContain('1 of 2 best · 63.1% of best return');
});

test('a mistake of an earlier visit can be drilled', () => {
  const home = scratchFolder();
  open({ home, seed: '1' }).press('p12\r\r', esc);
  const app = open({ home }).work().press('p').menu('only your mistakes');
  expect(app.words).toContain('A hand that you once missed');
  expect(app.state.deal.hand.map((card) => card[0]).sort()).toEqual([...'68AQQ']);
});
