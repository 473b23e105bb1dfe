import { createHash } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runsOf } from '#test/support/contrast.ts';
import { openApp } from '#test/support/driver.ts';
import { expectToFitEverywhere } from '#test/support/fit.ts';
import { journalIn, scratchFolder } from '#test/support/folders.ts';
import { clickOn, KEYS } from '#test/support/keys.ts';
import { readOf } from '#tools/rpsls/model/read.ts';
import { GESTURE_KEYS, GESTURES, gestureName } from '#tools/rpsls/model/rules.ts';
import { roundsOf } from '#tools/rpsls/model/score.ts';
import { COLOURS } from '#ui/theme.ts';
import { playFor, withTerms } from './support.ts';

test('keys, arrows with Enter or Space, and buttons all play, in order', () => {
  const app = openApp('rpsls')
    .press(`rk${KEYS.right}${KEYS.down}\r${KEYS.left.repeat(2)} `)
    .click('Lizard ]');
  expect(app.state.rounds.replace(/(.)./g, '$1')).toBe('rkpkl');
});

test.each([
  [4, 'r'],
  [38, 's'],
  [73, 'k'],
])('a click in column %i of the opening pictures plays %s', (column, key) => {
  const app = openApp('rpsls');
  const mark = `${'\n'.repeat(5)}${' '.repeat(column)}*`;
  expect(app.press(clickOn(mark, '*')).state.rounds[0]).toBe(key);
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
  const rows = playFor(openApp('rpsls'), result).styled.split('\n').slice(2, 9);
  const colourful = rows.flatMap((row) => {
    const cells = runsOf(row).flatMap(({ text, colour }) =>
      [...text].map((glyph) => /[▀▄█]/.test(glyph) && colour < 232),
    );
    return [cells.slice(2, 27).some(Boolean) && 'left', cells.slice(53, 78).some(Boolean) && 'right'];
  });
  expect([colourful.includes('left'), colourful.includes('right')]).toEqual(expected);
});

test('hashes show only in the proof, which pairs the nonce with the seal shown before its round', () => {
  const app = openApp('rpsls');
  const [sealed] = /[0-9a-f]{64}/.exec(app.press('v').screen);
  expect(app.press('v', 'r').screen).not.toMatch(/[0-9a-f]{8}/);
  const [, preimage] = /'sha256','(\S+)'/.exec(app.menu('proof').screen);
  expect(createHash('sha256').update(preimage).digest('hex')).toBe(sealed);
  expect(app.words).toMatch(new RegExp(`last pick was sealed as ${sealed}.*${preimage}.*next pick`));
});

test('the proof offers its command for copying, once there is a pick to check', () => {
  const app = openApp('rpsls');
  const [sealed] = /[0-9a-f]{64}/.exec(app.press('v').screen);
  expect([app.words.includes('Copy'), app.press('c').printed]).toEqual([false, []]);
  const { gesture, nonce } = app.state.sealed;
  const [printed] = app.press('v', 'r', 'v').click('Copy the command').printed;
  expect(printed.split('\n')).toEqual(
    expect.arrayContaining([sealed, `node -p "crypto.hash('sha256','${gesture}:${nonce}')"`]),
  );
});

test('w sets the lead against chance, with a chart once there are rounds enough', () => {
  const app = playFor(openApp('rpsls', { size: '60x20' }), 'WWW');
  expect(app.press('w').words).toMatch(/this match 3–0 looks like luck.* 25\.0% of the time/);
  expect(app.press('w', 'r'.repeat(40), 'w').words).toContain('95% of chance leads');
});

test('the opponent and the length are picked from lists', () => {
  const app = openApp('rpsls').menu('change the opponent');
  expect(app.words).toMatch(/Random.*picks by chance.*Learner.*studies how you play/);
  expect(app.press('learner\r', 'f', 'to 20\r').state).toMatchObject({ opponent: 'learner', firstTo: 20 });
  expect(app.press('f', 'endless\r').state.firstTo).toBeUndefined();
});

test('an unusual length takes its place in the list', () => {
  const { words } = openApp('rpsls', withTerms({ firstTo: 7 })).press('f');
  expect(words).toMatch(/Endless.*to 3 .*to 5 .*to 7 .*to 10 .*to 20 .*to 50 .*to 100 /);
});

test('a challenge sets the length against the same opponent too', () => {
  const app = openApp('rpsls', withTerms({ opponent: 'learner', firstTo: 3 }));
  expect(app.press('t').state.firstTo).toBe(10);
});

