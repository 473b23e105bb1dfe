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
    'Each line of a script is a number, or one of hint, give up, swap and new.',
    'With the roles swapped, each line is one of higher, lower, correct, undo, swap and new.',
  ].join('\n'),
  example: 'parlor guess --max 100',
  flags: [
    {
      syntax: '--max <number>',
      description: `play from 1 to this number, at most ${grouped(MAX_LIMITS.high)} (default: your last range, or ${grouped(DEFAULT_MAX)})`,
    },
    { syntax: '--swap', description: 'swap roles: you think of the number, and Parlor finds it' },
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
