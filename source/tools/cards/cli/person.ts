import type { PersonDialogue } from '#cli/conversation.ts';
import { mapResult } from '#lib/result.ts';
import type { DealerAction } from '../model/model.ts';
import { gameName } from '../model/poker/pays.ts';
import { readDealerAction } from '../model/read-action.ts';
import { readPracticeMove } from '../model/read-practice.ts';
import type { Dealer } from '../model/state.ts';
import { lines } from './text.ts';
import { CARDS_WORDS, knownDeparture, situationText } from './words.ts';

/** The dealer, the coach and practice, for a person at the prompt. */
export const cardsPerson: PersonDialogue<Dealer, DealerAction> = {
  words: CARDS_WORDS,
  greet: (state) =>
    lines(
      state.isPractising
        ? `Practice in ${gameName(state.game)}. Type hold and the positions to keep, such as hold 1 3; or help.`
        : 'Cards. Type draw, draw 5, discard 2, odds, coach, practice or help.',
      situationText(state),
    ),
  read: (line, { isPractising, deal }) =>
    isPractising
      ? mapResult(readPracticeMove(line, deal?.hand ?? []), (move) => ({ type: 'practice', move }))
      : readDealerAction(line),
  reply: (state, _action, note) => lines(note, situationText(state)),
  afterReply(prompt, action) {
    if (action.type === 'practice' && action.move.kind === 'play')
      prompt.say(knownDeparture(prompt.state) ?? '');
  },
};
