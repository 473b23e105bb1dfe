import fc from 'fast-check';
import realStringWidth from 'string-width';
import { expect, test } from 'vitest';
import { NARROW } from '../../scripts/shims/narrow.js';
import stringWidth from '../../scripts/shims/string-width.js';
import { range } from '../../source/lib/list.ts';

const narrowCharacters = range(0x3000)
  .map((code) => String.fromCharCode(code))
  .filter((character) => NARROW.test(character));

test('the fast path for widths agrees with string-width on every character that it takes', () => {
  expect(narrowCharacters).toContain('╭');
  expect(narrowCharacters.filter((character) => realStringWidth(character) !== 1)).toEqual([]);
});

test('and on any text', () => {
  const unit = fc.oneof(
    fc.constantFrom(...narrowCharacters),
    fc.constantFrom('\x1b[1m', '\x1b[39m', '１', '\u0301'),
  );
  fc.assert(fc.property(fc.string({ unit }), (text) => stringWidth(text) === realStringWidth(text)));
});
