import { type Entry, standalone } from './catalog.ts';

/** The poker commands, which have no tab. */
export const POKER_COMMANDS: readonly Entry[] = [
  standalone('hand', {
    summary: 'name a poker hand, and rank the holds of five cards',
    manual: 'Five cards also get the return of each of their 32 holds.',
    example: 'parlor hand Kc Jc 7c 8d 4h',
    flags: [],
    operands: { syntax: '<cards...>', description: 'such as As Kd 10h, or "queen of clubs"' },
    load: () => import('./hand.ts'),
  }),
];
