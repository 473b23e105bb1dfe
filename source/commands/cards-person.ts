import { mapResult } from '../lib/result.ts';
import type { DealerAction } from '../models/dealer/model.ts';
import { readDealerAction } from '../models/dealer/read-action.ts';
import { readPracticeMove } from '../models/dealer/read-practice.ts';
import type { Dealer } from '../models/dealer/state.ts';
import { gameName } from '../models/poker/pays.ts';
import { lines } from './cards-text.ts';
import { CARDS_WORDS, knownDeparture, situationText } from './cards-words.ts';
import type { PersonDialogue } from './conversation.ts';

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
