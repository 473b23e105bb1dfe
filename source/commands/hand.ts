import { alignColumns } from '../lib/columns.ts';
import { cardsText } from '../models/playing-cards/card.ts';
import { readCards } from '../models/playing-cards/read-cards.ts';
import { evaluate, handName } from '../models/poker/hand-value.ts';
import { HAND_SIZE, type Hold, holdLabel, outcomesOf, rankHolds } from '../models/poker/holds.ts';
import type { Context } from './command.ts';
import { EXIT } from './exit.ts';

function holdLines(holds: readonly Hold[]): string[] {
  const rows = holds.map((hold) => [holdLabel(hold, String), hold.ev.toFixed(6)]);
  return [
    '',
    'Return for one coin under 9/6 Jacks or Better, best first:',
    ...alignColumns([['Hold', 'Return'], ...rows]),
  ];
}

function holdJson(hold: Hold): object {
  const outcomes = Object.fromEntries(outcomesOf(hold).map(({ name, ways }) => [name, ways]));
  return { cards: hold.cards, ev: Number(hold.ev.toFixed(6)), draws: hold.draws, outcomes };
}

/** `parlor hand CARDS...`: names a hand, and ranks the holds of five cards. */
export function run({ operands, output }: Context): number {
  const reading = readCards(operands.join(' '));
  if (!reading.ok) return output.misuse(reading.problem);
  const cards = reading.value;
  const value = evaluate(cards);
  const holds = cards.length === HAND_SIZE ? rankHolds(cards) : undefined;
  output.reply({
    text: () => [cardsText(cards), handName(value), ...(holds ? holdLines(holds) : [])].join('\n'),
    json: () => ({
      category: value.category,
      name: handName(value),
      hand: cards,
      holds: holds?.map(holdJson),
    }),
  });
  return EXIT.ok;
}
