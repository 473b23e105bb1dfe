import type { Command, Flags } from '#cli/command.ts';
import { ok, type Result } from '#lib/result.ts';
import { listChoices } from '#lib/text.ts';
import { DRILLS } from '../model/drills.ts';
import type { CardsAction } from '../model/model.ts';
import { readCents } from '../model/poker/stake.ts';
import { DEALER_WORDS, PRACTICE_WORDS } from '../model/read-line.ts';
import type { Cards } from '../model/state.ts';
import { blaming, GAME_FLAGS, gameFromFlags, hasGameFlags } from './game-flags.ts';

function setup(flags: Flags): Result<CardsAction[]> {
  const actions: CardsAction[] = [];
  if (hasGameFlags(flags)) {
    const game = gameFromFlags(flags);
    if (!game.ok) return game;
    actions.push({ type: 'game', game: game.value });
  }
  if (flags.bet !== undefined) {
    const bet = blaming('bet', readCents(`${flags.bet}`));
    if (!bet.ok) return bet;
    actions.push({ type: 'bet', bet: bet.value });
  }
  if (flags.practice) actions.push({ type: 'practise' });
  return ok(actions);
}

/** `parlor cards` */
export const cardsCommand: Command<Cards, CardsAction> = {
  summary: 'draw and discard from a shuffled deck, or practise video poker',
  manual:
    'The dealer names your hand, and practice judges each hold against the best.\n' +
    `A script can send ${DEALER_WORDS}. With --practice it can send ${PRACTICE_WORDS}, where NAME is ${listChoices(DRILLS)}.`,
  example: "printf 'next\\nhold 1 3\\n' | parlor cards --practice --seed 1",
  flags: [
    { syntax: '--practice', description: 'open on practice, where each hold is judged' },
    {
      syntax: '--bet <sum>',
      description: 'your whole bet on each hand, so that practice prices mistakes in money',
    },
    ...GAME_FLAGS,
  ],
  setup,
  load: () => import('./run.ts'),
};
