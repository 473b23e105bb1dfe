import type { Command } from '#cli/command.ts';
import { fail, ok } from '#lib/result.ts';
import { readWhole } from '#lib/typed-number.ts';
import { LONGEST_MATCH } from '../model/match.ts';
import type { RpslsAction } from '../model/model.ts';
import { OPPONENTS } from '../model/opponent.ts';
import type { RpslsState } from '../model/state.ts';

/** `parlor rpsls` */
export const rpslsCommand: Command<RpslsState, RpslsAction> = {
  summary: 'play Rock-Paper-Scissors-Lizard-Spock',
  manual:
    "Play against Random, the Learner, which reads your habits, or Mystery, whose secret habit you have to find. A script's lines: a gesture or its key (r p s l k), new.",
  example: 'parlor rpsls --opponent learner --first-to 10',
  flags: [
    { syntax: '--opponent <name>', description: 'who to play', choices: OPPONENTS },
    { syntax: '--first-to <wins>', description: 'end the match when one side has won this many rounds' },
    { syntax: '--endless', description: 'play with no end, whatever was saved' },
    { syntax: '--classic', description: 'play with rock, paper and scissors only' },
    { syntax: '--no-classic', description: 'play with all five, whatever was saved' },
  ],
  setup(flags) {
    const opponent = OPPONENTS.find((name) => name === flags.opponent);
    const variant = flags.classic === undefined ? undefined : flags.classic ? 'classic' : 'five';
    const { firstTo: typed, endless } = flags;
    if (typed !== undefined && endless) return fail('Give --first-to or --endless, not both.');
    const wins = typeof typed === 'string' ? readWhole(typed, 1, LONGEST_MATCH) : ok(undefined);
    if (!wins.ok) return fail(`--first-to: ${wins.problem}`);
    return ok([{ type: 'configure', opponent, variant, firstTo: endless ? 'endless' : wins.value }]);
  },
  load: () => import('./run.ts'),
};