test('the selection comes back on the gesture last played', () => {
  const home = scratchFolder();
  openApp('rpsls', { home }).press('pl').close();
  expect(openApp('rpsls', { home }).screenState.selected).toBe('lizard');
});

test.each([...'ncm'])('u brings back the match that %s ended', (key) => {
  const app = playFor(openApp('rpsls', { size: '60x20' }), 'WWL').press(key, 'r');
  expect(app.click('u Undo').words).toContain('Back to the match against Random. You 2, Computer 1, Ties 0.');
});

test('Redo returns to the match that Undo left', () => {
  const app = openApp('rpsls').press('rrrnppppu');
  expect(roundsOf(app.state.score)).toBe(3);
  expect(roundsOf(app.menu('redo').state.score)).toBe(4);
  expect(roundsOf(app.press('u').click('y Redo').state.score)).toBe(4);
});

describe('against the Learner', () => {
  test.each([
    ['80x24', gestureName],
    ['40x12', (gesture) => GESTURE_KEYS[gesture]],
  ])('at %s the forecast is of the round just played, and marks your pick', (size, labelOf) => {
    const app = openApp('rpsls', { size }).click('Play the Learner').press('ppppp');
    const { forecast } = app.state.sealed.decision;
    const { words, styled } = app.press('r');
    for (const gesture of GESTURES) {
      expect(words).toContain(`${labelOf(gesture)} ${(100 * forecast[gesture]).toFixed(0)}%`);
    }
    const marked = runsOf(styled).filter(
      ({ colour, text }) => colour === COLOURS.blue && /^>\w+$|%$/.test(text),
    );
    expect(marked.map(({ text }) => /\w+/.exec(text)[0])).toEqual([labelOf('rock')]);
  });

  test.each(['40x12', '60x20', '76x22'])('at %s, a forecast that goes against the read says why', (size) => {
    // It still expects the Lizards of the match before, and has no read in this one.
    const app = openApp('rpsls', withTerms({ opponent: 'learner' }, { size })).press(
      'l'.repeat(12),
      'n',
      'l',
    );
    expect(app.words).toMatch(/No read on you at the moment\..*It forecasts even without a read/);
    expect(app.press('lllll').words).toMatch(
      /You favour Lizard: 6 of 6\..*(Forecast r|forecast of your last pick)/,
    );
  });

  test('the meter fills as it goes from no read through a hunch to a read', () => {
    const app = openApp('rpsls').press('t');
    const lines = ['r', 'rrr', 'r'].map((keys) => /Read \[.*/.exec(app.press(keys).screen)[0].trim());
    expect(lines).toEqual([
      'Read [··········] No read on you at the moment.',
      'Read [██████····] A hunch: you favour Rock.',
      'Read [██████████] You favour Rock: 5 of 5.',
    ]);
  });

  test('the reasons give what a reply would win and then lose, and odds that are rounded down', () => {
    const app = openApp('rpsls').press('t');
    for (const keys of ['rr', 'r', 'r']) {
      const { words, state } = app.press(keys, 'e');
      const { rock, spock, scissors, lizard } = state.reveal.forecast;
      const wins = Math.round(100 * (rock + spock));
      const losses = Math.round(100 * (scissors + lizard));
      const { odds } = readOf(state.purses, 'five');
      const shown = Number(/now ([\d.]+) to 1/.exec(words)[1]);
      expect(words).toContain(`Paper ${wins}% ${losses}%`);
      expect([shown <= odds, odds - shown < 0.1]).toEqual([true, true]);
      app.press('e');
    }
  });

  test('the reasons for its reply are behind a key, which closes them too', () => {
    const app = openApp('rpsls').press('trrrrrrrrr');
    expect(app.words).not.toContain('reply');
    expect(app.press('e').words).toMatch(/(Paper|Spock) was .* reply: it beats .*Would win.*now 1,000 to 1/);
    expect(app.press('e').words).not.toContain('reply');
  });
});

describe('against the mystery opponent', () => {
  test('every habit is on the screen, with a mark for each pick that fitted it', () => {
    const { state, words } = openApp('rpsls').click('Play Mystery').press('rpsl');
    expect([state.firstTo, state.rounds]).toEqual([10, 'rrprsrlr']);
    for (const row of [
      'favours Rock ●●●● 4',
      'goes in order: r p s l k ··· 0',
      'copies your previous pick ●·· 1',
      'loses to your previous pick ·●· 1',
      'beats your previous pick ··● 1',
      'beats its own previous pick ··· 0',
    ]) {
      expect(words).toContain(row);
    }
  });

  test('the classic game has its own order, and a tall terminal has both picks over the marks', () => {
    const { screen, words } = openApp('rpsls', { size: '100x40' }).press('cmrpsr');
    const columnOf = (label, cell) => new RegExp(`^.*${label} +${cell}`, 'm').exec(screen)[0].length;
    expect(words).toMatch(/Your pick r p s r .*goes backwards: s p r/);
    expect(columnOf('repeats its previous pick', '[●·]')).toBe(columnOf('Your pick', 'r p'));
  });

  test('a long match shows the marks of its latest rounds, and counts them all', () => {
    const { state, words } = openApp('rpsls', withTerms({ opponent: 'mystery' })).press('l'.repeat(30));
    const picks = [...state.rounds.replace(/.(.)/g, '$1')];
    const marks = picks.map((pick) => (pick === 'r' ? '●' : '·')).join('');
    expect(words).toContain(`Rock …${marks.slice(-9)} ${picks.filter((pick) => pick === 'r').length} `);
  });

  test('a small terminal has the three habits that fit best, and the rest behind a key', () => {
    const app = openApp('rpsls', { size: '40x12' }).press('mrpsl');
    expect(app.words).toContain('favours Rock ●●●● 4 repeats its previous pick ●●● 3 ');
    expect(app.words).not.toContain('goes in order');
    expect(app.press('e').words).toContain('goes in order');
  });

  test('the clues say how to reveal the habit only in a match with no end', () => {
    const cluesWith = (firstTo) =>
      openApp('rpsls', withTerms({ opponent: 'mystery', firstTo })).press('e').words;
    expect(
      ['endless', 5].map((firstTo) => cluesWith(firstTo).includes('a new match reveals the habit.')),
    ).toEqual([true, false]);
  });

  test('the result reveals the habit', () => {
    expect(openApp('rpsls').press(`m${'p'.repeat(10)}`).words).toMatch(
      /You win the match .* Its habit: it favours Rock\. To beat it, play Paper or Spock\. It followed the habit in 9 rounds, and you won 9 of those\..* favours Rock [●· ]+9 /,
    );
  });
});

describe('a finished match', () => {
  const finished = (options) => playFor(openApp('rpsls', withTerms({ firstTo: 2 }, options)), 'LWW');

  test('outlasts every key that plays, until n', () => {
    const app = finished().press('rpslk\r \r');
    expect(app.words).toContain('You win the match');
    expect([roundsOf(app.press('n').state.score), app.state.firstTo]).toEqual([0, 2]);
    expect(app.press('u').words).toContain('You win the match');
  });

  test('has the test for luck, and its chart where that fits, only if it was long', () => {
    const long = playFor(
      openApp('rpsls', withTerms({ firstTo: 11 }, { size: '40x12' })),
      `${'WL'.repeat(9)}WW`,
    );
    expect(long.resize('80x24').words).toContain('of the time');
    expect(long.resize('120x40').words).toContain('95% of chance leads');
    expect(finished({ size: '40x12' }).resize('120x40').words).not.toMatch(/of the time|chance leads/);
  });

  test.each(['56x18', '80x24', '121x41'])('outlasts clicks where the gestures were, at %s', (size) => {
    const app = openApp('rpsls', withTerms({ firstTo: 1, opponent: 'learner' }, { size }));
    const clicks = ['r Rock', 'p Paper', 's Scissors', 'l Lizard', 'k Spock'].map((text) =>
      clickOn(app.screen.replace(/^.*(?=\n(.*\n){5})/gm, ''), text),
    );
    expect(playFor(app, 'W').press(...clicks).words).toContain('You win the match');
    expect(roundsOf(app.click(/n rematch/i.exec(app.screen)[0]).state.score)).toBe(0);
  });

  test('is still on show after a restart', () => {
    const home = scratchFolder();
    finished({ home }).close();
    expect(openApp('rpsls', { home }).words).toMatch(/You win the match .* chance alone decides/);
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
  expect(app.press('e').words).toContain('has not kept its reasons');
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
  const rest = { recent: 'slslsl', sealed: ['rock', 'f'.repeat(32)] };
  appendFileSync(journalIn(home), `${JSON.stringify({ ...record, ...rest })}\n`);
  const app = openApp('rpsls', { home }).press('r');
  expect(app.words).toContain('123,456,789');
  expectToFitEverywhere(app, ['40x12', '76x22', '116x34']);
});
