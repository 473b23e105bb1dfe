import { type Entry, standalone } from '#cli/catalog.ts';
import { GAME_FLAGS } from './game-flags.ts';

/** The poker commands, which have no tab. */
export const POKER_COMMANDS: readonly Entry[] = [
  standalone('hand', {
    summary: 'name a poker hand, and rank the holds of five cards',
    manual:
      'Five cards also get the return of each of their 32 holds, in 9/6 Jacks or\nBetter unless --game or --pays says otherwise.',
    example: 'parlor hand Kc Jc 7c 8d 4h',
    flags: GAME_FLAGS,
    operands: { syntax: '<cards...>', description: 'such as As Kd 10h, SA DK H10, or "queen of clubs"' },
    load: () => import('./hand.ts'),
  }),
  standalone('paytable', {
    summary: 'work out what a video poker machine returns',
    manual:
      "It gives the exact return, variance and chance of each line under perfect\nplay. Pays are for each coin, so a royal's 4,000 for five coins is 800.",
    example: 'parlor paytable --game bonus --pays 7/5',
    flags: GAME_FLAGS,
    load: () => import('./paytable.ts'),
  }),
  standalone('strategy', {
    summary: 'print a strategy chart for a video poker machine',
    manual:
      'It derives an ordered list of rules for the pay table, with an example of\neach and the exact return of following them. That takes a few seconds.',
    example: 'parlor strategy --pays 8/5',
    flags: GAME_FLAGS,
    load: () => import('./strategy.ts'),
  }),
];
