import type { Command } from '#cli/command.ts';
import { mapResult } from '#lib/result.ts';
import { listChoices } from '#lib/text.ts';
import { DRILLS } from '../model/drills.ts';
import type { CardsAction } from '../model/model.ts';
import { DEALER_WORDS, PRACTICE_WORDS } from '../model/read-line.ts';
import type { Cards } from '../model/state.ts';
import { GAME_FLAGS, gameFromFlags } from './game-flags.ts';

/** `parlor cards` */
export const cardsCommand: Command<Cards, CardsAction> = {
  summary: 'draw and discard from a shuffled deck, or practise video poker',
  manual:
    'The dealer names your hand, and practice judges each hold against the best.\n' +
    `A script's lines: ${DEALER_WORDS}. With --practice: ${PRACTICE_WORDS}, where NAME is ${listChoices(DRILLS)}.`,
  example: "printf 'next\\nhold 1 3\\n' | parlor cards --practice --seed 1",
  flags: [
    { syntax: '--practice', description: 'open on practice, where each hold is judged' },
    ...GAME_FLAGS,
  ],
  setup: (flags) =>
    mapResult(gameFromFlags(flags), (game) => {
      const actions: CardsAction[] = game ? [{ type: 'game', game }] : [];
      return flags.practice ? [...actions, { type: 'practise' }] : actions;
    }),
  load: () => import('./run.ts'),
};
