import { type CatalogEntry, standalone } from '#cli/catalog.ts';
import { grouped } from '#lib/format.ts';
import { MOST_HANDS, USUAL_STAKE } from '../model/poker/stake.ts';
import { GAME_FLAGS } from './game-flags.ts';

/** The poker commands, which have no tab. */
export const POKER_COMMANDS: readonly CatalogEntry[] = [
  standalone('hand', {
    summary: 'name a poker hand, and rank the holds of five cards',
    manual:
      "It names the best poker hand among any number of cards, using the game's wild cards. For exactly five cards, it also gives the average return of each of the 32 ways to hold some and draw.",
    example: 'parlor hand Kc Jc 7c 8d 4h',
    flags: [
      {
        syntax: '--chart',
        description:
          "also give the strategy chart's rule for five cards, or say why they are an exception to it",
      },
      ...GAME_FLAGS,
    ],
    operands: {
      syntax: '<cards...>',
      description:
        'the cards, such as As Kd 10h or "queen of clubs"; Jk is the joker, and W is any wild card',
    },
    load: async () => (await import('./poker-run.ts')).hand,
  }),
  standalone('paytable', {
    summary: 'work out what a video poker machine returns',
    manual:
      'It gives the exact share of your bets that perfect play wins back, its variance, and the chance of each winning hand. It also finds the pay for a royal flush at which the machine returns 100%.',
    example: 'parlor paytable --game bonus --pays 7/5',
    flags: GAME_FLAGS,
    load: async () => (await import('./poker-run.ts')).paytable,
  }),
  standalone('strategy', {
    summary: 'print a strategy chart for a video poker machine',
    manual:
      'It derives an ordered list of rules for the pay table, with an example of each and the exact return of following them. That takes a few seconds.',
    example: 'parlor strategy --pays 8/5',
    flags: GAME_FLAGS,
    load: async () => (await import('./poker-run.ts')).strategy,
  }),
  standalone('bankroll', {
    summary: 'work out what video poker may cost, or how much to bring',
    manual:
      'It gives the chances of going broke and of ending ahead, the expected loss, and the sums that you may end with. Play is perfect, and stops when a bet cannot be covered. With --risk, it first finds how much to bring.',
    example: 'parlor bankroll --start 200 --bet 1.25 --hands 600 --game ddb',
    flags: [
      { syntax: '--start <sum>', description: `the money that you bring (default: ${USUAL_STAKE.start})` },
      {
        syntax: '--risk <percent>',
        description: 'in place of --start, find the least money with at most this chance of going broke',
      },
      { syntax: '--bet <sum>', description: `the whole bet on each hand (default: ${USUAL_STAKE.bet})` },
      {
        syntax: '--hands <number>',
        description: `the hands to play, up to ${grouped(MOST_HANDS)} (default: ${USUAL_STAKE.hands})`,
      },
      ...GAME_FLAGS,
    ],
    load: async () => (await import('./poker-run.ts')).bankroll,
  }),
];
