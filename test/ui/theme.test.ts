import chalk from 'chalk';
import { expect, test } from 'vitest';
import { contrastOf, faintRunsIn, THEMES } from '#test/support/contrast.ts';
import { bigRows, FONT } from '#ui/big-text.tsx';
import { COLOURS, paint } from '#ui/theme.ts';

chalk.level = 2;

test('contrast is computed as WCAG defines it', () => {
  expect(contrastOf('000000', 'ffffff')).toBeCloseTo(21, 6);
  expect(contrastOf('767676', 231)).toBeCloseTo(4.54, 2);
  expect(faintRunsIn(chalk.ansi256(51)('cyan'))).toHaveLength(3);
});

test.each(Object.entries(THEMES))('every colour of the theme reaches 3:1 on %s', (_, [, paper]) => {
  for (const colour of Object.values(COLOURS)) expect(contrastOf(colour, paper)).toBeGreaterThanOrEqual(3);
});

test('every tone is legible, a win is green and a loss is red', () => {
  expect(Object.values(paint).flatMap((inTone) => faintRunsIn(inTone('text')))).toEqual([]);
  expect([paint.win('x'), paint.loss('x')]).toEqual([
    chalk.ansi256(29).bold('x'),
    chalk.ansi256(167).bold('x'),
  ]);
});

test('large letters are rectangles, all different, and take the largest scale that fits', () => {
  for (const glyph of Object.values(FONT))
    expect(glyph.split(' ').map((row) => row.length)).toEqual(Array(5).fill(glyph.indexOf(' ')));
  expect(new Set(Object.values(FONT)).size).toBe(Object.keys(FONT).length);
  expect(bigRows('7', { width: 5, height: 9 })).toEqual(['▀▀█', '  █', '  ▀']);
  expect(bigRows('7', { width: 6, height: 5 })).toEqual(['██████', '    ██', '    ██', '    ██', '    ██']);
  expect([
    bigRows('7', { width: 2, height: 9 }),
    bigRows('7', { width: 9, height: 2 }),
    bigRows('é', { width: 9, height: 9 }),
  ]).toEqual([undefined, undefined, undefined]);
});
