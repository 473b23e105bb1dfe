import { toAsciiDigits } from '#lib/digits.ts';
import { fail, mapResult, ok, type Result } from '#lib/result.ts';
import { listChoices, normalizeWords, quote } from '#lib/text.ts';
import { readWhole } from '#lib/typed-number.ts';
import { DRILLS } from './drills.ts';
import type { CardsAction } from './model.ts';
import { type Card, cardName, FULL_DECK, without } from './playing-cards/card.ts';
import { readCards } from './playing-cards/read-cards.ts';
import { type Game, wildCards } from './poker/games.ts';
import type { PracticeAction } from './practice.ts';
import type { Cards } from './state.ts';

/** The lines that the dealer understands. */
export const DEALER_WORDS = 'draw, draw N, discard N, sort, sort suit, undo or new';

const PHRASES = new Map<string, CardsAction>([
  ...['new', 'n', 'start over'].map((phrase) => [phrase, { type: 'new' }] as const),
  ...['undo', 'u'].map((phrase) => [phrase, { type: 'undo' }] as const),
  ...['sort', 's', 'sort rank', 'sort by rank'].map(
    (phrase) => [phrase, { type: 'sort', order: 'rank' }] as const,
  ),
  ...['sort suit', 'sort by suit'].map((phrase) => [phrase, { type: 'sort', order: 'suit' }] as const),
]);

/** Reads a typed instruction to the dealer. */
export function readDealerAction(typed: string): Result<CardsAction> {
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

/** The lines that practice understands. */
export const PRACTICE_WORDS = 'next, hold 1 3, hold none, hold all or drill NAME';

/** Reads which cards of five to keep: positions such as `1 3`, the cards themselves, `none` or `all`. */
export function readHeld(typed: string, hand: readonly Card[], game: Game): Result<Card[]> {
  const text = normalizeWords(toAsciiDigits(typed));
  if (text === '') return fail('Say which cards to hold, such as "hold 1 3", "hold none" or "hold all".');
  if (text === 'all') return ok([...hand]);
  if (text === 'none' || text === 'nothing') return ok([]);
  const isPositions = /^\d([\d, ]|and)*$/.test(text);
  if (isPositions) {
    const wrong = text.match(/\d+/g)?.find((digits) => /[^1-5]/.test(digits));
    if (wrong) return fail(`There is no card at position ${quote(wrong)}: the positions are 1 to 5.`);
    return ok(hand.filter((_, index) => text.includes(`${index + 1}`)));
  }
  // A `W` stands for the hand's own wild cards before any other.
  const wilds = wildCards(game).sort((a, b) => Number(hand.includes(b)) - Number(hand.includes(a)));
  const cards = readCards(typed, wilds);
  if (!cards.ok)
    return fail(`${quote(typed)} is not a hold. Give positions such as 1 3, cards, none or all.`);
  const [stranger] = without(cards.value, hand);
  return stranger ? fail(`The ${cardName(stranger)} is not in the hand.`) : cards;
}

/** Reads a typed line of practice. */
export function readPracticeAction(typed: string, { deal, game }: Cards): Result<PracticeAction> {
  const [first = '', ...others] = typed.trim().split(/\s+/);
  const verb = normalizeWords(first);
  const rest = others.join(' ');
  if ((verb === 'next' || verb === 'n') && rest === '') return ok({ type: 'deal' });
  if (verb === 'hold' || verb === 'h')
    return mapResult(readHeld(rest, deal?.hand ?? [], game), (held) => ({ type: 'play', held }));
  if (verb !== 'drill') return fail(`${quote(typed)} is not a command of practice. Type ${PRACTICE_WORDS}.`);
  const drill = DRILLS.find((name) => name === normalizeWords(rest));
  return drill ? ok({ type: 'drill', drill }) : fail(`Say which drill: ${listChoices(DRILLS)}.`);
}
