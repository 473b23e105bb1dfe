import { SHORT_BET_ROYAL } from './poker/pays.ts';
import { SLIGHT_COST } from './verdict.ts';

/** How each part of Cards works, in paragraphs, for help and for the prompt. */
export const RULES = {
  dealer: [
    'Draw and discard from a shuffled deck of 52. When the deck runs out, the discards are shuffled back in. The hand is named by its best five cards, and the odds count the cards really left.',
    'In video poker you hold some of five cards and draw others in place of the rest. The coach ranks all 32 ways to do that, by what each pays on average for one coin. It works on your own five cards, or on any hand that you type.',
  ],
  practice: [
    'You are dealt five cards from a fresh deck. Hold any of them and draw, and the rest are replaced. Nothing is bet.',
    `Your hold is compared with the best of all 32, by what each pays on average, whatever the draw brings. A tie for best counts as best, and a mistake that costs under ${SLIGHT_COST} a coin is slight. The verdict also gives the rule of the strategy chart that covers the hand.`,
    'The percentage in the score is what your holds were worth since you started Parlor, as a share of what the best holds were worth.',
    'With warnings on, a hold that is not the best is stopped before the draw, and you can try again. Your first hold is the one that counts.',
    'A drill deals hands that are chosen to be hard: your past mistakes in other suits, or close and costly decisions. Drills do not count against your record in Stats.',
  ],
  pays: [
    'Pick a game and one of its common tables, or type over any pay. The coach, practice and the strategy chart all use this table.',
    `With five coins played, the pays are those of the machine's last column, and the royal flush takes any figure from its meter. With one to four coins, the pays are for one coin, and the royal drops to ${SHORT_BET_ROYAL}.`,
    'The return is the share of your bets that perfect play wins back on average, counted exactly over every deal and draw. The variance says how widely the result of one hand swings.',
  ],
  bankroll: [
    'Your bankroll is the money that you bring. Type it, the whole bet on each hand, and how many hands you would play. An hour is about 600 hands. Play stops early if you cannot cover a bet.',
    'To find how much to bring, change the question, and type the chance of going broke that you can accept.',
    'The chances are computed for perfect play of this pay table. Your own mistakes are priced at their average cost in your fair deals of practice.',
    'Once you have typed on this page, practice also gives the cost of each mistake in money, at this bet. Empty the bet to stop that.',
  ],
  chart: [
    'Go down the chart to the first rule that fits your hand, and keep the cards that it names. Each example shows those cards in brackets.',
    'The chart is worked out for this pay table, and its return is exact. On a few hands another hold is slightly better, and practice calls those exceptions.',
  ],
} satisfies Record<string, readonly string[]>;
