import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Decoder } from '#system/terminal/decoder.ts';
import { createKeyboard } from '#system/terminal/keyboard.ts';
import { KEYS, paste } from '#test/support/keys.ts';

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
  ['\x1b[3~\x7f\b\x15\x03', ['delete', 'backspace', 'ctrl+backspace', 'ctrl+u', 'ctrl+c']],
  ['\x1bOp\x1bOy\x1bOn\x1bOm\x1bOM', ['0', '9', '.', '-', 'enter']],
  ['\x1b[<0;10;5M\x1b[<0;10;5m\x1b[<2;1;1M\x1b[<32;1;1M\x1b[<65;1;1M', ['9,4', 'wheeldown']],
  ['\x1b[<4;2;3M\x1b[<8;2;3m\x1b[<80;1;1M', ['1,2', 'wheelup']],
  ['\x1b[<0;10;5Mx\x1b[<0;11;6m\x1b[<0;11;6m', ['x', '9,4']],
  ['\x1f\x1b[47;5u\x1b[45:95;6u\x1b[55:47;6u\x1b[27;5;47~\x1b[27;6;95~\x1b[45;133u', Array(7).fill('ctrl+_')],
  [
    '\x1bb\x1bf\x1bd\x1b\r\x1b\x12\x1b\x03\x1b(1',
    ['alt+b', 'alt+f', 'alt+d', 'alt+enter', 'alt+ctrl+r', 'ctrl+c', 'alt+(', '1'],
  ],
  ['\x1b[98;3u\x1b[27;3;102~\x1b[13;3u\x1b[114;7u', ['alt+b', 'alt+f', 'alt+enter', 'alt+ctrl+r']],
  ['\x1b\x1b[D\x1b\x1bOC\x1b\x1b[3~\x1b\x1b[A', ['ctrl+left', 'ctrl+right', 'ctrl+delete', 'up']],
  ['\x1b[3;5~\x1b[3;3~\x1b[3^\x1b[57426;5u\x1b[3;2~', [...Array(4).fill('ctrl+delete'), 'delete']],
  ['\x1b[127;5u\x1b[27;5;127~\x1b[27;5;8~\x1b\b', Array(4).fill('ctrl+backspace')],
  [
    '\x1bP50\r\x1b]25\r\x1b_a\x1b^b',
    ['alt+P', '5', '0', 'enter', 'alt+]', '2', '5', 'enter', 'alt+_', 'a', 'alt+^', 'b'],
  ],
  ['\x1b]25', ['alt+]', '2', '5']],
  [`\x1b${paste('1')}\x1b${KEYS.wheelUp}`, ['escape', '1', 'escape', 'wheelup']],
  ['й€𝟏', ['й', '€', '𝟏']],
  ['\x1b\x1bx\x1b\x1b\x1b', ['escape', 'alt+x', 'escape', 'escape', 'escape']],
  [`${paste('1\nq\x1b[A\x03')}r`, ['1\nq\x1b[A\x03', 'r']],
  [`${paste('q'.repeat(1e6))}r`, ['overlong-paste', 'r']],
  [`${paste('q'.repeat(5000))}${paste('1')}`, ['overlong-paste', '1']],
  ['\x1b[5~\x1b[6~\x1bOc\x1b[3$\x01\x1a', ['pageup', 'pagedown', 'ctrl+right', 'ctrl+a', 'ctrl+z']],
  ['\x1b[12\x03', ['ctrl+c']],
  [
    '\x1b[1;5D\x1b[1;3C\x1bOd\x1b[1;2D\x1b\x7f',
    ['ctrl+left', 'ctrl+right', 'ctrl+left', 'left', 'ctrl+backspace'],
  ],
  ['\x1b\t\x1b2\x1b+', ['shift+tab', 'alt+2', 'alt++']],
  ['\x1b[27;5;99~\x1b[27;2;9~\x1b[27;2;63~\x1b[27;3;127~', ['ctrl+c', 'shift+tab', '?', 'ctrl+backspace']],
  ['\x1b[99;5u\x1b[99;133:1u\x1b[1089;5u\x1b[122;6u', ['ctrl+c', 'ctrl+c', 'ctrl+c', 'ctrl+z']],
  ['\x1b[27u\x1b[13u\x1b[9;2u\x1b[127u\x1b[91;5u', ['escape', 'enter', 'shift+tab', 'backspace', 'escape']],
  ['\x1b[113u\x1b[113;2u\x1b[59:58;2u\x1b[47;2;63u\x1b[120;3u', ['q', 'Q', ':', '?', 'alt+x']],
  ['\x1b[57399u\x1b[57414u\x1b[57424u\x1b[1;129:2A\x1b[3;1:1~', ['0', 'enter', 'end', 'up', 'delete']],
  [
    Buffer.from(
      '\x1b[M *%\x1b[M#*%\x1b[M \xc3\xa9\x1b[M#\xc3\xa9\x1b[M \x7f!\x1b[M#\x7f!\x1b[Ma!!r',
      'latin1',
    ),
    ['9,4', '162,136', '94,0', 'wheeldown', 'r'],
  ],
])('case %# decodes', (bytes, names) => expect(decode(bytes)).toEqual(names));

test.each([
  '\x1b[99~',
  '\x1b[I',
  '\x1b[?62;4c',
  '\x1b[12;40R',
  '\x1bOP',
  '\x1b[[A',
  '\x1b[M#!!',
  '\x1b[M \x00q',
  '\x1b[99;5:3u',
  '\x1b[1;1:3A',
  '\x1b[57441;2u',
  '\x1b[113;9u',
  '\x1b[?1u',
  '\x1b[9999999u',
  '\x1b[155u',
  '\x1b]11;rgb:q/0/0\x07',
  '\x1bP>|term q\x1b\\',
  '\x1b[?1;2$y',
  '\x1bP1$r0m\x1b\\',
  '\x1b_Gi=1;OK\x1b\\',
  '\x1b[<0;10;5M',
  '\x1b[<0;10;5M\x1b[<0;12;5m',
  '\x1b[<0;10;5M\x1b[<0;10;3m',
  '\x1b[201~',
  '\x9b',
])('%j is neither a key nor a click', (sequence) => expect(decode(`a${sequence}b`)).toEqual(['a', 'b']));

test.each(['\x1b[<64;10;5M', '\x1b[M`*%'])('the wheel report %j says where the pointer was', (report) =>
  expect(new Decoder().push(Buffer.from(report))).toEqual([
    { type: 'key', name: 'wheelup', at: { x: 9, y: 4 } },
  ]),
);

test('Ctrl+H is Backspace in a terminal that erases with it', () =>
  expect(new Decoder(() => true).push(Buffer.from('\b')).map(nameOf)).toEqual(['backspace']));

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
    { numRuns: 800 },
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
  [
    [
      ['\x1b', 129],
      ['[A', 0],
      ['\x1b', 80],
      ['O', 30],
      ['B', 0],
    ],
    ['up', 'down'],
  ],
  [
    [
      ['\x1b', 130],
      ['[A', 0],
    ],
    ['escape', 'up'],
  ],
  [
    [
      ['\x1b', 39],
      ['\t', 0],
      ['\x1b', 40],
      ['\t', 0],
    ],
    ['shift+tab', 'escape', 'tab'],
  ],
  [
    [
      ['\x1b', 80],
      ['P', 0],
      ['\x1b', 80],
      ['OR', 0],
    ],
    ['escape', 'P', 'escape', 'O', 'R'],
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
