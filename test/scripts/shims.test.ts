import * as realTokenizer from '@alcalzone/ansi-tokenize';
import { Chalk } from 'chalk';
import fc from 'fast-check';
import realSliceAnsi from 'slice-ansi';
import realStringWidth from 'string-width';
import { expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { cellsAfter } from '#test/support/cells.ts';
import { edited } from '../../scripts/bundle-plugin.js';
import * as tokenizer from '../../scripts/shims/ansi-tokenize.js';
import sliceAnsi from '../../scripts/shims/slice-ansi.js';
import stringWidth, { narrowWidth } from '../../scripts/shims/string-width.js';

const chalk = new Chalk({ level: 2 });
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
const styledText = (...characters) => {
  const span = fc.tuple(style, fc.string({ unit: fc.constantFrom(...characters), maxLength: 9 }));
  const spans = fc
    .array(span, { maxLength: 4 })
    .map((all) => all.map(([paint, text]) => paint(text)).join(''));
  return fc.tuple(style, spans, spans).map(([paint, inner, rest]) => paint(inner) + rest);
};
const cells = (text) => cellsAfter(text, 160, 1);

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

test('a slice has the same cells as one by slice-ansi', () =>
  fc.assert(
    fc.asyncProperty(styledText(...'ab─ '), fc.nat(20), fc.nat(30), async (text, from, length) => {
      expect(await cells(sliceAnsi(text, from, from + length))).toEqual(
        await cells(realSliceAnsi(text, from, from + length)),
      );
    }),
  ));

test('text comes apart into the same characters as by ansi-tokenize, and goes back together the same', () =>
  fc.assert(
    fc.asyncProperty(styledText(...'aab─  １', 'e\u0301', '👍🏽'), fc.nat(9), async (text, covered) => {
      const [own, real] = [tokenizer, realTokenizer].map((library) => {
        const row = library.styledCharsFromTokens(library.tokenize(text));
        const overlaid = row.toSpliced(covered, 1, { value: ' ', styles: [] });
        return { values: row.map(({ value }) => value), text: library.styledCharsToString(overlaid) };
      });
      expect(own.values).toEqual(real.values);
      expect(await cells(own.text)).toEqual(await cells(real.text));
    }),
  ));

test('an edit to Ink whose text is gone fails the build', () => {
  const file = 'node_modules/ink/build/get-max-width.js';
  expect(edited(file, [['getComputedWidth', 'changed']])).toContain('.changed()');
  expect(() => edited(file, [['getComputedDepth', '']])).toThrow('no longer holds getComputedDepth');
});
