import type { Result } from '#lib/result.ts';
import { capitalize } from '#lib/text.ts';
import type { Card } from '../playing-cards/card.ts';
import { FULL_DECK } from '../playing-cards/deck.ts';
import { readCards } from '../playing-cards/read-cards.ts';
import { type Game, HAND_SIZE, isWild } from './games.ts';
import { evaluate, handName, ranksWith, type WildCategory } from './hand-value.ts';
import { inWords } from './hold-names.ts';
import { findLine, payLineAt } from './pay-lines.ts';
import { ACE, countRanks, FIVE, highest, profileOf, type RankSet, straightTo } from './rank-sets.ts';

/** Reads any number of cards. Where deuces are wild, `W` is a deuce of any free suit. */
export function readHand(game: Game, typed: string): Result<Card[]> {
  const wilds = FULL_DECK.filter((card) => isWild(game, card));
  return readCards(typed, wilds);
}

/** The category and the name of the best five of any number of cards, with a game's wild cards wild. */
export function bestHandIn(game: Game, cards: readonly Card[]): { category: WildCategory; name: string } {
  const { wilds, counts, suits, ranks, paired } = profileOf(cards, game.wildRanks);
  const natural = evaluate(cards);
  if (wilds === 0 || natural.category === 'royal flush')
    return { category: natural.category, name: handName(natural) };
  if (ranks === 0) return { category: natural.category, name: capitalize(inWords(wilds, 'deuce')) };

  const straightIn = (sets: readonly RankSet[], lowestTop = FIVE): number[] => {
    for (let top = ACE; top >= lowestTop; top--)
      if (sets.some((set) => countRanks(straightTo(top) & ~set) <= wilds)) return [top];
    return [];
  };
  const ofAKind = (size: number): number[] => highest(ranksWith(counts, size - wilds) & ranks, 1);
  // Best first, each with its deciding ranks, or with none if it cannot be made.
  const hands: [WildCategory, number[]][] = [
    ['royal flush', straightIn(suits, ACE)],
    ['five of a kind', ofAKind(5)],
    ['straight flush', straightIn(suits)],
    ['four of a kind', ofAKind(4)],
    ['full house', countRanks(paired) >= 2 ? highest(paired, 2) : []],
    ['flush', suits.some((suit) => countRanks(suit) + wilds >= HAND_SIZE) ? [ACE] : []],
    ['straight', straightIn([ranks])],
    ['three of a kind', ofAKind(3)],
  ];
  const [category, deciding] = hands.find(([, found]) => found.length > 0) ?? ['pair', ofAKind(2)];
  // A wild royal and four deuces are hands that only the game has names for.
  const name =
    category === 'royal flush' || wilds === 4
      ? capitalize(payLineAt(game, findLine(game, category, wilds, 0, ranks)).name)
      : handName({ category, ranks: deciding });
  return { category, name };
}
