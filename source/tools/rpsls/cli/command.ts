import type { Command, Flags } from '#cli/command.ts';
import { fail, ok } from '#lib/result.ts';
import { readWhole } from '#lib/typed-number.ts';
import { LONGEST_MATCH } from '../model/match.ts';
import type { RpslsAction } from '../model/model.ts';
import { OPPONENTS } from '../model/opponent.ts';
import type { Variant } from '../model/rules.ts';
import type { RpslsState } from '../model/state.ts';

function variantFrom({ classic }: Flags): Variant | undefined {
  if (classic === undefined) return undefined;
  return classic ? 'classic' : 'five';
}

/** `parlor rpsls` */
export const rpslsCommand: Command<RpslsState, RpslsAction> = {
  summary: 'play Rock-Paper-Scissors-Lizard-Spock',
  manual: [
    'There are three opponents. Random picks by chance, the Learner studies how you play, and Mystery has a secret habit for you to find. Any option that you leave out stays as it was in your saved match.',
    'Each line of a script is a gesture, its key (r, p, s, l, or k for Spock), or new.',
  ].join('\n'),
  example: 'parlor rpsls --opponent learner --first-to 10',
  flags: [
    { syntax: '--opponent <name>', description: 'play against this opponent', choices: OPPONENTS },
    { syntax: '--first-to <wins>', description: 'end the match when one side has won this many rounds' },
    { syntax: '--endless', description: 'play a match that never ends' },
    { syntax: '--classic', description: 'play with rock, paper and scissors only' },
    { syntax: '--no-classic', description: 'play with all five gestures' },
  ],
  setup(flags) {
    const opponent = OPPONENTS.find((name) => name === flags.opponent);
    const variant = variantFrom(flags);
    const { firstTo: typed, endless } = flags;
    if (typed !== undefined && endless) return fail('Give --first-to or --endless, not both.');
    const wins = typeof typed === 'string' ? readWhole(typed, 1, LONGEST_MATCH) : ok(undefined);
    if (!wins.ok) return fail(`--first-to: ${wins.problem}`);
    return ok([{ type: 'configure', opponent, variant, firstTo: endless ? 'endless' : wins.value }]);
  },
  load: () => import('./run.ts'),
};
