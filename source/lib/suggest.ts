import { at, range } from './list.ts';

// The fewest insertions, deletions, replacements and swaps of neighbours that turn one text into the other.
function editDistance(from: string, to: string): number {
  const rows = [range(to.length + 1)];
  for (let i = 1; i <= from.length; i++) {
    const above = at(rows, i - 1);
    const row = [i];
    for (let j = 1; j <= to.length; j++) {
      const isSwap = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      const replaced = at(above, j - 1) + Number(from[i - 1] !== to[j - 1]);
      const swapped = isSwap ? at(at(rows, i - 2), j - 2) + 1 : replaced;
      row.push(Math.min(at(above, j) + 1, at(row, j - 1) + 1, replaced, swapped));
    }
    rows.push(row);
  }
  return at(at(rows, from.length), to.length);
}

/**
 * The word that was probably meant: the first that is one slip away (two, from six letters), or else the
 * first that starts with what was typed. A word of one or two letters is too short to tell.
 */
export function nearMiss(typed: string, words: readonly string[]): string | undefined {
  if (typed.length < 3 || words.includes(typed)) return undefined;
  const within = (slips: number) => (word: string) =>
    Math.abs(word.length - typed.length) <= slips && editDistance(typed, word) <= slips;
  return (
    words.find(within(1)) ??
    words.find((word) => word.startsWith(typed)) ??
    words.filter((word) => word.length >= 6).find(within(2))
  );
}
