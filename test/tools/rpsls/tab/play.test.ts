import { createHash } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runsOf } from '#test/support/contrast.ts';
import { openApp } from '#test/support/driver.ts';
import { expectToFitEverywhere } from '#test/support/fit.ts';
import { journalIn, scratchFolder } from '#test/support/folders.ts';
import { clickOn, KEYS } from '#test/support/keys.ts';
import { lastRoundOf } from '#tools/rpsls/model/match.ts';
import { gestureName } from '#tools/rpsls/model/rules.ts';
import { roundsOf } from '#tools/rpsls/model/score.ts';
import { COLOURS } from '#ui/theme.ts';
import { playFor, withTerms } from './support.ts';

test('keys, arrows with Enter or Space, and buttons all play, in order', () => {
  const app = openApp('rpsls')
    .press(`rk${KEYS.right}${KEYS.down}\r${KEYS.left.repeat(2)} `)
    .click('Lizard ]');
  expect(app.state.rounds.replace(/(.)./g, '$1')).toBe('rkpkl');
});

test('the classic game refuses the other gestures, and moves the selection off them', () => {
  const app = openApp('rpsls').press('kc', 'l');
  expect([app.screenState.selected, app.state.rounds]).toEqual(['rock', '']);
  expect(app.words).toContain('Lizard is not part of the classic game.');
});

test.each([
  ['W', true, false],
  ['L', false, true],
  ['T', true, true],
])('after %s your picture is in colour: %s, and the other: %s', (result, ...expected) => {
  const rows = playFor(openApp('rpsls'), result).styled.split('\n').slice(6, 17);
  const colourful = rows.flatMap((row) => {
    const cells = runsOf(row).flatMap(({ text, colour }) =>
      [...text].map((glyph) => /[▀▄█]/.test(glyph) && colour < 232),
    );
    return [cells.slice(2, 25).some(Boolean) && 'left', cells.slice(25, 48).some(Boolean) && 'right'];
  });
  expect([colourful.includes('left'), colourful.includes('right')]).toEqual(expected);
});

test('a repeat of a round turns the pictures, and is counted', () => {
  const app = openApp('rpsls');
  const pictures = () =>
    app.screen
      .split('\n')
      .slice(6, 17)
      .map((row) => row.slice(0, 50))
      .join('\n');
  for (let round = 0; round < 60 && !app.words.includes('×2'); round++) {
    const before = [pictures(), app.state.rounds.slice(-2)];
    app.press('l');
    const isRepeat = app.state.rounds.slice(-2) === before[1];
    expect([pictures() === before[0], app.words.includes('×2')]).toEqual([false, isRepeat]);
  }
  expect([app.words.includes('×2'), app.isIdle]).toEqual([true, true]);
});

test('hashes show only in the proof, which pairs the nonce with the seal shown before its round', () => {
  const app = openApp('rpsls');
  const [sealed] = /[0-9a-f]{64}/.exec(app.press('v').screen);
  expect(app.press('v', 'r').screen).not.toMatch(/[0-9a-f]{8}/);
  const [, preimage] = /printf (\S+) \| sha256sum/.exec(app.click('Proof').screen);
  expect(createHash('sha256').update(preimage).digest('hex')).toBe(sealed);
  expect(app.words).toMatch(new RegExp(`Round 1 .*${sealed}.*${preimage}.*Next round`));
});

test('the opponent and the length are picked from lists', () => {
  const app = openApp('rpsls').menu('change the opponent');
  expect(app.words).toMatch(/Random.*picks by chance.*Learner.*studies how you play/);
  expect(app.press('learner\r', 'f', 'to 20\r').state).toMatchObject({ opponent: 'learner', firstTo: 20 });
  expect(app.press('f', 'endless\r').state.firstTo).toBeUndefined();
});

test.each([...'onct'])('u brings back the match that %s ended', (key) => {
  const app = playFor(openApp('rpsls'), 'WWL').press(key, 'r');
  expect(app.click('u Undo').words).toContain('Back to the match against Random, at 2–1.');
});

test.each(['80x24', '60x20', '100x15', '40x12'])('at %s the forecast is of the round just played', (size) => {
  const app = openApp('rpsls', { size }).click('Take on the Learner').press('ppppp');
  const { forecast } = app.state.sealed.decision;
  const { words } = app.press('r');
  for (const name of ['Rock', 'Paper', 'Scissors', 'Lizard', 'Spock']) {
    expect(words).toContain(`${name} ${(100 * forecast[name.toLowerCase()]).toFixed(0)}%`);
  }
});

