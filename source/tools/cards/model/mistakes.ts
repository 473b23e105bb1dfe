import { at, range } from '#lib/list.ts';
import type { Random } from '#lib/random.ts';
import type { Deal } from './deal.ts';
import { type Card, cardAt, JOKER, rankOf, SUITS, shuffle, suitOf, without } from './playing-cards/card.ts';

/** A hand that was held wrongly, and is kept to be dealt again. */
export interface Mistake {
  /** The cards as they were last seen. */
  readonly hand: readonly Card[];
  /** The same for this hand in any suits and any order. */
  readonly pattern: string;
  /** How many times running it has since been held rightly. */
  readonly streak: number;
  /** The count of hands at which it should come back. */
  readonly due: number;
}

/** The mistakes kept in one game. Time is counted in that game's hands of practice. */
export interface MistakeBook {
  readonly hands: number;
  /** The one seen longest ago first. */
  readonly mistakes: readonly Mistake[];
  /** The fair deals among the hands, and what they gave up. Drills are harder, so they would overstate it. */
  readonly fair: { readonly hands: number; readonly cost: number };
}

/** The book of a game that has not been practised. */
export const EMPTY_BOOK: MistakeBook = { hands: 0, mistakes: [], fair: { hands: 0, cost: 0 } };

/** How many hands a mistake waits before it is due, by its streak. A right hold after the last wait retires it. */
const WAITS = [3, 10, 30, 90];
const MISTAKE_LIMIT = 100;

function patternOf(hand: readonly Card[]): string {
  const ranksBySuit = SUITS.map(() => '');
  // A hand with the joker is told apart by having only four other cards.
  for (const card of without(hand, [JOKER]).sort()) ranksBySuit[suitOf(card)] += card.charAt(0);
  return ranksBySuit.sort().join('/');
}

/** The book after a hold that cost so much. A wrong one comes back soon, and each right one makes it wait longer. */
export function afterHand(
  book: MistakeBook,
  { hand, origin }: Pick<Deal, 'hand' | 'origin'>,
  cost: number,
): MistakeBook {
  const hands = book.hands + 1;
  const isBest = cost === 0;
  const fair = origin === 'fair' ? { hands: book.fair.hands + 1, cost: book.fair.cost + cost } : book.fair;
  const pattern = patternOf(hand);
  const earlier = book.mistakes.find((mistake) => mistake.pattern === pattern);
  if (isBest && !earlier) return { hands, fair, mistakes: book.mistakes };
  const others = book.mistakes.filter((mistake) => mistake !== earlier);
  const streak = isBest && earlier ? earlier.streak + 1 : 0;
  const wait = WAITS[streak];
  if (wait !== undefined) others.push({ hand, pattern, streak, due: hands + wait });
  return { hands, fair, mistakes: others.slice(-MISTAKE_LIMIT) };
}

/** The mistake whose turn is next, whether or not its wait is over. */
export function nextMistake({ mistakes }: MistakeBook): Mistake | undefined {
  return mistakes.toSorted((a, b) => a.due - b.due)[0];
}

function shuffleUntil(
  cards: readonly Card[],
  source: Random,
  isDone: (cards: readonly Card[]) => boolean,
): [Card[], Random] {
  const [shuffled, random] = shuffle(cards, source);
  return isDone(shuffled) ? [shuffled, random] : shuffleUntil(cards, random, isDone);
}

/** The same problem in other cards: every suit is swapped for another, and the ranks change their order. */
export function disguise(hand: readonly Card[], source: Random): [Card[], Random] {
  const aces = SUITS.map((suit): Card => `A${suit}`);
  const [swaps, random] = shuffleUntil(aces, source, (order) =>
    range(SUITS.length).every((suit) => suitOf(at(order, suit)) !== suit),
  );
  const resuited = hand.map((card) =>
    card === JOKER ? card : cardAt(rankOf(card), suitOf(at(swaps, suitOf(card)))),
  );
  return shuffleUntil(resuited, random, (order) =>
    order.some((card, place) => rankOf(card) !== rankOf(at(hand, place))),
  );
}
