import type { DealerAction } from '../models/dealer/model.ts';
import { DEALER_WORDS, readDealerAction } from '../models/dealer/read-action.ts';
import type { Dealer } from '../models/dealer/state.ts';
import type { Table } from '../models/dealer/table.ts';
import { cardsText } from '../models/playing-cards/card.ts';
import { evaluate, handName } from '../models/poker/hand-value.ts';
import type { Context } from './command.ts';
import type { Conversation } from './conversation.ts';

function standingText({ hand, deck, discards }: Table): string {
  const name = hand.length > 0 ? `${handName(evaluate(hand))}. ` : '';
  return `${name}Deck ${deck.length}, discards ${discards.length}.`;
}

/** The dealer, a line at a time. */
export function run(context: Context): Conversation<Dealer, DealerAction> {
  const greet = ({ table }: Dealer): string => `Type ${DEALER_WORDS}; or quit.\n${cardsText(table.hand)}`;
  return {
    script: {
      greet,
      read: readDealerAction,
      reply: ({ table, table: { hand, deck, discards } }, _action, note) => ({
        // A pipe gets the hand alone, a line for a line; a person is told what the screen would show.
        text: () =>
          [note, cardsText(hand), context.isInteractive && standingText(table)].filter(Boolean).join('\n'),
        json: () => ({
          hand,
          text: cardsText(hand),
          deck: deck.length,
          discards: discards.length,
          category: hand.length === 0 ? null : evaluate(hand).category,
          note,
        }),
      }),
    },
    person: {
      words: [{ syntax: 'draw N', meaning: 'draw one card, or N' }],
      greet,
      read: readDealerAction,
      reply: ({ table }, _action, note) =>
        [note, cardsText(table.hand), standingText(table)].filter(Boolean).join('\n'),
    },
  };
}
