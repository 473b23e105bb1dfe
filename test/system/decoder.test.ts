import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Decoder } from '../../source/system/terminal/decoder.ts';
import { createKeyboard } from '../../source/system/terminal/keyboard.ts';
import { KEYS, paste } from '../support/keys.ts';

const nameOf = (input) =>
  input.name ?? input.text ?? (input.type === 'click' ? `${input.x},${input.y}` : input.type);

function decode(...chunks) {
  const decoder = new Decoder();
  return [...chunks.flatMap((chunk) => decoder.push(Buffer.from(chunk))), ...decoder.pause()].map(nameOf);
}

afterEach(() => vi.useRealTimers());

test.each([
  ['50\r7\r\n\n', ['5', '0', 'enter', '7', 'enter', 'enter']],
  ['\x1b[A\x1bOB\x1b[1;5C\x1b[Z', ['up', 'down', 'ctrl+right', 'shift+tab']],
  ['\x1b[H\x1bOF\x1b[1~\x1b[4~\x1b[7~\x1b[8~', ['home', 'end', 'home', 'end', 'home', 'end']],
  ['\x1b[3~\x7f\b\x15\x03', ['delete', 'backspace', 'backspace', 'ctrl+u', 'ctrl+c']],
  ['\x1bOp\x1bOy\x1bOn\x1bOm\x1bOM', ['0', '9', '.', '-', 'enter']],
  ['\x1b[<0;10;5M\x1b[<0;10;5m\x1b[<2;1;1M\x1b[<32;1;1M\x1b[<65;1;1M', ['9,4', 'wheeldown']],
  ['й€𝟏', ['й', '€', '𝟏']],
  ['\x1b\x1b[A\x1bx\x1b', ['escape', 'up', 'alt+x', 'escape']],
  [`${paste('1\nq\x1b[A\x03')}r`, ['1\nq\x1b[A\x03', 'r']],
  [`${paste('q'.repeat(1e6))}r`, ['overlong-paste', 'r']],
  ['\x1b[12\x03', ['ctrl+c']],
])('case %# decodes', (bytes, names) => expect(decode(bytes)).toEqual(names));

test.each([
  '\x1b[99~',
  '\x1b[I',
  '\x1b[?62;4c',
  '\x1b[12;40R',
  '\x1bOP',
  '\x1b[[A',
  '\x1b[Mq!!',
  '\x1b]11;rgb:q/0/0\x07',
  '\x1bP>|term q\x1b\\',
  '\x1b[?1;2$y',
  '\x1b(B',
  '\x1b[201~',
  '\x9b',
])('the unknown sequence %j is dropped', (sequence) => expect(decode(`a${sequence}b`)).toEqual(['a', 'b']));

test('no bytes throw, and how they are chunked does not change the keys', () => {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 6 }).map((bytes) => Buffer.from(bytes)),
    fc
      .constantFrom(
        ...Object.values(KEYS),
        '\x1b[',
        '\x1bO',
        '\x1b]',
        '\x1b[200~',
        '\x1b[201~',
        '\r',
        '\n',
        'й',
        '𝟏',
      )
      .map((text) => Buffer.from(text)),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), fc.array(fc.nat(120)), (pieces, cuts) => {
      const bytes = Buffer.concat(pieces);
      const ends = [...cuts.sort((a, b) => a - b), bytes.length + 120];
      expect(decode(...ends.map((end, index) => bytes.subarray(ends[index - 1] ?? 0, end)))).toEqual(
        decode(bytes),
      );
    }),
    { numRuns: 2000 },
  );
});

test.each([
  [
    [
      ['\x1b', 5],
      ['[A', 0],
    ],
    ['up'],
  ],
  [
    [
      ['\x1b', 200],
      ['[B', 0],
      ['\x1b', 200],
      ['O', 200],
      ['A', 0],
    ],
    ['escape', 'down', 'escape', 'up'],
  ],
  [
    [
      ['\x1b', 1000],
      ['[', 0],
    ],
    ['escape', '['],
  ],
  [
    [
      ['\x1b', 200],
      ['O', 200],
      ['R', 0],
      ['\x1b', 200],
      ['O', 1000],
    ],
    ['escape', 'O', 'R', 'escape', 'O'],
  ],
  [
    [
      ['\x1b[200~slow', 9000],
      [' q\x1b[201~', 0],
    ],
    ['slow q'],
  ],
  [
    [
      ['\x1b[200~lost', 9000],
      ['q', 0],
    ],
    ['q'],
  ],
])('silence settles case %#, and leaves no timer behind', (reads, expected) => {
  vi.useFakeTimers();
  const names = [];
  const read = createKeyboard((inputs) => names.push(...inputs.map(nameOf)));
  for (const [text, silence] of reads) {
    read(Buffer.from(text));
    vi.advanceTimersByTime(silence);
  }
  expect([names, vi.getTimerCount()]).toEqual([expected, 0]);
});
