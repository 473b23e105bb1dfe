import { describe, expect, test } from 'vitest';
import { fixture, scratchFolder } from '#test/support/folders.ts';
import { parlor } from '#test/support/line-mode.ts';
import { SCRIPTS } from './scripts.ts';

// These fields hold sentences for people, which may be reworded.
const SENTENCES = ['error', 'note', 'message', 'explanation', 'habits'];

const linesOf = (text) => text.split('\n').slice(0, -1);
const anyLike = (value) => expect.any(value.constructor);
const parsed = (text, revive) => linesOf(text).map((line) => JSON.parse(line, revive));
const withoutVerdict = (text) => text.replace(/^(Perfect play averages [\d.]+\.) .*$/gm, '$1');
const undated = (text) => text.replace(/\d{4}-\d\d-\d\d[T ][\d:.]+Z?/g, '');
const unaligned = (text) => linesOf(text).map((line) => line.trim().replace(/ +/g, ' '));

const MATCHES = {
  /** The same text, but for the verdict on a won game of Guess. */
  exact: (now, released) => expect(withoutVerdict(now)).toBe(withoutVerdict(released)),
  /** The same fields and values, among any that were added. */
  json: (now, released) =>
    expect(parsed(now)).toMatchObject(
      parsed(released, (key, value) => {
        if (value && SENTENCES.includes(key)) return anyLike(value);
        // The last digits of a fraction depend on the order in which its terms are added.
        return typeof value === 'number' ? expect.closeTo(value, 7) : value;
      }),
    ),
  /** The same fields with the same types, where the picks may differ. */
  shape: (now, released) =>
    expect(parsed(now)).toMatchObject(
      parsed(released, (key, value) =>
        typeof value === 'object' || key === 'round' ? value : anyLike(value),
      ),
    ),
  /** Every line that ends in a figure, among any others. */
  lines(now, released) {
    const figures = unaligned(released).filter((line) => /\d%?\)?$/.test(line));
    expect(figures).not.toEqual([]);
    expect(figures.filter((line) => !unaligned(now).includes(line))).toEqual([]);
  },
  /** Every sum of money in the table of figures, in any wording. */
  sums(now, released) {
    const sums = released.split('\n\n')[0].match(/[\d,]+\.\d\d$/gm);
    expect(sums.filter((sum) => !now.includes(sum))).toEqual([]);
  },
  /** The same rows of CSV, before any columns that were added. */
  columns(now, released) {
    const count = released.split('\n')[0].split(',').length;
    expect(linesOf(now).map((line) => line.split(',').slice(0, count).join())).toEqual(linesOf(released));
  },
  /** The same text, but for the times at which results were saved. */
  undated: (now, released) => expect(undated(now)).toBe(undated(released)),
  /** Any answer. */
  status: (now) => expect(now).not.toBe(''),
};

describe.each(Object.entries(SCRIPTS))('%s', (name, scripts) => {
  const records = fixture(name);

  test('the frozen record is of these scripts', () => {
    expect(records.map(({ command }) => command)).toEqual(scripts.map(({ command }) => command));
  });

  test.each(scripts.map((script, index) => [script.command, script, records[index]]))(
    'parlor %s gives a script what the release gave',
    async (_, { before = [], command, input, match }, released) => {
      const home = scratchFolder();
      for (const earlier of before) await parlor(earlier.command, earlier.input, { home });
      const { outcome, stdout, stderr } = await parlor(command, input, { home });
      expect(outcome).toBe(released.status);
      MATCHES[match](stdout, released.stdout);
      // A refusal may be reworded, but is still one line on standard error.
      expect(linesOf(stderr), stderr).toHaveLength(linesOf(released.stderr).length);
    },
  );
});
