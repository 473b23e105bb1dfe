import type { Context } from '#cli/command.ts';
import type { Conversation, ScriptDialogue } from '#cli/conversation.ts';
import type { Reply } from '#cli/output.ts';
import { fail, ok } from '#lib/result.ts';
import { afterDraw } from '../model/deal.ts';
import type { CardsAction } from '../model/model.ts';
import { cardsText } from '../model/playing-cards/card.ts';
import { evaluate } from '../model/poker/hand-value.ts';
import { holdName } from '../model/poker/hold-names.ts';
import { payLineOf } from '../model/poker/pay-lines.ts';
import { openDeal } from '../model/practice.ts';
import { DEALER_WORDS, PRACTICE_WORDS, readDealerAction, readPracticeAction } from '../model/read-line.ts';
import type { Cards } from '../model/state.ts';
import { judge, moneyCost, type Verdict } from '../model/verdict.ts';
import { cardsPerson } from './prompt.ts';
import { lines, standingText, verdictSentences } from './text.ts';

/** The dealer for a script. A pipe gets the hand alone, and a terminal also its name and the counts. */
function dealerScript(isInteractive: boolean): ScriptDialogue<Cards, CardsAction> {
  return {
    greet: ({ table }) => `Type ${DEALER_WORDS}. To leave, type quit.\n${cardsText(table.hand)}`,
    read: readDealerAction,
    reply: ({ table, table: { hand, deck, discards } }, _action, note) => ({
      text: () => lines(note, cardsText(hand), isInteractive && standingText(table)),
      json: () => ({
        hand,
        text: cardsText(hand),
        deck: deck.length,
        discards: discards.length,
        category: hand.length === 0 ? null : evaluate(hand).category,
        note,
      }),
    }),
  };
}

function verdictReply(verdict: Verdict, bet: number | undefined): Reply {
  const { game, deal, grade, best, chosen, cost } = verdict;
  const hand = afterDraw(deal);
  const { name, pays } = payLineOf(game, hand);
  return {
    text: () => verdictSentences(verdict, bet, cardsText).join(' '),
    json: () => ({
      isBest: grade === 'best',
      best: best.cards,
      cost,
      costInMoney: bet === undefined ? undefined : moneyCost(cost, bet),
      rule: holdName(game, best.cards),
      hand,
      dealt: deal.hand,
      held: chosen.cards,
      grade,
      line: name,
      pays,
    }),
  };
}

function practiceScript(): ScriptDialogue<Cards, CardsAction> {
  // Opening practice deals a hand. The first `next` shows that one, so that a seed deals as it does on screen.
  let hasShownHand = false;
  return {
    greet: () => `Type ${PRACTICE_WORDS}. To leave, type quit.`,
    read(line, state) {
      const action = readPracticeAction(line, state);
      if (!action.ok) return action;
      const isHandWaiting = !hasShownHand && openDeal(state) !== undefined;
      if (action.value.type === 'deal' && isHandWaiting) return ok({ type: 'practise' });
      if (action.value.type !== 'play') return action;
      // A script expects a verdict for each hold, even if warnings were left on at the table.
      return hasShownHand
        ? ok({ ...action.value, isFinal: true })
        : fail('No hand has been dealt. Type next first.');
    },
    reply({ game, deal, bet }, _action, note) {
      if (!deal) throw new Error('Practice always has a hand.');
      hasShownHand = true;
      if (deal.isDrawn) return verdictReply(judge({ game, deal }), bet);
      return { text: () => lines(note, cardsText(deal.hand)), json: () => ({ hand: deal.hand, note }) };
    },
  };
}

/** The dealer or practice, a line at a time. A script gets what its flags ask for, whatever was resumed. */
export function run({ flags, isInteractive }: Context): Conversation<Cards, CardsAction> {
  return { script: flags.practice ? practiceScript() : dealerScript(isInteractive), person: cardsPerson };
}
