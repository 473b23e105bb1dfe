import { fail, mapResult, ok, type Result } from '#lib/result.ts';
import { normalizeWords, quote } from '#lib/text.ts';
import { readWhole } from '#lib/typed-number.ts';
import { isOver } from './game.ts';
import { MAX_LIMITS } from './search.ts';
import type { GuessAction, Guessing } from './state.ts';
import { ANSWERS } from './swapped.ts';

const SEARCHING = new Map<string, GuessAction>([
  ['new', { type: 'new' }],
  ['hint', { type: 'hint' }],
  ['give up', { type: 'give-up' }],
  ['giveup', { type: 'give-up' }],
  ['swap', { type: 'swap', isSwapped: true }],
]);

const ANSWERING = new Map<string, GuessAction>([
  ...ANSWERS.flatMap((answer) =>
    [answer, answer.charAt(0)].map((word) => [word, { type: 'answer', answer }] as const),
  ),
  ['yes', { type: 'answer', answer: 'correct' }],
  ...['undo', 'u', 'back'].map((word) => [word, { type: 'take-back' }] as const),
  ['new', { type: 'new' }],
  ['swap', { type: 'swap', isSwapped: false }],
]);

/** Reads what was typed in the field or on a line: a guess, an answer, or a word such as `hint`. */
export function readGuessAction(typed: string, { game, isSwapped }: Guessing): Result<GuessAction> {
  const action = (isSwapped ? ANSWERING : SEARCHING).get(normalizeWords(typed));
  if (action) return ok(action);
  if (isOver(game) && !isSwapped && normalizeWords(typed) === 'n') return ok({ type: 'new' });
  if (isSwapped) return fail(`${quote(typed)} is not an answer. Type higher, lower, correct, undo or new.`);
  return mapResult(readWhole(typed, 1, game.max), (value) => ({ type: 'guess', value }));
}

const NUMBER_WORDS = new Map([
  ['ten', 10],
  ['hundred', 100],
  ['thousand', 1000],
  ['ten thousand', 10_000],
  ['hundred thousand', 100_000],
  ['million', 1_000_000],
  ['billion', 1_000_000_000],
]);

/** Reads the top of a range as a person gives it: `500`, `1 to 500` or `a million`. */
export function readMax(typed: string): Result<number> {
  const top = normalizeWords(typed).replace(/^(from )?(1|one)( to | ?[-–] ?)|^(up )?to /, '');
  if (/\w( to | ?[-–] ?)\d/.test(top)) return fail('A range starts at 1, so give only its top.');
  const named = NUMBER_WORDS.get(top.replace(/^(a|one|1) /, ''));
  return named ? ok(named) : readWhole(top, MAX_LIMITS.low, MAX_LIMITS.high);
}
