import type { Context } from '#cli/command.ts';
import type { Conversation } from '#cli/conversation.ts';
import type { RpslsAction } from '../model/model.ts';
import type { RpslsState } from '../model/state.ts';
import { personDialogue } from './person.ts';
import { scriptDialogue } from './script.ts';

/** RPSLS, a line at a time. */
export function run({ settings }: Context): Conversation<RpslsState, RpslsAction> {
  return { script: scriptDialogue, person: personDialogue(settings.seed) };
}
