import { at } from '#lib/list.ts';
import { nextBelow, type Random } from '#lib/random.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { type Deal, dealHand, type Origin } from './deal.ts';
import { disguise, type MistakeBook, nextMistake } from './mistakes.ts';
import { type Card, shuffle } from './playing-cards/card.ts';
import { type Game, HAND_SIZE } from './poker/games.ts';
import { hardHand, hardHandWith } from './poker/hard-hands.ts';
import { rankHolds } from './poker/rank-holds.ts';

/** The ways that practice can choose its hands. The first is ordinary practice. */
export const DRILLS = ['fair', 'mixed', 'mistakes', 'close'] as const;

/** One of the ways. */
export type Drill = (typeof DRILLS)[number];

/** What each drill deals, in a few words. */
export const DRILL_NAMES: Readonly<Record<Drill, string>> = {
  fair: 'fair deals',
  mixed: 'fair deals and past mistakes',
  mistakes: 'only your mistakes',
  close: 'close and costly decisions',
};

/** What practice deals from. Drills have their own stream, so that they never change which fair hands come. */
export interface Shoe {
  readonly fair: Random;
  readonly drill: Random;
}

/** A hand, and the shoe after dealing it. */
export interface Dealt {
  readonly deal: Deal;
  readonly shoe: Shoe;
}

/** In the `close` drill, one hand in this many is built round a hold that the player has missed. */
const MISSED_HOLD_ODDS = 6;

/** Deals the next fair hand. */
export function dealFair(game: Game, shoe: Shoe): Dealt {
  const [deal, fair] = dealHand(game, shoe.fair, 'fair');
  return { deal, shoe: { ...shoe, fair } };
}

/** Deals a hand that a drill has chosen, and goes on with the drill's stream from where that choice left it. */
function dealChosen(game: Game, [hand, random]: [Card[], Random], origin: Origin, shoe: Shoe): Dealt {
  const [deal, drill] = dealHand(game, random, origin, hand);
  return { deal, shoe: { ...shoe, drill } };
}

function chooseHardHand(game: Game, { mistakes }: MistakeBook, source: Random): [Card[], Random] {
  const [lot, afterLot] = nextBelow(source, MISSED_HOLD_ODDS * Math.max(1, mistakes.length));
  const mistake = mistakes[lot];
  if (!mistake) return hardHand(game, afterLot);
  const [hand, random] = disguise(mistake.hand, afterLot);
  const missedHold = at(rankHolds(game, hand), 0).cards;
  const leavesRoom = missedHold.length < HAND_SIZE;
  return leavesRoom ? hardHandWith(game, missedHold, random) : hardHand(game, random);
}

/** Deals the next hand of a drill, or says why it has none. */
export function dealDrill(drill: Drill, game: Game, book: MistakeBook, shoe: Shoe): Result<Dealt> {
  if (drill === 'close') {
    const [hand, random] = chooseHardHand(game, book, shoe.drill);
    return ok(dealChosen(game, shuffle(hand, random), 'close', shoe));
  }
  const mistake = nextMistake(book);
  if (!mistake && drill === 'mistakes') return fail('No mistakes are waiting in this game.');
  const isDue = mistake !== undefined && mistake.due <= book.hands;
  const wantsMistake = drill === 'mistakes' || (drill === 'mixed' && isDue);
  if (mistake && wantsMistake)
    return ok(dealChosen(game, disguise(mistake.hand, shoe.drill), 'mistake', shoe));
  return ok(dealFair(game, shoe));
}
