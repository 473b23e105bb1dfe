// The tab under terms other than the first ones, and with several features at once.
import { describe, expect, test } from 'vitest';
import { openApp } from '#test/support/driver.ts';
import { scratchFolder } from '#test/support/folders.ts';
import { clickOn, KEYS } from '#test/support/keys.ts';
import { playFor, withTerms } from './support.ts';

const classic = (terms, options) => openApp('rpsls', withTerms({ variant: 'classic', ...terms }, options));

describe('in the classic game', () => {
  test.each(['60x20', '80x24', '120x40'])('at %s, nothing names Lizard or Spock', (size) => {
    for (const opponent of ['random', 'learner', 'mystery']) {
      const app = classic({ opponent }, { size });
      const pages = [app.words, app.press('rps').words, app.press('e').words];
      expect(pages.join(), opponent).not.toMatch(/Lizard|Spock| [lk] \d/);
    }
    expect(classic({}, { size }).press('?').words).toMatch(/Rock beats Scissors (?!,)/);
  });

  test('the arrows go round three gestures, and the last picture is Scissors', () => {
    expect(classic().press(KEYS.left, '\r').state.rounds[0]).toBe('s');
    const mark = `${'\n'.repeat(5)}${' '.repeat(70)}*`;
    expect(classic().press(clickOn(mark, '*')).state.rounds[0]).toBe('s');
  });

  test('a read takes longer, since one pick in three fits by chance', () => {
    const app = classic({ opponent: 'learner' });
    expect(app.press('rrrrr').words).toContain('A hunch: you favour Rock.');
    expect(app.press('rr').words).toContain('You favour Rock: 7 of 7.');
  });

  test("a result gives the Learner's read, or Mystery's habit with advice for three gestures", () => {
    expect(classic({ opponent: 'learner', firstTo: 8 }).press('s'.repeat(20)).words).toMatch(
      /The Learner wins the match .*It read you\. You favour Scissors: (\d+) of \1\. You lost 8 /,
    );
    expect(playFor(classic({ opponent: 'mystery', firstTo: 3 }, { seed: '4' }), 'WWW').words).toContain(
      'Its habit: it favours Scissors. To beat it, play Rock. ',
    );
  });

  test('leaving an endless match for five gestures reveals the habit with advice for three', () => {
    expect(classic({ opponent: 'mystery' }, { seed: '4' }).press('rc').words).toContain(
      'To beat it, play Rock. ',
    );
  });

  test('the Learner does not carry over what it saw with five gestures', () => {
    const app = openApp('rpsls').press('t', 'r'.repeat(9));
    expect(app.press('c', 'r').state.reveal.forecast.rock).toBeCloseTo(1 / 3);
    expect(app.press('c', 'r').state.reveal.forecast.rock).toBeGreaterThan(0.6);
  });
});

test.each([
  ['random', 'is rare luck'],
  ['mystery', 'is more than luck'],
])('a large lead over %s %s, in the dialog, in its chart and in the result', (opponent, verdict) => {
  const app = playFor(openApp('rpsls', withTerms({ opponent, firstTo: 21 })), 'W'.repeat(8));
  expect(app.press('w').words).toContain(`8–0 ${verdict}`);
  expect(playFor(app.press('w'), 'W'.repeat(12)).press('w').words).toContain(`20–0 ${verdict}`);
  expect(playFor(app.press('w'), 'W').words).toContain(`21–0 ${verdict}`);
});

test('changing the opponent, the game or the length keeps the other two', () => {
  const app = classic({ opponent: 'learner', firstTo: 3 });
  expect(app.press('o').words).toContain('Classic · Mystery · first to 3');
  expect(app.press('f', 'to 5\r').words).toContain('Classic · Mystery · first to 5');
  expect(app.press('t').words).toContain('Classic · Learner · first to 10');
  expect(app.press('c').state).toMatchObject({ variant: 'five', opponent: 'learner', firstTo: 10 });
});

test('a classic read comes back with Undo from another game and opponent, and after a restart', () => {
  const home = scratchFolder();
  const app = classic({ opponent: 'learner' }, { home }).press('p'.repeat(8), 'c', 'm', 'k', 'u');
  expect(app.words).toContain('You favour Paper: 8 of 8.');
  // A record holds only the last 20 rounds, so the rest have to be recalled.
  const { purses } = app.press('p'.repeat(17)).state;
  app.close();
  const resumed = openApp('rpsls', { home }).work();
  expect(resumed.words).toMatch(/Classic · Learner.*You favour Paper: 25 of 25\./);
  expect(resumed.state.purses).toEqual(purses);
});

test("Mystery's clues outlast a restart, beyond the rounds that a record holds", () => {
  const home = scratchFolder();
  const app = classic({ opponent: 'mystery' }, { home }).press('rps'.repeat(10));
  const board = (words) => /Possible habits.*loses to your previous pick \S+ \d+/.exec(words)[0];
  const before = board(app.words);
  app.close();
  expect(board(openApp('rpsls', { home }).work().words)).toBe(before);
});

test('the proof is of the last round of a finished match against the Learner', () => {
  const app = playFor(classic({ opponent: 'learner', firstTo: 2 }), 'L');
  const { gesture, nonce } = app.state.sealed;
  expect(playFor(app, 'L').press('v', 'c').printed.join()).toContain(`'${gesture}:${nonce}'`);
});
