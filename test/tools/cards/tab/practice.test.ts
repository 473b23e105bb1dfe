import { describe, expect, test } from 'vitest';
import { finish } from '#lib/task.ts';
import { runsOf } from '#test/support/contrast.ts';
import { openApp } from '#test/support/driver.ts';
import { expectToFitEverywhere } from '#test/support/fit.ts';
import { scratchFolder } from '#test/support/folders.ts';
import { KEYS } from '#test/support/keys.ts';
import { DEFAULT_GAME, gameOf } from '#tools/cards/model/poker/games.ts';
import { deriveChart } from '#tools/cards/model/poker/strategy/derive.ts';
import { departureText, judge } from '#tools/cards/model/verdict.ts';
import { COLOURS } from '#ui/theme.ts';
import { played } from '../practice.ts';

const { down, up, right, left, end, escape: esc, backspace } = KEYS;
const SLOW = 120_000;
// A seed whose first practice hand the chart plays wrongly.
const EXCEPTION_SEED = '187';

// Most of these need no strategy chart, so they leave the work between keys undone.
const open = (options = {}) => openApp('cards', { holdsWork: true, ...options });
const inGame = (id) => ({ setup: { cards: [{ type: 'game', game: gameOf(id) }] } });

test.each([
  ['choosing', '80x24', 'p13'],
  ['a verdict', '80x24', 'p12\r'],
  ['a verdict', '60x20', 'p12\r'],
  ['a verdict', '40x12', 'p12\r'],
  ['a verdict', '120x40', 'p12\r'],
])('%s at %s, in outline', (_, size, keys) =>
  expect(open({ size, hasShading: false }).press(keys).screen).toMatchSnapshot(),
);

test.each([
  ['a hand after a verdict', 'p1245\r\r135'],
  ['a verdict', 'p1245\r'],
  ['the last verdict again', 'p1245\r\rv'],
  ['a wrong pay on the last line', `t${down.repeat(20)}${'9'.repeat(40)}`],
])('%s fits every size', (_, keys) => expectToFitEverywhere(open(inGame('double-double-bonus')).press(keys)));

test('cards are held by digit, by Space and by click', () => {
  const app = open().press('p1', right, ' ').click('6♣');
  expect(app.state.deal.held).toEqual(['Qs', 'Ac', '6c']);
  expect(app.press(' ').state.deal.held).toEqual(['Qs', 'Ac']);
  expect(app.press('\r1').words).toContain('This hand is over');
  expect(app.press('n').screenState.cursor).toBe(0);
});

test.each([
  ['15', '✓ The best hold.', COLOURS.green],
  ['12', '✗ A costly mistake.', COLOURS.red],
])('holding %s is graded "%s" in its own colour', (keys, text, colour) => {
  expect(runsOf(open().press(`p${keys}\r`).styled)).toContainEqual(expect.objectContaining({ text, colour }));
});

test('a slight mistake looks like neither', () => {
  const app = open().press('pm', down, down, down, '\r');
  const { holds } = judge({ game: DEFAULT_GAME, deal: app.state.deal });
  const second = holds.find(({ ev }) => ev < holds[0].ev);
  app.press(`${second.cards.map((card) => app.state.deal.hand.indexOf(card) + 1).join('')}\r`);
  expect(runsOf(app.styled)).toContainEqual(
    expect.objectContaining({ text: '≈ A slight mistake.', colour: COLOURS.amber }),
  );
});

test.each(['40x12', '60x20', '100x15', '80x24'])(
  'at %s all 32 holds scroll by, and yours stays in sight',
  (size) => {
    const app = open({ size }).press('p12\r');
    const selected = Array.from({ length: 32 }, () => {
      const { words } = app;
      expect(words).toMatch(/Yours Q♠ A♣ /);
      app.press(down);
      return / > (\w+) /.exec(words)[1];
    });
    expect([new Set(selected).size, selected[0], selected.at(-1)]).toEqual([32, 'Best', '32']);
  },
);

test('the outcomes beside a verdict are those of the selected hold', () => {
  const app = open({ size: '120x40' }).press('p12\r');
  expect(app.words).toMatch(/Hold Q♠ Q♦ ─+ 1\.536540 a coin .* Four of a kind 25 45 0\.3%/);
  expect(app.press(down).words).toMatch(/Hold Q♠ A♣ Q♦ ─+ 1\.416281 a coin .* Four of a kind 25 1 <0\.1%/);
});

