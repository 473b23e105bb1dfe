import { expect, test } from 'vitest';
import { csvLineFor } from '#lib/csv.ts';

const CELLS = [-1.5, '-1234.50', 1.5e-7, Number.NaN, 'No. 1', 'a,b', 'a;"b"', '=1.5', '-x', 'a\x1bb'];

test.each([
  [{ csv: true }, `-1.5,-1234.50,1.5e-7,,No. 1,"a,b","a;""b""",'=1.5,'-x,a?b\n`],
  [{ csv: true, decimalComma: true }, `-1,5;-1234,50;1,5e-7;;No. 1;"a,b";"a;""b""";'=1.5;'-x;a?b\n`],
])('with %j, numbers are numbers and text stays text', (flags, line) => {
  expect(csvLineFor(flags).value(CELLS)).toBe(line);
});

test('a decimal comma is refused without --csv', () => {
  expect(csvLineFor({ decimalComma: true }).problem).toBe('--decimal-comma goes with --csv.');
});
