import { toAsciiDigits } from '#lib/digits.ts';
import { fail, mapResult, ok, type Result } from '#lib/result.ts';
import { listChoices, normalizeWords, quote } from '#lib/text.ts';
import { DRILLS } from './drills.ts';
import { type Card, cardName } from './playing-cards/card.ts';
import { without } from './playing-cards/deck.ts';
import { readCards } from './playing-cards/read-cards.ts';
import type { PracticeMove } from './practice.ts';

/** The lines that practice understands. */
export const PRACTICE_WORDS = 'next, hold 1 3, hold none, hold all or drill NAME';

/** Reads which cards of five to keep: positions such as `1 3`, the cards themselves, `none` or `all`. */
export function readHeld(typed: string, hand: readonly Card[]): Result<Card[]> {
  const text = normalizeWords(toAsciiDigits(typed));
  if (text === '') return fail('Say which cards to hold, such as "hold 1 3", "hold none" or "hold all".');
  if (text === 'all') return ok([...hand]);
  if (text === 'none' || text === 'nothing') return ok([]);
  if (/^\d([\d, ]|and)*$/.test(text)) {
    const wrong = text.match(/\d+/g)?.find((digits) => /[^1-5]/.test(digits));
    if (wrong) return fail(`There is no card at position ${quote(wrong)}: the positions are 1 to 5.`);
    return ok(hand.filter((_, index) => text.includes(`${index + 1}`)));
  }
  const cards = readCards(typed);
  if (!cards.ok)
    return fail(`${quote(typed)} is not a hold. Give positions such as 1 3, cards, none or all.`);
  const [stranger] = without(cards.value, hand);
  return stranger ? fail(`The ${cardName(stranger)} is not in the hand.`) : cards;
}

/** Reads a typed line of practice, given the hand on show. */
export function readPracticeMove(typed: string, hand: readonly Card[]): Result<PracticeMove> {
  const [first = '', ...others] = typed.trim().split(/\s+/);
  const [verb, rest] = [normalizeWords(first), others.join(' ')];
  if ((verb === 'next' || verb === 'n') && rest === '') return ok({ kind: 'deal' });
  if (verb === 'hold' || verb === 'h')
    return mapResult(readHeld(rest, hand), (held) => ({ kind: 'play', held }));
  if (verb !== 'drill') return fail(`${quote(typed)} is not a command of practice. Type ${PRACTICE_WORDS}.`);
  const drill = DRILLS.find((name) => name === normalizeWords(rest));
  return drill ? ok({ kind: 'drill', drill }) : fail(`Say which drill: ${listChoices(DRILLS)}.`);
}
