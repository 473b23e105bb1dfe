import type { RpslsAction } from '../models/rpsls/model.ts';
import type { RpslsState } from '../models/rpsls/state.ts';
import type { Context } from './command.ts';
import type { Conversation } from './conversation.ts';
import { personDialogue } from './rpsls-person.ts';
import { scriptDialogue } from './rpsls-script.ts';

/** RPSLS, a line at a time. */
export function run({ settings }: Context): Conversation<RpslsState, RpslsAction> {
  return { script: scriptDialogue, person: personDialogue(settings.seed) };
}
