import type { Context } from '#cli/command.ts';
import type { Conversation } from '#cli/conversation.ts';
import type { GuessAction, Guessing } from '../model/state.ts';
import { guessPerson } from './person.ts';
import { guessScript } from './script.ts';

/** Guess, a line at a time. */
export function run({ flags }: Context): Conversation<Guessing, GuessAction> {
  const isSwapped = flags.swap === true;
  return {
    opening: [{ type: 'swap', isSwapped }],
    script: { ...guessScript, speaksFirst: isSwapped },
    person: guessPerson,
  };
}
