import { at, range } from '#lib/list.ts';
import { nextBelow, type Random } from '#lib/random.ts';
import { type Card, shuffle, without } from '../playing-cards/card.ts';
import { type Game, HAND_SIZE } from './games.ts';
import { type HoldShape, shapeOf } from './hold-shape.ts';
import { rankHolds, runnerUp } from './rank-holds.ts';
import { ACE, countRanks, rankSet } from './rank-sets.ts';

/** A condition on the cards that have been picked so far. */
type Fit = (shape: HoldShape) => boolean;

/** A kind of hard hand, as the way to build one. */
interface Recipe {
  /** Each step picks cards that keep its condition true, until there are that many in all. */
  readonly steps: readonly (readonly [size: number, fit: Fit])[];
  /** Whether the cards that fill up the hand are chosen to bring its two best holds close together. */
  readonly isNarrow?: boolean;
}

const ROYAL_RANKS = rankSet('TJQKA');

const isFlushDraw: Fit = ({ isSuited }) => isSuited;
const isRoyalDraw: Fit = ({ isRoyal }) => isRoyal;
const isStraightDraw: Fit = ({ isRun }) => isRun;
const isStraightFlushDraw: Fit = ({ isSuited, isRun }) => isSuited && isRun;
const isInFourRanks: Fit = ({ isRun, ranks, gaps, size }) => isRun && ranks < 1 << ACE && gaps + size <= 4;
const isTenOrHigher: Fit = ({ ranks, matches }) => matches === 0 && (ranks & ~ROYAL_RANKS) === 0;
const hasPair: Fit = ({ matches }) => matches === 1;
const isMade: Fit = ({ isSuited, isRun }) => isSuited !== isRun;
const isBelowTen: Fit = ({ ranks }) => (ranks & ROYAL_RANKS) === 0;
const isLowPairAndHighCards: Fit = ({ matches, ranks, size, wilds }) =>
  matches === 1 && countRanks(ranks & ROYAL_RANKS) === size - wilds - 2;

const RECIPES: readonly Recipe[] = [
  // A pair or a made hand against a draw, and one draw against another. These cost players the most.
  {
    steps: [
      [4, isFlushDraw],
      [5, hasPair],
    ],
  },
  {
    steps: [
      [4, isInFourRanks],
      [5, hasPair],
    ],
  },
  {
    steps: [
      [3, isRoyalDraw],
      [4, hasPair],
    ],
  },
  {
    steps: [
      [4, isStraightFlushDraw],
      [5, hasPair],
    ],
  },
  {
    steps: [
      [1, isBelowTen],
      [2, hasPair],
      [4, isLowPairAndHighCards],
    ],
  },
  {
    steps: [
      [3, isRoyalDraw],
      [4, isFlushDraw],
    ],
  },
  {
    steps: [
      [4, isRoyalDraw],
      [5, isMade],
    ],
  },
  // Weak draws and high cards, whose values lie close together.
  { steps: [[3, isStraightFlushDraw]], isNarrow: true },
  { steps: [[2, isRoyalDraw]], isNarrow: true },
  { steps: [[3, isTenOrHigher]], isNarrow: true },
  { steps: [[4, isStraightDraw]], isNarrow: true },
  { steps: [], isNarrow: true },
];

/** The ways to fill up a narrow hand that are compared. Each takes a ranking of 32 holds, while a key waits. */
const FILLINGS = 5;

/** Follows a recipe, taking each card as the first in a shuffled deck that fits. */
function pick(game: Game, { steps }: Recipe, deck: readonly Card[]): Card[] {
  const picked: Card[] = [];
  for (const [size, fit] of steps) {
    while (picked.length < size) {
      const card = deck.find((card) => !picked.includes(card) && fit(shapeOf(game, [...picked, card])));
      if (!card) return picked;
      picked.push(card);
    }
  }
  return picked;
}

/** How far the best hold of a hand is ahead of the next. */
function marginOf(game: Game, hand: readonly Card[]): number {
  const holds = rankHolds(game, hand);
  return at(holds, 0).ev - (runnerUp(holds)?.ev ?? 0);
}

/** Fills some cards up to a hand from a shuffled deck in a few ways, and gives the one that is hardest to decide. */
function narrowest(game: Game, cards: readonly Card[], deck: readonly Card[], fillings: number): Card[] {
  // The cards that a recipe passed over are at the front of the deck, so the filling comes from the back.
  const others = without(deck, cards).reverse();
  const missing = HAND_SIZE - cards.length;
  const hands = range(fillings).map((filling) => [
    ...cards,
    ...others.slice(filling * missing, (filling + 1) * missing),
  ]);
  if (fillings === 1) return at(hands, 0);
  const margins = hands.map((hand) => marginOf(game, hand));
  return at(hands, margins.indexOf(Math.min(...margins)));
}

/** A hand that is hard to play, of a kind that is drawn by lot, so that the kinds come in no order. */
export function hardHand(game: Game, source: Random): [Card[], Random] {
  const [lot, afterLot] = nextBelow(source, RECIPES.length);
  const [deck, random] = shuffle(game.deck, afterLot);
  const recipe = at(RECIPES, lot);
  return [narrowest(game, pick(game, recipe, deck), deck, recipe.isNarrow ? FILLINGS : 1), random];
}

/** A hand that is hard to play, and has some cards. */
export function hardHandWith(game: Game, cards: readonly Card[], source: Random): [Card[], Random] {
  const [deck, random] = shuffle(game.deck, source);
  return [narrowest(game, cards, deck, FILLINGS), random];
}
