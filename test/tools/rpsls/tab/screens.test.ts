import { describe, expect, test } from 'vitest';
import { runsOf, withStyleNames } from '#test/support/contrast.ts';
import { openApp } from '#test/support/driver.ts';
import { expectToFit, expectToFitEverywhere, SIZES } from '#test/support/fit.ts';
import { lastRoundOf } from '#tools/rpsls/model/match.ts';
import { GESTURES, gestureName } from '#tools/rpsls/model/rules.ts';
import { drawPick } from '#tools/rpsls/tab/draw-pick.ts';
import { SIDES } from '#tools/rpsls/tab/pictures.ts';
import { COLOURS } from '#ui/theme.ts';
import { playFor, withTerms } from './support.ts';

/** The smallest terminal with each layout of the tab. */
const LAYOUTS = ['40x12', '56x18', '76x12', '76x22', '81x50', '116x34'];

/** A screen without the tab bar and the key bar, which are the shell's. */
const bodyOf = (screen) => screen.split('\n').slice(1, -1).join('\n');

describe.each(['80x24', '40x12'])('at %s', (size) => {
  test.each([
    ['a new match', {}, ''],
    ['a win', {}, 'LTW'],
    ['a result', { firstTo: 3 }, 'LWTWW'],
  ])('%s', (_, terms, results) => {
    const app = openApp('rpsls', withTerms(terms, { size, hasShading: false }));
    expect(bodyOf(playFor(app, results).screen)).toMatchSnapshot();
  });
});

test.each([
  ['the Learner', 'trrrrr'],
  ['the mystery opponent', 'mrpslk'],
])('a match against %s', (_, keys) => {
  const app = openApp('rpsls', { hasShading: false }).press(keys);
  expect(bodyOf(app.screen)).toMatchSnapshot();
});

test.each([
  ['a new match', {}, '', ['–', 0, 0, 0, 0], LAYOUTS],
  ['play against Random', {}, 'LLTW', ['You', 1, 2, 1, 4], SIZES],
  ['play against the Learner', { opponent: 'learner' }, 'WT', ['Tie', 1, 0, 1, 2], LAYOUTS],
  ['play against Mystery', { opponent: 'mystery' }, 'TL', ['Computer', 0, 1, 1, 2], LAYOUTS],
  ['a result', { opponent: 'mystery', firstTo: 2 }, 'LTWW', ['You', 2, 1, 1, 4], LAYOUTS],
])(
  'the score panel labels both picks, the winner, rounds played, both scores and ties, beside an Exit button, at every size: %s',
  (_, terms, results, [winner, you, computer, ties, rounds], sizes) => {
    const app = playFor(openApp('rpsls', withTerms(terms, { size: '40x12' })), results);
    const round = lastRoundOf(app.state);
    const picks = round ? [gestureName(round.player), gestureName(round.computer)] : ['–', 'sealed'];
    for (const size of sizes) {
      expectToFit(app.resize(size));
      expect(app.screen, size).toMatch(/^.*Exit ?\] *\n(╭─)? Score ─/);
      for (const label of [
        `(You|Your pick): ${picks[0]}`,
        `(Computer|Computer's pick): ${picks[1]}`,
        `Winner: ${winner}`,
        `You ${you} Computer ${computer}`,
        `Ties ${ties} Rounds ${rounds}`,
      ]) {
        expect(app.words, size).toMatch(new RegExp(` ${label}[ ▼]`));
      }
    }
  },
);

test('a win, with its styles', () => {
  expect(withStyleNames(bodyOf(playFor(openApp('rpsls', { size: '40x12' }), 'W').styled))).toMatchSnapshot();
});

test.each([
  ['W', 'You', 'green'],
  ['L', 'Computer', 'red'],
  ['T', 'Tie', 'amber'],
])('%s says "%s" in %s', (result, words, colour) => {
  const runs = runsOf(playFor(openApp('rpsls'), result).styled);
  const colours = [words, result].map((text) => runs.find((run) => run.text === text).colour);
  expect(colours).toEqual([COLOURS[colour], COLOURS[colour]]);
});

describe.each(GESTURES)('the picture of %s', (gesture) => {
  const draw = (side, pose = {}, hasShading = true) =>
    drawPick(
      { gesture, isBeaten: false, isMirrored: false, ...pose },
      { width: side, height: side / 2, hasShading },
    );
  const coloursIn = (rows) =>
    new Set(
      runsOf(rows.join('\n')).flatMap(({ colour, background }) => [colour ?? [], background ?? []].flat()),
    );
  const widthOf = (rows) =>
    runsOf(rows.at(-1))
      .map(({ text }) => text)
      .join('').length;

  test('is shaded at every size, and has one ink without shading', () => {
    for (const side of SIDES) {
      expect([draw(side).length, widthOf(draw(side))]).toEqual([side / 2, side]);
      expect(coloursIn(draw(side)).size).toBeGreaterThan(1);
      expect(coloursIn(draw(side, {}, false)).size).toBe(1);
    }
    expect(draw(6)).toEqual([]);
  });

  test('is grey and smaller when beaten', () => {
    const beaten = draw(22, { isBeaten: true });
    expect([widthOf(beaten), Math.min(...coloursIn(beaten)) >= 240]).toEqual([16, true]);
    expect(Math.min(...coloursIn(draw(22)))).toBeLessThan(232);
  });
});

test.each([
  ['a new classic match against the Learner', { firstTo: 1_000_000 }, 'rco'],
  ['a long match with a read', { opponent: 'learner' }, 'rkplsk'.repeat(6)],
  ['a long result against Mystery', { opponent: 'mystery', firstTo: 20 }, 'rpslk'.repeat(14)],
  ['a result with a read', {}, `t${'s'.repeat(30)}`],
])('%s fits', (_, terms, keys) =>
  expectToFitEverywhere(openApp('rpsls', withTerms(terms, { size: '40x12' })).press(keys), LAYOUTS),
);

test.each([
  ['the proof', 'rpv'],
  ['the sign test', 'rpkllsw'],
  ['the reasons', 'trrre'],
  ['the clues', 'mrpe'],
])('%s fits', (_, keys) =>
  expectToFitEverywhere(openApp('rpsls', { size: '40x12' }).press(keys), ['40x12', '76x22']),
);

test.each(['random', 'learner', 'mystery'])(
  'against %s, the rules stay in view wherever there is room',
  (opponent) => {
    const app = openApp('rpsls', withTerms({ opponent })).press('rps');
    for (const size of ['60x20', '76x22', '116x34']) {
      expect(app.resize(size).words, size).toMatch(
        /Rock beats Scissors, Lizard .*Spock beats Rock, Scissors .*k Spock/,
      );
    }
  },
);
