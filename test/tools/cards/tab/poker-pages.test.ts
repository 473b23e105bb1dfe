import { describe, expect, test } from 'vitest';
import { openApp } from '#test/support/driver.ts';
import { expectToFitEverywhere } from '#test/support/fit.ts';
import { scratchFolder } from '#test/support/folders.ts';
import { KEYS } from '#test/support/keys.ts';
import { gameOf } from '#tools/cards/model/poker/games.ts';

const { down, up, right, left, escape: esc, backspace } = KEYS;
const BANKROLL = '\x0f';
// The sizes at which these pages change their layout.
const SIZES = ['40x12', '56x18', '76x12', '76x22', '76x34', '156x44'];

const open = (options = {}) => openApp('cards', { holdsWork: true, ...options });
const inGame = (id) => ({ setup: { cards: [{ type: 'game', game: gameOf(id) }] } });

describe('the pay table', () => {
  test('steps through games and tables, and the menu picks any', () => {
    const app = open().press('t', right, down, left);
    expect(app.state.game).toEqual(gameOf('bonus', [800, 50, 80, 40, 25, 6, 5, 4, 3, 2, 1]));
    expect(app.press(esc).menu('not so ugly').press('p').words).toContain('Not So Ugly Deuces Wild');
  });

  test('Left undoes Right on the game, and the focus stays there', () => {
    const app = open().press('t', right, left);
    expect([app.state.game.id, app.screenState.payRow]).toEqual(['jacks', 0]);
  });

  test('a game with fewer lines keeps the focus on the form', () => {
    const app = open(inGame('double-double-bonus')).press('t', down.repeat(20)).menu('9/6 jacks');
    expect([app.state.game.id, app.screenState.payRow]).toEqual(['jacks', 1]);
  });

  test('the focus stops at the first row and the last pay, and goes to a clicked row', () => {
    const app = open().press('t', up);
    expect([app.screenState.payRow, app.press(down.repeat(11)).screenState.payRow]).toEqual([0, 10]);
    expect(app.click('Royal flush').screenState.payRow).toBe(2);
  });

  test('an entry that is no pay is gone when the page is opened again', () => {
    expect(open().press('t', down, down, 'x', esc, 't').words).toContain('Royal flush [ 800');
  });

  test('an entry that is no pay says so, and puts the old pay back', () => {
    const app = open().press('t', down, down, '90');
    expect(app.state.game.pays[0]).toBe(90);
    expect(app.press('x').words).toContain('"90x" is not a pay');
    expect(app.state.game.pays[0]).toBe(800);
    expect(app.press(backspace, '0', down, up).words).toContain('Royal flush [ 900');
  });

  test('shows the return of edited pays between keys, and is remembered', () => {
    const home = scratchFolder();
    const app = open({ home }).press('t', down.repeat(5), '8', down, '5');
    expect(app.words).toContain('Working it out');
    expect(app.work().words).toMatch(
      /Return 97\.2984% .* Variance 19\.32 .* Royal flush \[ 800 \] .*40,170 1\.99% .* royal of 1,734 a coin, or 8,670 for five/,
    );
    expect(open({ home }).press('p').words).toContain('8/5 Jacks or Better');
  });

  test('fits with the longest lines', () => {
    const app = open(inGame('deuces-bonus')).press('t').work();
    expect(app.screen).toMatchSnapshot();
    expectToFitEverywhere(app, SIZES);
  });
});

test('a table that is picked at the dealer is named', () => {
  expect(open().menu('not so ugly').words).toContain('Not So Ugly Deuces Wild');
});

describe('the bankroll', () => {
  test('is behind the pay table, and answers between keys', () => {
    const app = open().press('t', BANKROLL, '25', down, down, '100');
    expect(app.words).toContain('Working it out');
    expect(app.work().words).toMatch(/going broke 28\.4% .* ending ahead 37\.7% .* Expected loss 0\.52/);
    expect(app.screen).toMatchSnapshot();
    expectToFitEverywhere(app, SIZES);
    expect(app.press(esc).words).toContain('Royal flush [ 800');
  });

  test('marks the figure that it refuses, and keeps no stale answer', () => {
    const { words } = open().press(BANKROLL).work().press('1');
    expect(words).toMatch(/A bet of 1\.25 is more than the .*\[ 1\.25 \] !/);
    expect(words).not.toContain('going broke');
  });

  test('prices your own mistakes in practice', () => {
    // One hold gives up 1.5365 - 0.4036 of a bet, and the other nothing.
    const app = open().press('p12\r\r45\r', BANKROLL).work();
    expect(app.words).toMatch(/Going by 2 fair deals .* cost 424\.8\d in 600 hands, if your money lasted\./);
  });

  test('the focus stops at the first row and the last', () => {
    const app = open().press(BANKROLL, up);
    expect([app.screenState.stakeRow, app.press(down.repeat(4)).screenState.stakeRow]).toEqual([0, 2]);
  });

  test('closes to the cards if it was opened from them', () => {
    expect(open().press(BANKROLL, esc).screenState.page).toBeUndefined();
  });
});
