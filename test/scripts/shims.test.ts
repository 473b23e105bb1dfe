import { Chalk } from 'chalk';
import cliTruncate from 'cli-truncate';
import fc from 'fast-check';
import realStringWidth from 'string-width';
import { expect, test, vi } from 'vitest';
import wrapAnsi from 'wrap-ansi';
import { range } from '#lib/list.ts';
import { cellsAfter } from '#test/support/cells.ts';
import InkOutput from '../../node_modules/ink/build/output.js';
import Output from '../../scripts/shims/ink-output.js';
import { wrapText } from '../../scripts/shims/ink-text.js';
import { narrowWidth } from '../../scripts/shims/narrow.js';
import stringWidth from '../../scripts/shims/string-width.js';
import { wrapNarrow } from '../../scripts/shims/wrap-narrow.js';

vi.mock('cli-truncate', { spy: true });

const chalk = new Chalk({ level: 2 });
const INK_WRAPPING = { trim: false, hard: true };
const narrowCharacters = range(0x3000)
  .map((code) => String.fromCharCode(code))
  .filter((character) => narrowWidth(character) === 1);

const style = fc.constantFrom(
  (text) => text,
  chalk.bold,
  chalk.inverse,
  chalk.red.bgBlue,
  chalk.ansi256(32),
  chalk.ansi256(167).bold,
  chalk.bgAnsi256(255).ansi256(16),
  chalk.underline.greenBright,
);
const styledText = (characters) => {
  const span = fc.tuple(style, fc.string({ unit: fc.constantFrom(...characters), maxLength: 9 }));
  const spans = fc
    .array(span, { maxLength: 4 })
    .map((all) => all.map(([paint, text]) => paint(text)).join(''));
  return fc.tuple(style, spans, spans).map(([paint, inner, rest]) => paint(inner) + rest);
};
const cells = (text) => cellsAfter(text.replaceAll('\n', '\r\n'), 100, 6);

test('every narrow character is one cell wide, and the narrow set has what views draw with', () => {
  expect(narrowCharacters).toEqual(expect.arrayContaining([...'╭┃▀▁▏░←↗▲▼●◆✓✗±≈≤≥−·•…♠']));
  expect(narrowCharacters.filter((character) => realStringWidth(character) !== 1)).toEqual([]);
});

test('widths agree with string-width on any text', () => {
  const unit = fc.oneof(
    fc.constantFrom(...narrowCharacters),
    fc.constantFrom('\x1b[1m', '\x1b[39m', '\x1b[48;5;130m', '１', '\u0301', '\ufe0f'),
  );
  fc.assert(fc.property(fc.string({ unit }), (text) => stringWidth(text) === realStringWidth(text)));
});

test('every narrow character wraps as in wrap-ansi', () => {
  const differs = (character) =>
    wrapText(`${character} a`, 3, 'wrap') !== wrapAnsi(`${character} a`, 3, INK_WRAPPING);
  expect(narrowCharacters.filter(differs)).toEqual([]);
});

test('narrow styled text wraps as in wrap-ansi, without it', () => {
  fc.assert(
    fc.property(styledText('abm[─  \n'), fc.integer({ min: 1, max: 20 }), (text, width) => {
      expect(wrapNarrow(text, width)).toBe(wrapAnsi(text, width, INK_WRAPPING));
    }),
    { numRuns: 1000 },
  );
});

test('any text wraps as in wrap-ansi, at any width that Yoga asks for', () => {
  fc.assert(
    fc.property(
      styledText('abc♠♠１    '),
      fc.constantFrom(0, 2.5, 7, 9.25, 12, Number.NaN),
      (text, width) => {
        expect(wrapText(text, width, 'wrap')).toBe(wrapAnsi(text, width, INK_WRAPPING));
      },
    ),
    { numRuns: 300 },
  );
});

test('narrow styled text is truncated as by cli-truncate, without it', async () => {
  await fc.assert(
    fc.asyncProperty(styledText('ab─ '), fc.nat(40), async (text, halves) => {
      cliTruncate.mockClear();
      const truncated = wrapText(text, halves / 2, 'truncate-end');
      expect(cliTruncate).not.toHaveBeenCalled();
      expect(await cells(truncated)).toEqual(await cells(cliTruncate(text, halves / 2)));
    }),
    { numRuns: 150 },
  );
});

test.each([
  ['narrow', 'abc▀─  \n', 300],
  ['wide', 'ab１ \n', 30],
])('clipped and overlapping %s text lands in the cells where Ink puts it', async (_, characters, numRuns) => {
  const [column, row] = [fc.integer({ min: -3, max: 22 }), fc.integer({ min: -2, max: 6 })];
  const clip = fc
    .tuple(fc.option(fc.tuple(column, fc.nat(15))), fc.option(fc.tuple(row, fc.nat(5))))
    .map(([across, down]) => ({
      ...(across && { x1: across[0], x2: across[0] + across[1] }),
      ...(down && { y1: down[0], y2: down[0] + down[1] }),
    }));
  const text = fc.oneof(
    styledText(characters),
    styledText(characters).map((long) => wrapAnsi(long, 9, INK_WRAPPING)),
  );
  const write = fc.tuple(
    column,
    row,
    text,
    fc.array(style, { maxLength: 2 }),
    fc.array(clip, { maxLength: 2 }),
  );
  const frameOf = (Class, writes) => {
    const output = new Class({ width: 20, height: 6 });
    for (const [x, y, block, transformers, clips] of writes) {
      for (const each of clips) output.clip(each);
      output.write(x, y, block, { transformers: transformers.map((paint) => (line) => paint(line)) });
      for (const _clip of clips) output.unclip();
    }
    return output.get().output;
  };
  await fc.assert(
    fc.asyncProperty(fc.array(write, { maxLength: 8 }), async (writes) => {
      expect(await cells(frameOf(Output, writes))).toEqual(await cells(frameOf(InkOutput, writes)));
    }),
    { numRuns },
  );
});
