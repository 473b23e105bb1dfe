import { nearMiss } from '#lib/suggest.ts';
import { normalizeWords } from '#lib/text.ts';

/** A line of `help`. */
export interface ListedWord {
  readonly syntax: string;
  readonly meaning: string;
}

/** The part of a word's syntax that is typed as it stands: `draw` of `draw N`, and nothing of `NUMBER`. */
export function literalOf({ syntax }: ListedWord): string {
  return syntax.replace(/(^| )[[A-Z].*/, '');
}

/** The word that a line starts with, the longest if several fit, and the text after it. */
export function matchWord<Word extends ListedWord>(
  line: string,
  words: readonly Word[],
): { word: Word; rest: string } | undefined {
  const typed = line.trim().split(/\s+/);
  const matches = words.flatMap((word) => {
    const literal = literalOf(word);
    const length = literal.split(' ').length;
    const rest = typed.slice(length).join(' ');
    const fits = normalizeWords(typed.slice(0, length).join(' ')) === literal;
    return fits && (rest === '' || literal !== word.syntax) ? [{ word, rest }] : [];
  });
  return matches.sort((a, b) => a.rest.length - b.rest.length)[0];
}

/** The word that a line was probably meant to be, or to start with. */
export function suggestWord(line: string, words: readonly ListedWord[]): string | undefined {
  const literals = words.map(literalOf).filter(Boolean);
  const typed = normalizeWords(line);
  const [first = ''] = typed.split(' ');
  // In `draw 0` the word is right, and the fault is in what follows it.
  if (matchWord(line, words)) return undefined;
  return nearMiss(typed, literals) ?? nearMiss(first, literals);
}

/** Words and their meanings, a sentence a line, since a screen reader loses its way in columns. */
export function listWords(words: readonly ListedWord[]): string {
  return words
    .map(({ syntax, meaning }) => `  ${syntax}: ${meaning}${/[.?]"?$/.test(meaning) ? '' : '.'}`)
    .join('\n');
}
