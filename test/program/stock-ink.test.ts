import { expect } from 'vitest';
import { KEYS } from '#test/support/keys.ts';
import { posixTest as test } from '#test/support/posix.ts';
import { launchBesideStockInk } from '#test/support/stock-ink.ts';

const SIZES = ['140x45', '30x8', '44x14', '100x15', '80x24'];

test.each([
  ['pictures and a chart', 'rpsls', 'orpkslk', 'Round 6'],
  ['cards and a scrolled list', 'cards', `dddddc${KEYS.down.repeat(20)}`, '[Cards]'],
  ['wide characters', 'guess', `500\r${'１é'.repeat(15)}x`, '１éx'],
  ['a form and a chart', 'invest', `${KEYS.down}40`, '40 years'],
  ['the menu over a tab', 'rpsls', `rp:${KEYS.down}`, 'Menu'],
  ['wrapped help', 'cards', `?${KEYS.down}`, 'Help'],
  ['statistics', 'rpsls', `rpsr\t\t500\r250\r281\r\t\t`, '[Stats]'],
])(
  'the bundle draws %s cell for cell as stock Ink does, and resizing leaves no debris',
  async (_, tab, keys, wanted) => {
    const pair = await launchBesideStockInk(tab);
    expect(await pair.press(keys)).toContain(wanted);
    for (const size of SIZES) await pair.resize(size);
  },
);
