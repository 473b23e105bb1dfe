import type { DealerAction } from '../models/dealer/model.ts';
import { DEALER_WORDS } from '../models/dealer/read-action.ts';
import type { Dealer } from '../models/dealer/state.ts';
import type { Command } from './command.ts';

/** `parlor cards` */
export const cardsCommand: Command<Dealer, DealerAction> = {
  summary: 'draw and discard from a shuffled deck',
  manual: `Input lines: ${DEALER_WORDS}; quit.`,
  example: "printf 'draw 5\\ndiscard 2\\n' | parlor cards --seed 1",
  flags: [],
  load: () => import('./cards-run.ts'),
};