test.each(['80x24', '40x12'])('at %s the forecast marks the gesture that you played', (size) => {
  const app = openApp('rpsls', withTerms({ opponent: 'learner' }, { size }));
  for (const result of 'WL') {
    const runs = runsOf(playFor(app, result).styled).filter(({ colour }) => colour === COLOURS.blue);
    const marked = runs.flatMap(({ text }) => /^>(\w+)$|^(\w+) \d+%$/.exec(text)?.slice(1).join('') ?? []);
    expect(marked).toEqual([gestureName(lastRoundOf(app.state).player)]);
  }
});

describe('a finished match', () => {
  const finished = (options) => playFor(openApp('rpsls', withTerms({ firstTo: 2 }, options)), 'LWW');

  test('outlasts every key that plays, until n', () => {
    const app = finished().press('rpslk\r \r');
    expect(app.words).toContain('You win the match');
    expect(app.words).toContain('Parlor RPSLS: I beat Random 2-1 in 3 rounds, seed 1');
    expect([roundsOf(app.press('n').state.score), app.state.firstTo]).toEqual([0, 2]);
    expect(app.press('u').words).toContain('You win the match');
  });

  test.each(['40x12', '56x18', '100x15', '80x24', '121x41'])(
    'outlasts clicks where the gestures were, at %s',
    (size) => {
      const app = openApp('rpsls', withTerms({ firstTo: 1, opponent: 'learner' }, { size }));
      const clicks = ['r Rock', 'p Paper', 's Scissors', 'l Lizard', 'k Spock'].map((text) =>
        clickOn(app.screen.replace(/^.*(?=\n(.*\n){5})/gm, ''), text),
      );
      expect(playFor(app, 'W').press(...clicks).words).toContain('You win the match');
      expect(roundsOf(app.click('n Rematch').state.score)).toBe(0);
    },
  );

  test('is still on show after a restart', () => {
    const home = scratchFolder();
    finished({ home }).close();
    expect(openApp('rpsls', { home }).words).toMatch(
      /came back from 1 behind.*I beat Random 2-1 in 3 rounds(?!,)/,
    );
  });
});

test('saved rounds are studied between keys, and then nothing is left running', () => {
  const home = scratchFolder();
  openApp('rpsls', { home }).press('l'.repeat(100)).close();
  const app = openApp('rpsls', { home, holdsWork: true }).work();
  expect(app.press('o').state.study.unread).toHaveLength(200);
  expect(app.work().state.study.unread).toBe('');
  expect([app.isIdle, app.press('l').state.reveal.forecast.lizard > 0.5]).toEqual([true, true]);
});

test('a reset of Stats makes the Learner forget, and leaves the match and its seal', () => {
  const app = openApp(
    'rpsls',
    withTerms({ opponent: 'learner' }, { home: scratchFolder(), size: '60x20' }),
  ).press('l'.repeat(40));
  const { nonce } = app.state.sealed;
  app.press(KEYS.shiftTab, 'r', 'y', '\t');
  expect([app.state.pastRounds.five, roundsOf(app.state.score), app.state.sealed.nonce]).toEqual([
    '',
    40,
    nonce,
  ]);
  expect(app.press('l').state.reveal.forecast.lizard).toBeLessThan(0.3);
  expect(app.words).toContain('has not kept its reasons');
});

test('a score in the hundreds of millions fits, and can be read', () => {
  const home = scratchFolder();
  const record = {
    v: 1,
    tool: 'rpsls',
    variant: 'five',
    opponent: 'learner',
    score: [123_456_789, 123_400_000, 99_999_999],
  };
  const rest = { recent: 'slslsl', forecasts: [123_456_789, 23_456_789], sealed: ['rock', 'f'.repeat(32)] };
  appendFileSync(journalIn(home), `${JSON.stringify({ ...record, ...rest })}\n`);
  const app = openApp('rpsls', { home }).press('r');
  expect(app.words).toContain('123,456,789');
  expectToFitEverywhere(app, ['40x12', '56x18', '76x12', '76x22', '116x34']);
});
