import type { Command } from '#cli/command.ts';
import { mapResult } from '#lib/result.ts';
import type { CardsAction } from '../model/model.ts';
import { DEALER_WORDS } from '../model/read-line.ts';
import type { Cards } from '../model/state.ts';
import { GAME_FLAGS, gameFromFlags } from './game-flags.ts';

/** `parlor cards` */
export const cardsCommand: Command<Cards, CardsAction> = {
  summary: 'draw and discard from a shuffled deck, or practise video poker',
  manual:
    `Input lines: ${DEALER_WORDS}; quit.\n` +
    'With --practice: next, hold 1 3, hold none, hold all, and drill with fair, mixed, mistakes or close.',
  example: "printf 'next\\nhold 1 3\\n' | parlor cards --practice --game bonus --seed 1",
  flags: [
    { syntax: '--practice', description: 'open on practice, where each hold is judged' },
    ...GAME_FLAGS,
  ],
  setup: (flags) =>
    mapResult(gameFromFlags(flags), (game) => {
      const actions: CardsAction[] = game ? [{ type: 'game', game }] : [];
      return flags.practice ? [...actions, { type: 'practice', move: { kind: 'enter' } }] : actions;
    }),
  load: () => import('./run.ts'),
};
