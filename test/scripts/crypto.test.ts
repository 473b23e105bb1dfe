import * as node from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { createHash, randomBytes } from '../../scripts/shims/crypto.js';
import { sha256 } from '../../scripts/shims/sha256.js';

const expected = (text) => node.createHash('sha256').update(text).digest('hex');

test("SHA-256 agrees with Node's at every length across three blocks, and on any text", () => {
  for (const length of range(200)) expect(sha256('a'.repeat(length))).toBe(expected('a'.repeat(length)));
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 99 }), (text) => sha256(text) === expected(text)),
  );
});

test("hashes stay the same as it changes over to Node's", () => {
  expect(createHash('sha1').update('a').digest('hex')).toBe('86f7e437faa5a7fce15d1ddcb9eaeaea377667b8');
  for (const text of range(20).map(String))
    expect(createHash('sha256').update(text).digest('hex')).toBe(expected(text));
});

test('random bytes have the length asked for, and differ', () => {
  expect(randomBytes(38)).toHaveLength(38);
  expect(randomBytes(38)).not.toEqual(randomBytes(38));
});
