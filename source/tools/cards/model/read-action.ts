import { fail, mapResult, ok, type Result } from '#lib/result.ts';
import { normalizeWords, quote } from '#lib/text.ts';
import { readWhole } from '#lib/typed-number.ts';
import type { DealerAction } from './model.ts';
import { FULL_DECK } from './playing-cards/deck.ts';

/** The lines that the dealer understands. */
export const DEALER_WORDS = 'draw, draw N, discard N, sort, sort suit, undo or new';

const PHRASES = new Map<string, DealerAction>([
  ...['new', 'n', 'start over'].map((phrase) => [phrase, { type: 'new' }] as const),
  ...['undo', 'u'].map((phrase) => [phrase, { type: 'undo' }] as const),
  ...['sort', 's', 'sort rank', 'sort by rank'].map(
    (phrase) => [phrase, { type: 'sort', order: 'rank' }] as const,
  ),
  ...['sort suit', 'sort by suit'].map((phrase) => [phrase, { type: 'sort', order: 'suit' }] as const),
]);

/** Reads a typed instruction to the dealer. */
export function readDealerAction(typed: string): Result<DealerAction> {
  const action = PHRASES.get(normalizeWords(typed));
  if (action) return ok(action);

  const [verb = '', ...rest] = typed.trim().split(/\s+/);
  const number = rest.join(' ');
  if (['draw', 'd'].includes(normalizeWords(verb))) {
    return mapResult(readWhole(number || '1', 1, FULL_DECK.length), (count) => ({ type: 'draw', count }));
  }
  if (['discard', 'x'].includes(normalizeWords(verb))) {
    if (number === '') return fail('Say which position to discard, such as "discard 2".');
    const position = readWhole(number, 1, FULL_DECK.length);
    return position.ok
      ? ok({ type: 'discard', position: position.value })
      : fail(`No such position: ${position.problem}`);
  }
  return fail(`${quote(typed)} is not a command. Type ${DEALER_WORDS}.`);
}
