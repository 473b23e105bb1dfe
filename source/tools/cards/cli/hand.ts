import type { Context } from '#cli/command.ts';
import { EXIT } from '#cli/exit.ts';
import { cardsText } from '../model/playing-cards/card.ts';
import { readCards } from '../model/playing-cards/read-cards.ts';
import { DEFAULT_GAME, type Game, HAND_SIZE, isWild } from '../model/poker/games.ts';
import { evaluate, handName } from '../model/poker/hand-value.ts';
import { holdName } from '../model/poker/hold-names.ts';
import { payLineOf } from '../model/poker/pay-lines.ts';
import { type Hold, outcomesOf, rankHolds } from '../model/poker/rank-holds.ts';
import { gameFromFlags } from './game-flags.ts';
import { holdsText } from './poker-text.ts';

function holdJson(game: Game, hold: Hold): object {
  const { cards, ev, draws } = hold;
  const outcomes = Object.fromEntries(outcomesOf(game, hold).map(({ name, ways }) => [name, ways]));
  return { cards, ev: Number(ev.toFixed(6)), draws, outcomes, name: holdName(game, cards) };
}

/** `parlor hand CARDS...`: names a hand, and ranks the holds of five cards. */
export function run(context: Context): number {
  const { operands, flags, output } = context;
  const chosen = gameFromFlags(flags);
  if (!chosen.ok) return output.misuse(chosen.problem);
  const reading = readCards(operands.join(' '));
  if (!reading.ok) return output.misuse(reading.problem);

  const [game, cards] = [chosen.value ?? DEFAULT_GAME, reading.value];
  const value = evaluate(cards);
  const holds = cards.length === HAND_SIZE ? rankHolds(game, cards) : undefined;
  const line = holds && payLineOf(game, cards);
  // Poker's name for a hand takes a deuce as a two, so the game's own name for it is added.
  const wildNote = line && cards.some((card) => isWild(game, card)) ? [`With deuces wild: ${line.name}`] : [];
  if (!holds && chosen.value)
    output.warn('--game and --pays do nothing here: only five cards have holds to rank.');
  output.reply({
    text: () =>
      [
        cardsText(cards),
        handName(value),
        ...wildNote,
        ...(holds ? ['', holdsText(game, holds, context.hasPerson)] : []),
      ].join('\n'),
    json: () => ({
      category: value.category,
      name: handName(value),
      hand: cards,
      holds: holds?.map((hold) => holdJson(game, hold)),
      line,
    }),
  });
  return EXIT.ok;
}
