import { fail, mapResult, type Result } from '#lib/result.ts';
import { listChoices, normalizeWords, quote } from '#lib/text.ts';
import type { Game } from './games.ts';
import { readPay, withPay } from './pays.ts';

// Punctuation in a name need not be typed.
function wordsOf(name: string): string {
  return normalizeWords(name.replace(/[^\p{L}\p{N}]+/gu, ' '));
}

/** Reads a change to one pay, as in `royal 1000`. Any run of words that only one line has will do for its name. */
export function readLinePay(game: Game, typed: string): Result<Game> {
  const [, name = typed, pay] = /^(.*\S)\s+(\S*\p{N}\S*)$/u.exec(typed.trim()) ?? [];
  const wanted = wordsOf(name);
  const all = game.lines.map(({ name }, index) => ({ name, index, words: wordsOf(name) }));
  const exact = all.filter(({ words }) => words === wanted);
  const found = exact.length > 0 ? exact : all.filter(({ words }) => ` ${words} `.includes(` ${wanted} `));
  const [line] = found;
  const names = listChoices((line ? found : all).map(({ name }) => name));
  if (!line) return fail(`${quote(name)} is not a line of ${game.title}. Try ${names}.`);
  if (found.length > 1) return fail(`${quote(name)} could be ${names}.`);
  if (pay === undefined) return fail(`Add the pay, as in pays ${line.name} ${game.pays[line.index]}.`);
  return mapResult(readPay(pay), (value) => withPay(game, line.index, value));
}
