import type { Conversation } from '#cli/conversation.ts';
import { fail, ok } from '#lib/result.ts';
import { normalizeWords } from '#lib/text.ts';
import { type Dice, type DiceAction, RULES } from '../model/model.ts';

const GREETING = 'Type roll.';

/** The die a line at a time: for a script through a pipe, and for a person at the prompt. */
export function run(): Conversation<Dice, DiceAction> {
  return {
    script: {
      greet: () => GREETING,
      read: (line) => (normalizeWords(line) === 'roll' ? ok('roll') : fail(GREETING)),
      reply: ({ face }) => ({ text: () => `${face}`, json: () => ({ face }) }),
    },
    person: {
      words: [
        { syntax: 'roll', meaning: 'roll the die', action: 'roll' },
        { syntax: 'rules', meaning: 'hear the rules', answer: () => RULES },
      ],
      greet: () => GREETING,
      reply: ({ face }) => `You rolled ${face}.`,
    },
  };
}
