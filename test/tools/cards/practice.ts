import { started } from '#test/support/models.ts';
import { cardsModel } from '#tools/cards/model/model.ts';
import { FULL_DECK, without } from '#tools/cards/model/playing-cards/card.ts';
import { rankHolds } from '#tools/cards/model/poker/rank-holds.ts';

/** Cards from text such as `Kc 5d`. */
export const cards = (text) => text.split(' ').filter(Boolean);

/** An action of practice. */
export const move = (type, fields = {}) => ({ type, ...fields });

/** Practice, with a given hand waiting for its holds. */
export function facing(hand, state = started(cardsModel), origin = 'fair') {
  const replacements = without(FULL_DECK, cards(hand)).slice(0, 5);
  const deal = { hand: cards(hand), replacements, held: [], warned: [], isDrawn: false, origin };
  return { ...state, isPractising: true, deal };
}

/** The step of holding some cards of a given hand, and drawing. */
export const played = (hand, held, state = started(cardsModel), origin = 'fair') =>
  cardsModel.reduce(facing(hand, state, origin), move('play', { held: cards(held) }));

/** The action that plays the hand on show with its best hold, or with its worst. */
export const answer = ({ game, deal }, isRight) =>
  move('play', { held: rankHolds(game, deal.hand).at(isRight ? 0 : -1).cards });
