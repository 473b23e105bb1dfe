import { paint, styled } from '#ui/theme.ts';
import { type Card, cardLabel, isRed } from '../model/playing-cards/card.ts';
import { printStyle } from './art/face.ts';

/** Text about a card, in red for a heart or a diamond. */
export function inSuitColour(card: Card, text: string): string {
  return isRed(card) ? paint.bad(text) : text;
}

/** Text about a card in a list's selected row. That row is in inverse, so swapped colours show as print on paper. */
export function onSelectedRow(card: Card, text: string): string {
  const { colour, background } = printStyle(card);
  return styled({ colour: background, background: colour }, text);
}

/** Some cards by their labels, each in the colour of its suit. */
export function colouredCards(cards: readonly Card[], colour = inSuitColour): string {
  return cards.map((card) => colour(card, cardLabel(card))).join(' ');
}
