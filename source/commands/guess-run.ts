import type { GuessAction, Guessing } from '../models/guess/state.ts';
import type { Context } from './command.ts';
import type { Conversation } from './conversation.ts';
import { guessPerson } from './guess-person.ts';
import { guessScript } from './guess-script.ts';

/** Guess, a line at a time. */
export function run({ flags }: Context): Conversation<Guessing, GuessAction> {
  const isSwapped = flags.swap === true;
  return {
    opening: [{ type: 'swap', isSwapped }],
    script: { ...guessScript, speaksFirst: isSwapped },
    person: guessPerson,
  };
}
