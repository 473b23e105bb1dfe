import { Chalk } from 'chalk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Painter } from '#system/terminal/painter.ts';
import { cellsAfter } from '#test/support/cells.ts';

const chalk = new Chalk({ level: 2 });
const { bold, dim, red, cyan, inverse } = chalk;
const FULL = { isAscii: false, colours: 256, hasFineBlocks: true };

test('any run of frames leaves the screen as the last one alone would', async () => {
  const span = fc.tuple(
    fc.constantFrom(
      String,
      bold,
      dim,
      red,
      cyan.bold,
      inverse,
      red.bgBlue,
      chalk.ansi256(32),
      chalk.bgAnsi256(255).underline,
    ),
    fc.string({ unit: fc.constantFrom(...'aa  ─█１'), maxLength: 5 }),
  );
  const line = fc
    .array(span, { maxLength: 4 })
    .map((spans) => spans.map(([style, text]) => style(text)).join(''));
  const frame = fc.array(line, { minLength: 3, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.array(frame, { minLength: 2, maxLength: 4 }), async (frames) => {
      const painter = new Painter(FULL);
      const painted = frames.map((lines) => painter.paint(lines.join('\n'))).join('');
      expect(await cellsAfter(painted, 44, 3)).toEqual(await cellsAfter(frames.at(-1).join('\r\n'), 44, 3));
    }),
    { numRuns: 100 },
  );
});

test('it writes only what changed, between synchronized-output marks, and clears only on resize', () => {
  const painter = new Painter(FULL);
  expect(painter.paint('one\nscore 1')).not.toContain('\x1b[2J');
  expect(painter.paint('one\nscore 2')).toBe('\x1b[?2026h\x1b[2;7H2\x1b[?2026l');
  expect(painter.paint('one\nscore 2')).toBe('');
  painter.forget();
  expect(painter.paint('one')).toMatch(/\x1b\[2J.*one/);
});

test('ASCII keeps every width, and no colour keeps the other styles', () => {
  expect(new Painter({ ...FULL, isAscii: true, colours: 0 }).paint(red.bold('╭─♥１'))).toContain(
    '\x1b[0;1m+-h??\x1b[0m',
  );
});

/** What is written for a frame of one line, without the marks around it. */
const painted = (line, appearance) =>
  new Painter({ ...FULL, ...appearance }).paint(line).replace(/^.*\x1b\[K|(\x1b\[0m)?\x1b\[\?2026l$/g, '');

test('a foreground and a background stay together, and a change of either alone is painted', () => {
  const painter = new Painter(FULL);
  painter.paint('a');
  expect(painter.paint(red.bgBlue('a'))).toContain('\x1b[31;44ma');
  expect(painter.paint(red.bgAnsi256(255)('a'))).toContain('\x1b[31;48;5;255ma');
});

test('a shorter line is erased to its end, so that no spaces are copied with it', () => {
  const painter = new Painter(FULL);
  painter.paint('one two');
  expect(painter.paint('one')).toBe('\x1b[?2026h\x1b[1;4H\x1b[K\x1b[?2026l');
});

test('a shorter frame clears the rows that it leaves', () => {
  const painter = new Painter(FULL);
  painter.paint('one\ntwo');
  expect(painter.paint('one')).toContain('\x1b[2;1H\x1b[K');
});

test.each([
  [32, 94],
  [29, 32],
  [64, 32],
  [167, 31],
  [130, 33],
  [133, 35],
  [244, 90],
  [37, 36],
  [217, 91],
  [255, 97],
  [250, 37],
  [237, 30],
  [238, 90],
  [197, 31],
  [16, 30],
])('in 16 colours, %i keeps its hue as %i', (index, code) =>
  expect(painted(chalk.ansi256(index)('a'), { colours: 16 })).toBe(`\x1b[${code}ma`),
);

test.each([
  ['dark ink on a card', chalk.bgAnsi256(255).ansi256(235).bold('K'), '30;107mK'],
  ['red ink on a card', chalk.bgAnsi256(255).ansi256(160)('K'), '31;107mK'],
  ['pale violet on a card darkens', chalk.bgAnsi256(250).ansi256(219)('K'), '35;47mK'],
  ['amber on a card turns black', chalk.bgAnsi256(255).ansi256(130)('K'), '30;107mK'],
  ['text on its own hue turns white', chalk.bgAnsi256(124).ansi256(167)('K'), '97;41mK'],
  ['light ink stays bold', chalk.bgAnsi256(124).ansi256(255).bold('K'), '0;1;97;41mK'],
  ['a picture is left alone', chalk.bgAnsi256(124).ansi256(167)('▀'), '31;41m▀'],
])('in 16 colours text is legible: %s', (_, line, expected) =>
  expect(painted(line, { colours: 16 })).toBe(`\x1b[${expected}`),
);

test('without colour a cell of two colours stays full, and inverse stays', () => {
  const line = chalk.ansi256(32)(`▀${chalk.bgAnsi256(29)('▀▃')}`) + inverse.bgAnsi256(29)('a');
  expect(painted(line, { colours: 0 })).toBe('▀██\x1b[0;7ma');
});

test('a font without fine blocks gets none', () => {
  const blocks = String.fromCharCode(...Array.from({ length: 32 }, (_, index) => 0x2580 + index));
  expect(painted(blocks, { hasFineBlocks: false })).toMatch(/^[█▒░_]{32}$/);
  expect(painted('▁▄▇ ▏▌▉', { hasFineBlocks: false })).toBe('_▒█ ░▒█');
  expect(painted('╭♠♦✓▲é', { hasFineBlocks: false })).toBe('╭sd+▲é');
});
