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
    'The dealer names the poker hand that your cards make. In practice, you choose which of five cards to hold, and Parlor compares your choice with the best one.\n' +
    `Each line of a script is one of ${DEALER_WORDS}.\n` +
    `With --practice, each line is one of ${PRACTICE_WORDS}, where NAME is ${listChoices(DRILLS)}.`,
  example: "printf 'next\\nhold 1 3\\n' | parlor cards --practice --seed 1",
  flags: [
    { syntax: '--practice', description: 'start in video poker practice' },
    {
      syntax: '--bet <sum>',
      description: 'your whole bet on each hand, so that practice gives the cost of mistakes in money',
    },
    ...GAME_FLAGS,
  ],
  setup,
  load: () => import('./run.ts'),
};
