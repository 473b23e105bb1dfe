import { chance, counted, grouped } from '#lib/format.ts';
import { capitalize } from '#lib/text.ts';
import { afterDraw } from '../model/deal.ts';
import { type Card, cardName, sortCards } from '../model/playing-cards/card.ts';
import { CATEGORIES } from '../model/poker/categories.ts';
import type { Game } from '../model/poker/games.ts';
import { evaluate, handName } from '../model/poker/hand-value.ts';
import { holdName, holdPhrase } from '../model/poker/hold-names.ts';
import { type Hold, outcomesOf } from '../model/poker/rank-holds.ts';
import { keptText, type Sitting } from '../model/state.ts';
import { type DealerTable, noOutsText, oddsOf, rarityOf } from '../model/table.ts';
import {
  comparisonText,
  costText,
  GRADE_TEXT,
  moneyCostText,
  type Verdict,
  type WriteCards,
  winText,
} from '../model/verdict.ts';

/** The parts that there are, a line each. */
export function lines(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

/** Cards as they are said: `king of clubs, 5 of hearts`. */
export function spoken(cards: readonly Card[]): string {
  return cards.map(cardName).join(', ');
}

/** The hand's name, and how many cards are elsewhere. */
export function standingText({ hand, deck, discards }: DealerTable): string {
  const name = hand.length > 0 ? `${handName(evaluate(hand))}. ` : '';
  return `${name}Deck ${deck.length}, discards ${discards.length}.`;
}

/** The chance that the next card improves the hand: in all, and then by category, with the cards that do it. */
export function oddsText(table: DealerTable): string {
  const odds = oddsOf(table);
  const share = (ways: number): string => `${ways} of ${odds.pool}, ${chance(ways, odds.pool)}`;
  return (
    noOutsText(odds) ??
    lines(
      `The next card improves the hand: ${share(odds.outs)}.`,
      ...odds.improvements.map(({ category, cards }) => `${capitalize(category)}: ${share(cards.length)}.`),
    )
  );
}

/** Which cards are gone, and which would improve the hand. Those are sorted, so as not to give the shuffle away. */
export function deckText(table: DealerTable): string {
  const outs = table.hand.length > 0 ? oddsOf(table).improvements : [];
  return lines(
    `The deck has ${counted(table.deck.length, 'card')}. Discarded: ${spoken(table.discards) || 'none'}.`,
    ...outs.map(
      ({ category, cards }) => `${capitalize(category)} comes with: ${spoken(sortCards(cards, 'rank'))}.`,
    ),
  );
}

/** How rarely five cards from a full deck make each category. */
export function rarityText(): string {
  return lines(...CATEGORIES.map((category) => `${capitalize(category)}: ${rarityOf(category)}.`).reverse());
}

/** A hold after its name, with its cards and its return. */
function holdText(name: string, { cards, ev }: Hold): string {
  const which = cards.length > 0 ? ` (${spoken(cards)})` : '';
  return `${name}${which}, worth ${ev.toFixed(4)} a coin`;
}

/** The first few of some ranked holds, a line each. `yours` is listed too, wherever it stands. */
export function rankingText(game: Game, holds: readonly Hold[], count: number, yours?: Hold): string {
  const rows = holds.map((hold, place) => {
    if (place >= count && hold !== yours) return undefined;
    const tie = place > 0 && hold.ev === holds[0]?.ev ? ' It ties for best.' : '';
    return `${place + 1}. ${capitalize(holdText(holdName(game, hold.cards), hold))}.${tie}${hold === yours ? ' That was yours.' : ''}`;
  });
  return lines(...rows);
}

/** What a hold can come to, a line for each outcome. */
export function outcomesText(game: Game, hold: Hold): string {
  return lines(
    `${capitalize(holdText(holdName(game, hold.cards), hold))}, over ${counted(hold.draws, 'draw')}.`,
    ...outcomesOf(game, hold).map(
      ({ name, pays, ways }) =>
        `${capitalize(name)}, paying ${grouped(pays)}: ${counted(ways, 'draw')}, ${chance(ways, hold.draws)}.`,
    ),
  );
}

/** Cards with their positions, for a person to choose from: `1: king of clubs; 2: 5 of hearts`. */
export function numbered(hand: readonly Card[]): string {
  return hand.map((card, index) => `${index + 1}: ${cardName(card)}`).join('; ');
}

/** A verdict: the grade and its reason, the holds, and last the draw. With a bet in cents, a cost is in money too. */
export function verdictSentences(verdict: Verdict, bet: number | undefined, write: WriteCards): string[] {
  const { game, deal, grade, best, chosen, cost } = verdict;
  const hand = afterDraw(deal);
  const described = (hold: Hold): string => holdText(holdPhrase(game, hold.cards).text, hold);
  const yours = `You ${deal.warned.length > 0 ? 'first chose' : 'chose'} ${described(chosen)}`;
  const sentences = [`${GRADE_TEXT[grade]} ${comparisonText(verdict, spoken)}`];
  if (grade === 'best') sentences.push(`${yours}.`);
  else {
    sentences.push(`The best was ${described(best)}.`, `${yours}, which is ${costText(cost)} less.`);
    if (bet !== undefined) sentences.push(`That costs ${moneyCostText(cost, bet)}.`);
  }
  return [...sentences, `After the draw, ${write(hand)}: ${winText(game, hand)}.`];
}

/** A sitting's accuracy, and the share of the best return that it kept. */
export function sittingText(sitting: Sitting): string {
  if (sitting.hands === 0) return 'You have played no hand since Parlor started.';
  return `You have found the best hold in ${grouped(sitting.best)} of ${counted(sitting.hands, 'hand')}, and kept ${keptText(sitting)} of the best return.`;
}
