import type { Command } from '#cli/command.ts';
import { grouped } from '#lib/format.ts';
import { fail, ok } from '#lib/result.ts';
import { readWhole } from '#lib/typed-number.ts';
import { DEFAULT_MAX, MAX_LIMITS } from '../model/search.ts';
import type { GuessAction, Guessing } from '../model/state.ts';

/** `parlor guess` */
export const guessCommand: Command<Guessing, GuessAction> = {
  summary: 'find the secret number, or have yours found',
  manual: [
    'Parlor says whether each guess is too low or too high, and reviews a win for skill and luck.',
    "A script's lines: a number, hint, give up, swap, new.",
    'With the roles swapped: higher, lower, correct, undo, swap, new.',
  ].join('\n'),
  example: 'parlor guess --max 100',
  flags: [
    {
      syntax: '--max <number>',
      description: `the top of the range, up to ${grouped(MAX_LIMITS.high)} (default: as saved, or ${grouped(DEFAULT_MAX)})`,
    },
    { syntax: '--swap', description: 'you think of the number, and Parlor finds it' },
  ],
  setup({ max, swap }) {
    const roles: GuessAction[] = swap ? [{ type: 'swap', isSwapped: true }] : [];
    if (typeof max !== 'string') return ok(roles);
    const reading = readWhole(max, MAX_LIMITS.low, MAX_LIMITS.high);
    return reading.ok
      ? ok([{ type: 'range', max: reading.value }, ...roles])
      : fail(`--max: ${reading.problem}`);
  },
  load: () => import('./run.ts'),
};
