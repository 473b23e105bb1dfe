import type { DealerAction } from '../models/dealer/model.ts';
import type { Dealer } from '../models/dealer/state.ts';
import { cardsPerson } from './cards-person.ts';
import { dealerScript, practiceScript } from './cards-script.ts';
import type { Context } from './command.ts';
import type { Conversation } from './conversation.ts';

/** The dealer or practice, a line at a time. A script gets what its flags ask for, whatever was resumed. */
export function run({ flags, isInteractive }: Context): Conversation<Dealer, DealerAction> {
  return { script: flags.practice ? practiceScript() : dealerScript(isInteractive), person: cardsPerson };
}
