import { ok } from '../lib/result.ts';
import type { Match } from '../models/rpsls/match.ts';
import type { RpslsAction } from '../models/rpsls/model.ts';
import { OPPONENTS } from '../models/rpsls/opponent.ts';
import type { Command } from './command.ts';

/** `parlor rpsls` */
export const rpslsCommand: Command<Match, RpslsAction> = {
  summary: 'play Rock-Paper-Scissors-Lizard-Spock',
  manual: 'Input lines: a gesture or its key (r p s l k), new, quit.',
  example: 'parlor rpsls --opponent learner',
  flags: [
    { syntax: '--opponent <name>', description: 'who to play', choices: OPPONENTS },
    { syntax: '--classic', description: 'play with rock, paper and scissors only' },
    { syntax: '--no-classic', description: 'play with all five, whatever was saved' },
  ],
  setup({ opponent, classic }) {
    const variant = classic === undefined ? undefined : classic ? 'classic' : 'five';
    return ok([{ type: 'configure', opponent: OPPONENTS.find((name) => name === opponent), variant }]);
  },
  load: () => import('./rpsls-run.ts'),
};
