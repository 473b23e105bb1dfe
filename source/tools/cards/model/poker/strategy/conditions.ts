import { range } from '#lib/list.ts';
import type { HoldShape } from '../hold-shape.ts';
import { inWords } from '../hold-words.ts';
import { ACE, countRanks, rankSet } from '../rank-sets.ts';

/** A condition on the cards of a hold. */
export type Test = (shape: HoldShape) => boolean;

/** Words that narrow a rule, with the condition that they stand for. */
export type Qualifier = readonly [words: string, test: Test];

/** The cards are all of one rank. */
export const isOneRank: Test = ({ ranks }) => countRanks(ranks) === 1;

/** The cards could be part of a straight. */
export const isRun: Test = (shape) => shape.isRun;

/** The cards could be part of a flush. */
export const isOneSuit: Test = (shape) => shape.isSuited;

/** The cards could be part of a straight flush. */
export const isSuitedRun: Test = (shape) => shape.isSuited && shape.isRun;

/** The cards could be part of a royal flush. */
export const isRoyal: Test = (shape) => shape.isRoyal;

/** The cards are four in a row, and can be completed at either end. */
export const isOutside: Test = (shape) => shape.isRun && shape.gaps === 0;

/** The cards could be part of a straight, but have a gap or an ace. */
export const isInside: Test = (shape) => shape.isRun && shape.gaps > 0;

/** The cards have only ranks among some letters: `JQK`. */
export function only(letters: string): Test {
  const allowed = rankSet(letters);
  return ({ ranks }) => (ranks & ~allowed) === 0;
}

/** An exact number of gaps. */
export function gaps(count: number): Qualifier {
  return [inWords(count, 'gap'), (shape) => shape.gaps === count];
}

/** No gap or one. */
export const AT_MOST_ONE_GAP: Qualifier = ['at most one gap', (shape) => shape.gaps <= 1];

/** No ace among the cards. */
export const NO_ACE: Qualifier = ['no ace', ({ ranks }) => ranks < 1 << ACE];

/** An ace among the cards. */
export const AN_ACE: Qualifier = ['including an ace', ({ ranks }) => ranks >= 1 << ACE];

/** Qualifiers for a draw of some size, by its number of high cards. */
export function highCardCounts(size: number): Qualifier[] {
  return range(size + 1).flatMap((count): Qualifier[] => {
    const words = inWords(count, 'high card');
    const exactly: Qualifier = [words, ({ highCards }) => highCards === count];
    return count === 0 || count === size
      ? [exactly]
      : [[`at least ${words}`, ({ highCards }) => highCards >= count], exactly];
  });
}
