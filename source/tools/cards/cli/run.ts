import type { Context } from '#cli/command.ts';
import type { Conversation } from '#cli/conversation.ts';
import type { DealerAction } from '../model/model.ts';
import type { Dealer } from '../model/state.ts';
import { cardsPerson } from './person.ts';
import { dealerScript, practiceScript } from './script.ts';

/** The dealer or practice, a line at a time. A script gets what its flags ask for, whatever was resumed. */
export function run({ flags, isInteractive }: Context): Conversation<Dealer, DealerAction> {
  return { script: flags.practice ? practiceScript() : dealerScript(isInteractive), person: cardsPerson };
}
