import type { Card } from '../playing-cards/card.ts';
import type { WildCategory } from './categories.ts';
import type { Game, Line } from './games.ts';
import { ACE, isSuited, type Profile, profileOf, type RankSet, straightTop } from './rank-sets.ts';

/** The name of the outcome that follows a game's lines, and pays 0. */
export const NOTHING = 'nothing';

/** One way for a hand to end, and what it returns for one coin. */
export interface PayLine {
  readonly name: string;
  readonly pays: number;
}

// There is a row for each number of wild cards. Its keys are the `matches` of the other cards' `Profile`.
const CATEGORY_BY_MATCHES: readonly Readonly<Record<number, WildCategory>>[] = [
  { 0: 'high card', 1: 'pair', 2: 'two pair', 3: 'three of a kind', 4: 'full house', 6: 'four of a kind' },
  { 0: 'pair', 1: 'three of a kind', 2: 'full house', 3: 'four of a kind', 6: 'five of a kind' },
  { 0: 'three of a kind', 1: 'four of a kind', 3: 'five of a kind' },
  { 0: 'four of a kind', 1: 'five of a kind' },
  { 0: 'five of a kind' },
];

/** The category that cards make by rank alone, from their wild cards and the matches among the others. */
export function matchedCategory(wilds: number, matches: number): WildCategory {
  return CATEGORY_BY_MATCHES[wilds]?.[matches] ?? 'high card';
}

/** The category of five cards with no natural pair. `top` is that of the straight that they make, or -1. */
export function unmatchedCategory(wilds: number, top: number, isFlush: boolean): WildCategory {
  if (isFlush && top >= 0) return top === ACE ? 'royal flush' : 'straight flush';
  const makesFourOfAKind = wilds >= 3;
  if (makesFourOfAKind) return matchedCategory(wilds, 0);
  if (isFlush) return 'flush';
  return top >= 0 ? 'straight' : matchedCategory(wilds, 0);
}

/** Whether the ranks of a hand's matching cards and of its odd cards are those that a line asks for. */
export function meetsRanks(line: Line, paired: RankSet, kickers: RankSet): boolean {
  const hasRank = line.ranks === undefined || (line.ranks & paired) !== 0;
  const hasKicker = line.kickers === undefined || (line.kickers & kickers) !== 0;
  return hasRank && hasKicker;
}

/** The index of the line that a hand lands on. A hand that pays nothing gets the index after the last. */
export function findLine(
  { lines }: Game,
  category: WildCategory,
  wilds: number,
  paired: RankSet = 0,
  kickers: RankSet = 0,
): number {
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const isOfKind = (line.category ?? category) === category && (line.wilds ?? wilds) === wilds;
    if (isOfKind && meetsRanks(line, paired, kickers)) return index;
  }
  return lines.length;
}

/** All that decides the line of five cards, apart from whether they share a suit. */
export type RankProfile = Pick<Profile, 'wilds' | 'matches' | 'ranks' | 'paired'>;

/** The index of the line that five cards land on, from their ranks and whether they share a suit. */
export function lineOfRanks(game: Game, profile: RankProfile, isFlush: boolean): number {
  const { wilds, matches, ranks, paired } = profile;
  const category =
    matches > 0
      ? matchedCategory(wilds, matches)
      : unmatchedCategory(wilds, straightTop(ranks, wilds), isFlush);
  // With no natural pair, a wild card can match any of the other cards.
  const matched = matches === 0 && wilds > 0 ? ranks : paired;
  return findLine(game, category, wilds, matched, ranks & ~paired);
}

/** The index of the line that five cards land on, as `findLine` gives it. */
export function lineOf(game: Game, cards: readonly Card[]): number {
  const profile = profileOf(cards, game.wildRanks);
  return lineOfRanks(game, profile, isSuited(profile));
}

/** The name and pay of the line at an index. The index after the last is `nothing`. */
export function payLineAt({ lines, pays }: Game, index: number): PayLine {
  return { name: lines[index]?.name ?? NOTHING, pays: pays[index] ?? 0 };
}

/** The name and pay of the line that five cards land on. */
export function payLineOf(game: Game, cards: readonly Card[]): PayLine {
  return payLineAt(game, lineOf(game, cards));
}
