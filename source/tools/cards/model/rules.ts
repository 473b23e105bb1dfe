import { FIVE_COINS_NOTE } from './poker/pays.ts';
import { SLIGHT_COST } from './verdict.ts';

/** How each part of Cards works, in paragraphs, for help and for the prompt. */
export const RULES = {
  dealer: [
    'Draw and discard from a shuffled deck of 52. When the deck runs out, the discards are shuffled back in. The hand is named by its best five cards, and the odds count the cards really left.',
    'With five cards, the coach ranks all 32 ways to hold some and redraw the rest, by the average return for one coin in video poker. It also takes any hand that you type.',
  ],
  practice: [
    'You are dealt five cards from a fresh deck. Hold any of them and draw, and the rest are replaced. Nothing is bet.',
    `Your hold is compared with all 32 by its exact average return, whatever the draw brings. A tie for best counts as best, and a mistake that costs under ${SLIGHT_COST} a coin is slight. The percentage is the share of the best return that your holds kept in this sitting.`,
    'With warnings on, a hold that is not the best is stopped before the draw, and you can try again. Your first hold is the one that counts.',
    'Mistakes are kept for the drills, which deal them again in other suits, less often as you get them right.',
  ],
  pays: [
    `Pick a game and one of its common tables, or type over any pay. The coach and practice use it. ${FIVE_COINS_NOTE}`,
    'The return is what perfect play gives back on average, counted exactly over every deal and draw. The variance says how widely one hand swings about that.',
  ],
  bankroll: [
    'Type the money that you would bring, the whole bet on each hand, and how many hands you would play: an hour is about 600. Play stops early if a bet cannot be covered. Nothing is bet.',
    'The chances are computed for perfect play of this pay table, not sampled. Your mistakes are priced at what they have cost on average in your fair deals of practice in this game.',
  ],
  chart: [
    'Go down the chart to the first rule that fits your hand, and keep the cards that it names. Each example shows those in brackets.',
    'The chart is derived for this pay table, and its return is exact. Practice tells you when a hand is one of its exceptions.',
  ],
} satisfies Record<string, readonly string[]>;
