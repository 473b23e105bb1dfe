import { type CatalogEntry, standalone } from '#cli/catalog.ts';
import { USUAL_STAKE } from '../model/poker/stake.ts';
import { GAME_FLAGS } from './game-flags.ts';

/** The poker commands, which have no tab. */
export const POKER_COMMANDS: readonly CatalogEntry[] = [
  standalone('hand', {
    summary: 'name a poker hand, and rank the holds of five cards',
    manual:
      'It names the best five of any cards, with deuces wild in a game where they are. Five cards also get the return of each of their 32 holds.',
    example: 'parlor hand Kc Jc 7c 8d 4h',
    flags: GAME_FLAGS,
    operands: {
      syntax: '<cards...>',
      description: 'such as As Kd 10h, SA DK H10, "queen of clubs", or W for a wild deuce',
    },
    load: async () => (await import('./poker-run.ts')).hand,
  }),
  standalone('paytable', {
    summary: 'work out what a video poker machine returns',
    manual:
      'It gives the exact return, variance and chance of each line under perfect play, and the royal at which the machine breaks even.',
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
    summary: 'work out what an evening of video poker may cost',
    manual:
      'It gives the chances of going broke and of ending ahead, the expected loss and where you may end, under perfect play that stops when a bet cannot be covered.',
    example: 'parlor bankroll --start 200 --bet 1.25 --hands 600 --game ddb',
    flags: [
      { syntax: '--start <amount>', description: `the money that you bring (default: ${USUAL_STAKE.start})` },
      { syntax: '--bet <amount>', description: `the whole bet on each hand (default: ${USUAL_STAKE.bet})` },
      {
        syntax: '--hands <number>',
        description: `the hands to play, up to 10,000 (default: ${USUAL_STAKE.hands})`,
      },
      ...GAME_FLAGS,
    ],
    load: async () => (await import('./poker-run.ts')).bankroll,
  }),
];