test('after a doubled Enter the verdict is still in sight, and all of it is one key away', () => {
  const app = open().press('p12\r\r');
  const waiting = app.state.deal;
  expect(app.words).toContain('Last hand: ✗ A costly mistake. A high pair beats two unsuited high cards.');
  expect(app.press('v').words).toMatch(/Yours Q♠ A♣ .* Best Q♠ Q♦ /);
  expect([app.press('\r').state.deal, app.screenState.isReviewing]).toEqual([waiting, false]);
});

test('a double click on Draw stops at the verdict', () => {
  expect(open().press('p').doubleClick('Draw ]').state.deal.isDrawn).toBe(true);
});

test("the sitting's accuracy and the return kept are on show", () => {
  // 0.4036 and 1.5365, out of twice 1.5365.
  expect(open().press('p12\r\r45\r\r').words).toContain('1 of 2 best · 63.1% of best return');
});

test('a mistake of an earlier visit can be drilled', () => {
  const home = scratchFolder();
  open({ home, seed: '1' }).press('p12\r\r');
  const app = open({ home }).work().menu('only your mistakes');
  expect(app.words).toContain('A hand that you once missed');
  expect(app.state.deal.hand.map((card) => card[0]).sort()).toEqual([...'68AQQ']);
});

describe('the pay table', () => {
  test('steps through games and tables, and the menu picks any', () => {
    const app = open().press('t', right, down, left);
    expect(app.state.game).toEqual(gameOf('bonus', [800, 50, 80, 40, 25, 6, 5, 4, 3, 2, 1]));
    expect(app.press(esc).menu('not so ugly').press('p').words).toContain('Not So Ugly Deuces Wild');
  });

  test('a game with fewer lines keeps the focus on the form', () => {
    const app = open(inGame('double-double-bonus')).press('t', down.repeat(20)).menu('9/6 jacks');
    expect([app.state.game.id, app.screenState.payRow]).toEqual(['jacks', 1]);
  });

  test('an entry that is no pay says so, and puts the old pay back', () => {
    const app = open().press('t', down, down, '90');
    expect(app.state.game.pays[0]).toBe(90);
    expect(app.press('x').words).toContain('"90x" is not a pay');
    expect(app.state.game.pays[0]).toBe(800);
    expect(app.press(backspace, '0', down, up).words).toContain('Royal flush [ 900');
  });

  test('shows the return of edited pays between keys, and is remembered', { timeout: SLOW }, () => {
    const home = scratchFolder();
    const app = open({ home }).press('t', down.repeat(5), '8', down, '5');
    expect(app.words).toContain('Return working');
    expect(app.work().words).toMatch(
      /Return 97\.2984% .* Variance 19\.32 .* Royal flush \[ 800 \] 0\.0025% 40,170 1\.99%/,
    );
    expectToFitEverywhere(app);
    expect(open({ home }).press('p').words).toContain('8/5 Jacks or Better');
  });
});

describe('the strategy chart', { timeout: SLOW }, () => {
  test('shows its progress, and then every rule and note', () => {
    const app = open().press('g');
    expect(app.words).toContain('Working out the chart: 0%');
    const { rules, notes } = finish(deriveChart(DEFAULT_GAME));
    expect(app.work().words).toMatch(
      /rules return 99\.5\d+%, against 99\.5439% for perfect play.* 1 \[.*\] Royal flush/,
    );
    expect(app.press(end).words).toMatch(new RegExp(` ${rules.length} [^[]* Discard everything`));
    expect(app.words).toContain(notes.at(-1));
    expectToFitEverywhere(app);
  });

  test('a verdict says where the exact best departs from it', () => {
    const chart = finish(deriveChart(DEFAULT_GAME));
    const departure = (hand) => departureText(judge(played(hand, '').state.lastPlayed), chart);
    expect(departure('5d 5h Kc Jc 2s')).toBeUndefined();
    // Here 3 to a royal throws away both a spade and a card of the straight, so 4 to a flush is better.
    expect(departure('Jh As Ts Ks 2s')).toMatch(
      /^An exception to the chart: its rule \d+ holds A♠ 10♠ K♠, for 0\.007 less\.$/,
    );

    const app = open({ seed: EXCEPTION_SEED }).press('p\r').work();
    expect(app.words).toContain('An exception to the chart');
    expectToFitEverywhere(app);
  });
});
