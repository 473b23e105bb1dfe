import { at } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { type Card, JOKER, RANK_WORDS, without } from '../playing-cards/card.ts';
import type { Category, WildCategory } from './categories.ts';
import { type Game, HAND_SIZE } from './games.ts';
import { wildsText } from './hold-names.ts';
import { findLine, payLineAt } from './pay-lines.ts';
import { ACE, countRanks, highest, type Profile, profileOf, type RankSet, straightTop } from './rank-sets.ts';

/** The best poker hand in some cards. */
interface HandValue<Kind = Category> {
  readonly category: Kind;
  /** The ranks that it is named by, the deciding one first. */
  readonly ranks: readonly number[];
}

/** The highest rank that makes `size` of a kind with the wild cards, or -1. */
function bestSet({ counts, wilds }: Profile, size: number): number {
  return counts.findLastIndex((count) => count > 0 && count + wilds >= size);
}

/** The best poker hand among any number of cards. Five of a kind counts as four. A joker must be wild. */
export function evaluate(cards: readonly Card[], wildRanks: RankSet = 0): HandValue {
  const profile = profileOf(cards, wildRanks);
  const { wilds, suits, ranks, paired } = profile;
  const flushes = suits.filter((suit) => countRanks(suit) + wilds >= HAND_SIZE);
  const suitedTop = Math.max(-1, ...flushes.map((suit) => straightTop(suit, wilds)));
  if (suitedTop >= 0)
    return { category: suitedTop === ACE ? 'royal flush' : 'straight flush', ranks: [suitedTop] };

  const four = bestSet(profile, 4);
  const three = bestSet(profile, 3);
  const two = bestSet(profile, 2);
  const pairs = highest(paired, 2);
  const otherPair = pairs.find((rank) => rank !== three);
  const top = straightTop(ranks, wilds);
  if (four >= 0) return { category: 'four of a kind', ranks: [four] };
  if (three >= 0 && otherPair !== undefined) return { category: 'full house', ranks: [three, otherPair] };
  // A wild card stands for the ace. Without one, the flush with the top card is the greatest number as bits.
  if (flushes.length > 0)
    return { category: 'flush', ranks: wilds > 0 ? [ACE] : highest(Math.max(...flushes), 1) };
  if (top >= 0) return { category: 'straight', ranks: [top] };
  if (three >= 0) return { category: 'three of a kind', ranks: [three] };
  if (pairs.length === 2) return { category: 'two pair', ranks: pairs };
  return two >= 0 ? { category: 'pair', ranks: [two] } : { category: 'high card', ranks: highest(ranks, 1) };
}

/** A hand of one card or more as poker names it: `Full house, kings over twos`. */
export function handName({ category, ranks }: HandValue<WildCategory>): string {
  const one = (place: number): string => at(RANK_WORDS, at(ranks, place));
  const many = (place: number): string => `${one(place)}${one(place) === 'six' ? 'es' : 's'}`;
  const title = capitalize(category);
  switch (category) {
    case 'high card':
      return `${title}, ${one(0)}`;
    case 'pair':
      return `${title} of ${many(0)}`;
    case 'two pair':
      return `${title}, ${many(0)} and ${many(1)}`;
    case 'three of a kind':
    case 'four of a kind':
    case 'five of a kind':
      return `${title}, ${many(0)}`;
    case 'full house':
      return `${title}, ${many(0)} over ${many(1)}`;
    case 'royal flush':
      return title;
    default:
      return `${title}, ${one(0)} high`;
  }
}

/** The category and the name of the best five of any number of cards, with a game's wild cards wild. */
export function bestHandIn(game: Game, cards: readonly Card[]): { category: WildCategory; name: string } {
  const profile = profileOf(cards, game.wildRanks);
  const { wilds, ranks } = profile;
  const natural = evaluate(without(cards, [JOKER]));
  const isAllWild = ranks === 0;
  if (isAllWild) return { category: natural.category, name: capitalize(wildsText(game, wilds)) };
  if (natural.category === 'royal flush') return { category: natural.category, name: handName(natural) };

  const lineFor = (category: WildCategory): number => findLine(game, category, wilds, ranks, ranks);
  const wild = evaluate(cards, game.wildRanks);
  const five = bestSet(profile, 5);
  const isRoyalBetter =
    wild.category === 'royal flush' && lineFor('royal flush') <= lineFor('five of a kind');
  const best: HandValue<WildCategory> =
    five < 0 || isRoyalBetter ? wild : { category: 'five of a kind', ranks: [five] };
  // Poker has no name for a wild royal or for four wild cards, so the pay table's is used.
  const isNamedByGame = best.category === 'royal flush' || wilds === HAND_SIZE - 1;
  const name = isNamedByGame ? capitalize(payLineAt(game, lineFor(best.category)).name) : handName(best);
  return { category: best.category, name };
}
