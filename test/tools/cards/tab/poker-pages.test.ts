import { describe, expect, test } from 'vitest';
import { openApp } from '#test/support/driver.ts';
import { expectToFitEverywhere } from '#test/support/fit.ts';
import { scratchFolder } from '#test/support/folders.ts';
import { ctrl, KEYS } from '#test/support/keys.ts';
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
    expect([app.screenState.payRow, app.press(down.repeat(12)).screenState.payRow]).toEqual([0, 11]);
    expect(app.click('Royal flush').screenState.payRow).toBe(3);
  });

  test('an entry that is no pay is gone when the page is opened again', () => {
    expect(open().press('t', down.repeat(3), 'x', esc, 't').words).toContain('Royal flush [ 4000');
  });

  test('an entry that is no pay says so, and puts the old pay back', () => {
    const app = open().press('t', down.repeat(3), '90');
    expect(app.state.game.pays[0]).toBe(18);
    expect(app.press('x').words).toContain('"90x" is not a pay');
    expect(app.state.game.pays[0]).toBe(800);
    expect(app.press(backspace, '0', down, up).words).toContain('Royal flush [ 900');
  });

  test('shows the return of edited pays between keys, and is remembered', () => {
    const home = scratchFolder();
    const app = open({ home }).press('t', down.repeat(6), '40', down, '25');
    expect(app.words).toContain('Working it out');
    expect(app.work().words).toMatch(
      /Return 97\.2984% .* Variance 19\.32 .* Royal flush \[ 4000 \] .*40,170 1\.99% .* royal of 1,734 a coin, or 8,670 for five/,
    );
    expect(open({ home }).press('p').words).toContain('8/5 Jacks or Better');
  });

  test("takes a machine's last column with its meter, and says that it is for five coins", () => {
    const app = open().press('t', down.repeat(3), '4683', down.repeat(3), '40', down, '25').work();
    expect(app.words).toMatch(/Return 97\.6427% .* Pays for five coins: .* Royal flush \[ 4683 \]/);
    expect(app.press(up, '8').words).toContain(
      'A pay for five coins must divide by 5. For 8 a coin, type 40.',
    );
  });

  test('fewer coins are one choice, which lasts through a change of table and gives the meter back', () => {
    const app = open().press('t', down, down, right).work();
    expect(app.words).toMatch(/Return 98\.3735% .* 1 to 4 .* Pays for one coin: .* Royal flush \[ 250 \]/);
    expect(app.press(up, right).state.game.pays).toEqual([250, 50, 25, 9, 5, 4, 3, 2, 1]);
    expect(app.press(down.repeat(5), '8').state.game.pays[3]).toBe(8);
    const metered = open().press('t', down.repeat(3), '4683', up, right, right);
    expect(metered.state.game).toEqual(gameOf('jacks', [936.6, 50, 25, 9, 6, 4, 3, 2, 1]));
  });

  test.each(['40x12', '80x24'])('at %s, a return of over 110%% is questioned before it is given', (size) => {
    const app = open({ size }).press('t', down.repeat(3), '40000').work();
    expect(app.words).toMatch(/Are these pays right.* Return 123\.0732%/);
    expectToFitEverywhere(app, SIZES);
    expect(app.resize(size).press(BANKROLL).work().press(KEYS.pageUp).words).toContain(
      'Are these pays right',
    );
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
    expect(app.press(esc).words).toContain('Royal flush [ 4000');
  });

  test('follows a change of table', () => {
    const app = open().press('b').work();
    expect(app.words).toMatch(/ending ahead 36\.6% .* Expected loss 3\.42/);
    expect(app.menu('9/6 double double').work().words).toMatch(
      /going broke 6\.6% .* ahead 34\.6% .* Expected loss 7\.58/,
    );
  });

  test('finds how much to bring, with progress, for the risk that is typed', () => {
    const app = open().press('b', up, right, down.repeat(3), '2000');
    expect(app.work(20, 200).words).toMatch(/Working it out: \d+%/);
    expect(app.work().words).toMatch(/Bring 252\.50 .* going broke 5\.0%/);
    expectToFitEverywhere(app, SIZES);
    expect(app.resize('80x24').press(up, up, '50').work().words).toMatch(/going broke (49\.\d|50\.0)%/);
  });

  test('gives practice its bet, which is remembered until it is emptied', () => {
    const home = scratchFolder();
    const app = open({ home, seed: '1' }).press('p12\r', 'b', esc);
    expect(app.words).toContain('costs 1.13 a coin.');
    expect(app.press('b', down, '5', esc).words).toContain('costs 1.13 a coin, or 5.66 on a bet of 5.00.');
    const later = open({ home });
    expect(later.words).toContain('5.66 on a bet of 5.00');
    expect(later.press('b').words).toContain('Bet a hand [ 5.00');
    expect(later.press(down, ctrl('u'), esc).words).toContain('costs 1.13 a coin.');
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
    const app = open().press(BANKROLL, up, up);
    expect([app.screenState.stakeRow, app.press(down.repeat(4)).screenState.stakeRow]).toEqual([0, 3]);
  });

  test('closes to the cards if it was opened from them', () => {
    expect(open().press(BANKROLL, esc).screenState.page).toBeUndefined();
  });
});

test('the chart is a button of practice, and shows the command that prints this table', () => {
  const app = open().menu('8/5 bonus deluxe').press('p').click('Strategy');
  const command = 'parlor strategy --game bonus-deluxe --pays 8/5 > chart.txt';
  expect(app.words).toContain(`To print it, run: ${command}`);
  expect(app.press('p').printed.join()).toContain(command);
});

test('the coach ranks a typed joker, and closes when the game has none', () => {
  const app = open(inGame('joker')).press('h', 'Jk Kh 7c 4d 2s\r');
  expect(app.words).toMatch(/Best Jk K♥ High pair with the joker 1\.7105/);
  expect(app.menu('9/6 jacks').screenState.coached).toBeUndefined();
});

test("in Joker Poker, the coach says that the dealer's deck has no joker", () => {
  const app = open(inGame('joker')).press('dddddc');
  expect(app.words).toContain("The dealer's deck has no joker");
  expectToFitEverywhere(app, SIZES);
});
