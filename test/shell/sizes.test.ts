import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rpsls } from '../../source/models/rpsls/model.ts';
import { toAscii } from '../../source/system/appearance.ts';
import { encode } from '../../source/system/journal/records.ts';
import { openApp, TABS } from '../support/driver.ts';
import { journalIn, scratchFolder } from '../support/folders.ts';
import { clickAt, ctrl, KEYS, paste } from '../support/keys.ts';
import { after, started } from '../support/models.ts';
import { SCENES } from '../support/scenes.ts';

const SIZES = [
  '40x12',
  '41x15',
  '54x13',
  '60x30',
  '79x24',
  '80x22',
  '80x23',
  '80x24',
  '80x50',
  '100x33',
  '120x41',
  '130x12',
  '160x48',
];

function expectToFit(app, size) {
  const [width, height] = size.split('x').map(Number);
  const lines = app.screen.split('\n');
  expect(app.overflows, `${size}\n${app.screen}`).toEqual([]);
  expect([lines.length, Math.max(...lines.map((line) => line.length)) <= width]).toEqual([height, true]);
  expect(app.screen).not.toMatch(/NaN|undefined|Infinity|\de[+-]\d/);
}

test.each(SCENES)('%s fits at every size with %s', (tab, _, keys) => {
  const app = openApp(tab).press(keys);
  for (const size of SIZES) expectToFit(app.resize(size), size);
  expect(toAscii(app.screen.replace(/[?１]/g, ''))).not.toContain('?');
  for (const size of tab === 'invest' ? SIZES : []) {
    app.resize(size);
    for (let page = 0; page < 4; page++) expectToFit(app.press(ctrl('t')), size);
  }
});

test.each(SCENES)('help on %s needs no scrolling at 80x24 with %s', (tab, _, keys) => {
  const app = openApp(tab).press(keys, '?');
  expect(app.words).toContain('quit; Ctrl+C');
  for (const size of ['40x12', '80x24', '160x48']) expectToFit(app.resize(size), size);
});

test('seven-digit scores fit, with all seven things on screen', () => {
  const home = scratchFolder();
  const learning = after(rpsls, started(rpsls), { type: 'configure', opponent: 'learner' });
  const match = {
    ...learning,
    score: { player: 1_234_567, computer: 2_345_678, ties: 3_456_789 },
    sealed: { ...learning.sealed, gesture: 'scissors' },
  };
  writeFileSync(
    journalIn(home),
    encode({ tool: 'rpsls', record: rpsls.reduce(match, { type: 'play', gesture: 'lizard' }).record }),
  );
  const app = openApp('rpsls', { home });
  for (const size of SIZES) {
    expectToFit(app.resize(size), size);
    for (const text of [
      'Lizard',
      'Scissors',
      'Winner: Computer',
      'Rounds 7,037,035',
      'You 1,234,567',
      'Computer 2,345,679',
      'Ties 3,456,789',
    ]) {
      expect(app.words).toContain(text);
    }
  }
});

test('below 40x12 it shows the size needed, keeps its state, and still quits', () => {
  const app = openApp('guess').press('12');
  for (const size of ['39x24', '80x11', '12x1'])
    expect(app.resize(size).press('9\t').screen).toContain('40x12');
  expectToFit(app.resize('1x1'), '1x1');
  expect(app.resize('40x12').press('3').state.entry).toBe('123');
  expect(app.resize('10x3').press('q').hasQuit).toBe(true);
});

test.each(TABS.map(({ model }) => model.id))(
  'random keys, clicks and resizes from %s never throw or overflow',
  (tab) => {
    const step = fc.oneof(
      {
        weight: 8,
        arbitrary: fc.constantFrom(
          ...'rpslkocnddddxuhy0112345599.,-k \r\r\r\t?１',
          ...Object.values(KEYS),
          ...[...'tgrxu'].map(ctrl),
          paste('1 000'),
        ),
      },
      {
        weight: 2,
        arbitrary: fc.tuple(fc.nat(70), fc.integer({ min: 1, max: 21 })).map(([x, y]) => clickAt(x, y)),
      },
      { weight: 1, arbitrary: fc.tuple(fc.integer({ min: 36, max: 170 }), fc.integer({ min: 10, max: 50 })) },
    );
    fc.assert(
      fc.property(fc.array(step, { minLength: 60, maxLength: 60 }), (steps) => {
        const app = openApp(tab, { home: scratchFolder(), seed: 'fuzz' });
        let size = '80x24';
        for (const next of steps) {
          if (Array.isArray(next)) size = next.join('x');
          if (!app.hasQuit) expectToFit(Array.isArray(next) ? app.resize(size) : app.press(next), size);
        }
        app.close();
      }),
      { numRuns: Number(process.env.FUZZ_RUNS ?? 5), endOnFailure: true },
    );
  },
);
