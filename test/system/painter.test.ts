import { Chalk } from 'chalk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { appearanceOf } from '../../source/system/appearance.ts';
import { Painter } from '../../source/system/terminal/painter.ts';
import { cellsAfter } from '../support/cells.ts';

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
    { numRuns: 200 },
  );
});

test('it writes only what changed, between synchronized-output marks, and clears only on resize', () => {
  const painter = new Painter(FULL);
  expect(painter.paint('one\nscore 1')).not.toContain('\x1b[2J');
  expect(painter.paint('one\nscore 2')).toBe('\x1b[?2026h\x1b[2;7H2\x1b[?2026l');
  expect(painter.paint('one\nscore 2')).toBe('');
  painter.forget(true);
  expect(painter.paint('one')).toMatch(/\x1b\[2J.*one/);
});

test('ASCII keeps every width, and no colour keeps the other styles', () => {
  expect(new Painter({ ...FULL, isAscii: true, colours: 0 }).paint(red.bold('╭─♥１'))).toContain(
    '\x1b[0;1m+-h??\x1b[0m',
  );
});

test.each([
  [{}, false],
  [{ LANG: 'de_DE.utf8' }, false],
  [{ LANG: 'C' }, true],
  [{ LANG: 'en_US.UTF-8', LC_ALL: 'POSIX' }, true],
  [{ LANG: 'C', LC_CTYPE: 'UTF-8', LC_ALL: '' }, false],
])('ASCII in %j: %s', (env, isAscii) => expect(appearanceOf(env, false).isAscii).toBe(isAscii));
