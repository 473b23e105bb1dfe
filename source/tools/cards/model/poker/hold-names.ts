import type { Card } from '../playing-cards/card.ts';
import { type Game, HAND_SIZE, highRanks } from './games.ts';
import { type HoldShape, shapeOf } from './hold-shape.ts';
import { DISCARD_EVERYTHING, inWords, ranksText, withExtras } from './hold-words.ts';
import { findLine, lineOf, matchedCategory, payLineAt } from './pay-lines.ts';
import { ACE, countRanks } from './rank-sets.ts';

/** The name of five cards that all play a part in the line that they make. */
function patHandName(game: Game, cards: readonly Card[], { wilds }: HoldShape): string | undefined {
  const line = game.lines[lineOf(game, cards)];
  const usesAllFive = line?.kickers !== undefined || /flush|straight|full|five/.test(line?.category ?? '');
  return line && usesAllFive ? withExtras(line.name, wilds) : undefined;
}

function matchedName(game: Game, { wilds, matches, paired }: HoldShape): string {
  const category = matchedCategory(wilds, matches);
  const areAcesSpecial = paired === 1 << ACE && game.lines.some(({ ranks }) => ranks === paired);
  if (category === 'four of a kind') return payLineAt(game, findLine(game, category, wilds, paired)).name;
  if (category === 'three of a kind' && areAcesSpecial) return 'three aces';
  if (category !== 'pair' || highRanks(game) === 0) return category;
  if (areAcesSpecial) return 'pair of aces';
  return paired & highRanks(game) ? 'high pair' : 'low pair';
}

/** The name of three or four cards that draw to a straight, a flush or both. */
function drawName({ size, wilds, isSuited, isRun, isRoyal, gaps, highCards }: HoldShape): string | undefined {
  if (size < 3 || size === HAND_SIZE || size - wilds < 2) return undefined;
  if (isRoyal) return `${size} to a royal flush`;
  if (isSuited && isRun) return `${size} to a straight flush`;
  if (isSuited) return `${size} to a flush`;
  if (isRun && wilds > 0) return `${size} to a straight`;
  if (isRun && size === 4) return gaps === 0 ? '4 to an outside straight' : '4 to an inside straight';
  return isRun && highCards < size ? '3 to a straight' : undefined;
}

function looseCardsName(game: Game, { size, ranks, isSuited, isRoyal, highCards }: HoldShape): string {
  const suiting = isSuited ? 'suited' : 'unsuited';
  if (highCards === size) return inWords(size, size === 1 ? 'high card' : `${suiting} high card`);
  if (size === 2 && isRoyal) return highRanks(game) ? `suited ${ranksText(ranks)}` : '2 to a royal flush';
  if (highCards > 0) return withExtras(inWords(highCards, 'high card'), 0, size - highCards);
  const noun = highRanks(game) ? 'low card' : 'card';
  return inWords(size, size === 1 ? noun : `${suiting} ${noun}`);
}

/** What players call a hold: `low pair`, `4 to a flush`, `3 to a straight flush, one gap`. */
export function holdName(game: Game, cards: readonly Card[]): string {
  if (cards.length === 0) return DISCARD_EVERYTHING;
  const shape = shapeOf(game, cards);
  const { size, wilds, matches, ranks, paired } = shape;
  const pat = size === HAND_SIZE ? patHandName(game, cards, shape) : undefined;
  if (pat) return pat;
  if (matches > 0) return withExtras(matchedName(game, shape), wilds, countRanks(ranks & ~paired));
  const draw = drawName(shape);
  if (draw === '3 to a straight flush') return `${withExtras(draw, wilds)}, ${inWords(shape.gaps, 'gap')}`;
  if (draw) return withExtras(draw, wilds);
  return wilds > 0 ? withExtras(inWords(wilds, 'deuce'), 0, size - wilds) : looseCardsName(game, shape);
}
