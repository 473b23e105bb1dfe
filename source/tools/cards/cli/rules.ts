import type { Dealer } from '../model/state.ts';
import { SLIGHT_COST } from '../model/verdict.ts';
import { lines } from './text.ts';

/** The rules of the dealer or of practice, whichever a person is in. */
export function rulesText({ isPractising }: Dealer): string {
  return isPractising
    ? lines(
        'You are dealt five cards from a fresh deck. Hold any of them, and the rest are replaced. Nothing is bet.',
        'Your hold is compared with all 32 by its exact average return, whatever the draw brings.',
        `A tie for best counts as best, and a mistake that costs under ${SLIGHT_COST} a coin is slight.`,
        'Mistakes are kept for the drills, which deal them again in other suits.',
      )
    : lines(
        'Draw and discard from a shuffled deck of 52. When the deck runs out, the discards are shuffled back in.',
        'The hand is named by its best five cards, and the odds count the cards really left.',
        'With five cards, the coach ranks all 32 ways to hold some and redraw the rest, by the average return for one coin in video poker.',
      );
}
