import { expect } from 'vitest';
import { ctrl, KEYS } from '#test/support/keys.ts';
import { posixTest as test } from '#test/support/posix.ts';
import { launchBesideStockInk } from '#test/support/stock-ink.ts';

test.each([
  ['pictures, the menu and help', 'rpsls', ['orpkslk', `:${KEYS.down}`, `${ctrl('u')}help\r`], '140x45 30x8'],
  ['cards and a scrolled list', 'cards', [`dddddc${KEYS.down.repeat(20)}`], '44x14 100x15'],
  ['wide characters', 'guess', [`500\r${'１é'.repeat(15)}x`], '44x14'],
  [
    'a form, a chart and statistics',
    'invest',
    [`${KEYS.down}40`, '\t\trpsr', KEYS.shiftTab],
    '140x45 100x15',
  ],
])(
  'the bundle draws %s cell for cell as stock Ink does, and resizing leaves no debris',
  async (_, tab, steps, sizes) => {
    const pair = await launchBesideStockInk(tab);
    const screens = new Set([pair.terminal.screen]);
    for (const keys of steps) screens.add(await pair.press(keys));
    expect(screens.size).toBe(steps.length + 1);
    for (const size of sizes.split(' ')) await pair.resize(size);
  },
);
