import type { Card } from '../playing-cards/card.ts';
import { type Game, HAND_SIZE, highRanks } from './games.ts';
import { ACE, countRanks, isSuited, type Profile, profileOf, straightTop } from './rank-sets.ts';

/** What a player sees in the cards of a hold. Wild cards have no rank or suit here. */
export interface HoldShape extends Profile {
  readonly isSuited: boolean;
  /** Whether the cards could all be part of one straight. */
  readonly isRun: boolean;
  /** Whether they are different ranks from ten to ace, of one suit. */
  readonly isRoyal: boolean;
  /** The ranks missing between the lowest card and the highest. A run with an ace counts as having two. */
  readonly gaps: number;
  /** The number of ranks whose pair would pay. */
  readonly highCards: number;
  /** The lowest rank, taking the ace as high. */
  readonly lowest: number;
}

/** Describes some cards as a player would, in a game. */
export function shapeOf(game: Game, cards: readonly Card[]): HoldShape {
  const profile = profileOf(cards, game.wildRanks);
  const { ranks, matches } = profile;
  const top = matches === 0 ? straightTop(ranks, HAND_SIZE - countRanks(ranks)) : -1;
  const lowest = 31 - Math.clz32(ranks & -ranks);
  const span = 32 - Math.clz32(ranks) - lowest;
  const suited = isSuited(profile);
  // Spreading the profile into a new object would take most of this function's time.
  return Object.assign(profile, {
    isSuited: suited,
    isRun: top >= 0,
    isRoyal: suited && top === ACE,
    // An ace closes one end, so its run is as hard to fill as one that spans all five ranks.
    gaps: ranks & (1 << ACE) ? 2 : span - countRanks(ranks),
    highCards: countRanks(ranks & highRanks(game)),
    lowest,
  });
}
