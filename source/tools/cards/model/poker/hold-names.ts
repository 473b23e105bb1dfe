import { at } from '#lib/list.ts';
import { type Card, RANKS } from '../playing-cards/card.ts';
import { type Game, HAND_SIZE, highRanks } from './games.ts';
import { type HoldShape, shapeOf } from './hold-shape.ts';
import { findLine, lineOf, matchedCategory, payLineAt } from './pay-lines.ts';
import { ACE, countRanks, highest, type RankSet } from './rank-sets.ts';

/** The name of the hold that keeps no card. */
export const DISCARD_EVERYTHING = 'discard everything';

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five'];

/** A count of up to five in words, with its noun: `no gaps`, `one high card`. */
export function inWords(count: number, noun: string): string {
  return `${at(NUMBER_WORDS, count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Ranks as a chart writes them, highest first: `Q-J-10`. */
export function ranksText(ranks: RankSet): string {
  return highest(ranks, HAND_SIZE)
    .map((rank) => at(RANKS, rank).replace('T', '10'))
    .join('-');
}

/** A hold's name with the deuces and the odd cards that go with it: `three of a kind with one deuce`. */
export function withExtras(name: string, wilds: number, kickers = 0): string {
  const extras = [
    ...(wilds > 0 ? [inWords(wilds, 'deuce')] : []),
    ...(kickers > 0 ? [kickers === 1 ? 'a kicker' : inWords(kickers, 'kicker')] : []),
  ];
  return extras.length > 0 ? `${name} with ${extras.join(' and ')}` : name;
}

/** A hold's name for a narrow list, with its odd cards as a count: `high pair +2`. */
export function shortHoldName(name: string): string {
  return name.replace(
    / (?:with|and) (\w+) kickers?$/,
    (_, count: string) => ` +${Math.max(1, NUMBER_WORDS.indexOf(count))}`,
  );
}

/** The name of a hold or a rule as it stands in a sentence: `a low pair`, `4 to a flush`. */
export function holdPhrase(name: string): string {
  if (name === DISCARD_EVERYTHING) return 'discarding everything';
  return /^(\d|(one|two|three|four|five|suited|unsuited) )/.test(name) ? name : `a ${name}`;
}

/** The name of five cards that all play a part in the line that they make. */
function patHandName(game: Game, cards: readonly Card[], { wilds }: HoldShape): string | undefined {
  const line = game.lines[lineOf(game, cards)];
  const usesAllFive = line?.kickers !== undefined || /flush|straight|full|five/.test(line?.category ?? '');
  return line && usesAllFive ? withExtras(line.name, wilds - (line.wilds ?? 0)) : undefined;
}

function matchedName(game: Game, { wilds, matches, paired }: HoldShape): string {
  const category = matchedCategory(wilds, matches);
  const areAcesSpecial =
    paired === 1 << ACE && !game.wildRanks && game.lines.some(({ ranks }) => ranks === paired);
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
