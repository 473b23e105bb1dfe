import { describe, expect, test } from 'vitest';
import { runsOf, withStyleNames } from '#test/support/contrast.ts';
import { openApp } from '#test/support/driver.ts';
import { expectToFitEverywhere } from '#test/support/fit.ts';
import { GESTURES } from '#tools/rpsls/model/rules.ts';
import { drawPick } from '#tools/rpsls/tab/draw-pick.ts';
import { SIDES } from '#tools/rpsls/tab/pictures.ts';
import { COLOURS } from '#ui/theme.ts';
import { playFor, withTerms } from './support.ts';

/** A screen without the tab bar and the key bar, which are the shell's. */
const bodyOf = (screen) => screen.split('\n').slice(1, -1).join('\n');

describe.each(['80x24', '60x20', '40x12'])('at %s', (size) => {
  test.each([
    ['a new match', {}, ''],
    ['a win', {}, 'LTW'],
    ['a result', { firstTo: 3 }, 'LWTWW'],
  ])('%s', (_, terms, results) => {
    const app = openApp('rpsls', withTerms(terms, { size, hasShading: false }));
    expect(bodyOf(playFor(app, results).screen)).toMatchSnapshot();
  });
});

test('a win, with its styles', () => {
  expect(withStyleNames(bodyOf(playFor(openApp('rpsls', { size: '40x12' }), 'W').styled))).toMatchSnapshot();
});

test.each([
  ['W', 'You win: ', 'green'],
  ['L', 'You lose: ', 'red'],
  ['T', 'A tie: ', 'amber'],
])('%s says "%s" in %s', (result, words, colour) => {
  const runs = runsOf(playFor(openApp('rpsls'), result).styled);
  const colours = [words, result].map((text) => runs.find((run) => run.text === text).colour);
  expect(colours).toEqual([COLOURS[colour], COLOURS[colour]]);
});

describe.each([...GESTURES, undefined])('the picture of %s', (gesture) => {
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
  ['a new match', {}, 'rpn'],
  ['the longest verdict', {}, 'rpklls'],
  ['a new classic match against the Learner', { firstTo: 1_000_000 }, 'rco'],
  ['a read', { opponent: 'learner' }, 's'.repeat(30)],
  ['a result with a habit', {}, `t${'s'.repeat(30)}`],
])('%s fits at every size', (_, terms, keys) =>
  expectToFitEverywhere(openApp('rpsls', withTerms(terms)).press(keys)),
);

test.each([
  ['the proof', 'rpv'],
  ['the sign test', 'rpkllsw'],
  ['help', '?'],
])('%s fits, with a frame and without', (_, keys) =>
  expectToFitEverywhere(openApp('rpsls').press(keys), ['40x12', '56x18', '76x12', '76x22', '116x34']),
);

test.each(['80x24', '60x20', '100x15', '40x12', '120x40'])(
  'nothing of a round has to be scrolled to at %s',
  (size) => {
    const app = playFor(openApp('rpsls', { size }), 'WWL');
    expect(app.words).toMatch(
      /(You 2 .*Computer 1|2–1).*You lose: .*r Rock.*k Spock.*t Take on the Learner, first to 10/,
    );
  },
);
