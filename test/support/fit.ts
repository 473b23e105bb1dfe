import stringWidth from 'string-width';
import { expect } from 'vitest';
import { toAscii } from '#system/appearance.ts';
import { faintRunsIn } from './contrast.ts';

/** Sizes on both sides of every change of layout. */
export const SIZES = [
  '40x12',
  '55x17',
  '56x18',
  '60x20',
  '75x30',
  '76x12',
  '100x15',
  '76x22',
  '80x24',
  '81x50',
  '116x22',
  '116x34',
  '121x41',
  '156x44',
  '200x50',
];

/** Checks that the screen fills the terminal, hides nothing, has the focus in sight, and is legible, in ASCII too. */
export function expectToFit(app) {
  const { width, height } = app.store.shell.size;
  const { screen } = app;
  const lines = screen.split('\n');
  const picture = `${width}x${height}\n${screen}\n`;
  expect(app.overflows, picture).toEqual([]);
  expect([lines.length, lines.every((line) => stringWidth(line) <= width)], picture).toEqual([height, true]);
  expect(app.isFocusInSight, picture).toBe(true);
  expect(screen).not.toMatch(/NaN|undefined|Infinity|\de[+-]\d/);
  expect(faintRunsIn(app.styled), picture).toEqual([]);
  const symbols = [...new Set(screen.match(/[^\0-\x7f\p{L}\p{N}]/gu))];
  expect(
    symbols.filter((symbol) => toAscii(symbol) === '?'),
    'no ASCII stand-in',
  ).toEqual([]);
}

/** The same at every size. */
export function expectToFitEverywhere(app, sizes = SIZES) {
  for (const size of sizes) expectToFit(app.resize(size));
}
