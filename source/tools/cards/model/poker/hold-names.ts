import { at } from '#lib/list.ts';
import { type Card, cardName, JOKER, RANK_WORDS, RANKS, rankOf } from '../playing-cards/card.ts';
import type { WildCategory } from './categories.ts';
import { type Game, HAND_SIZE, highRanks, type Line, wildCards } from './games.ts';
import { type HoldShape, shapeOf } from './hold-shape.ts';
import { findLine, lineOf, matchedCategory } from './pay-lines.ts';
import { ACE, countRanks, highest, type RankSet } from './rank-sets.ts';

/** The name of the hold that keeps no card. */
export const DISCARD_EVERYTHING = 'discard everything';

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five'];

/** A count of up to five in words, with its noun: `no gaps`, `one high card`. */
export function inWords(count: number, noun: string): string {
  return `${at(NUMBER_WORDS, count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** What players call one of a game's wild cards: `deuce`, `joker`, `seven`. */
export function wildNoun(game: Game): string {
  const card = at(wildCards(game), 0);
  return card === JOKER ? cardName(card) : at(RANK_WORDS.with(0, 'deuce'), rankOf(card));
}

/** Some of a game's wild cards in words: `two deuces`, `the joker`, `no joker`. */
export function wildsText(game: Game, count: number): string {
  const isOnlyOne = wildCards(game).length === 1;
  if (!isOnlyOne) return inWords(count, wildNoun(game));
  return `${count === 0 ? 'no' : 'the'} ${wildNoun(game)}`;
}

/** Ranks as a chart writes them, highest first: `Q-J-10`. */
export function ranksText(ranks: RankSet): string {
  return highest(ranks, HAND_SIZE)
    .map((rank) => at(RANKS, rank).replace('T', '10'))
    .join('-');
}

/** A name with the wild cards and the kickers (the odd cards) that go with it: `three of a kind with one deuce`. */
export function withExtras(game: Game, name: string, wilds: number, kickers = 0): string {
  const extras: string[] = [];
  if (wilds > 0) extras.push(wildsText(game, wilds));
  if (kickers > 0) extras.push(kickers === 1 ? 'a kicker' : inWords(kickers, 'kicker'));
  return extras.length > 0 ? `${name} with ${extras.join(' and ')}` : name;
}

/** The parts of a hold's name. */
interface Naming {
  readonly core: string;
  /** How it stands in a sentence: "a low pair beats", "4 to a flush beats" or "two high cards beat". */
  readonly grammar: 'takes a' | 'singular' | 'plural';
  /** The wild cards and the kickers that the core does not cover. */
  readonly wilds?: number;
  readonly kickers?: number;
  /** Words that follow a comma. */
  readonly detail?: string;
}

/** The categories whose names start with a number. */
const COUNTED: readonly WildCategory[] = ['two pair', 'three of a kind', 'four of a kind', 'five of a kind'];

/** The categories that take five cards to make. */
const OF_FIVE_CARDS: readonly WildCategory[] = [
  'straight',
  'flush',
  'full house',
  'straight flush',
  'five of a kind',
  'royal flush',
];

function ofCount(core: string, count: number): Naming {
  return { core, grammar: count === 1 ? 'singular' : 'plural' };
}

function ofCategory(category: WildCategory, core: string = category): Naming {
  return { core, grammar: COUNTED.includes(category) ? 'singular' : 'takes a' };
}

function ofLine({ name, category, ranks }: Line): Naming {
  // A line such as `four aces` or `four deuces` counts cards.
  const countsCards = category === undefined || ranks !== undefined;
  return countsCards ? { core: name, grammar: 'plural' } : ofCategory(category, name);
}

/** Names five cards that all play a part in the line that they make. */
function namePatHand(game: Game, cards: readonly Card[], { wilds }: HoldShape): Naming | undefined {
  const line = game.lines[lineOf(game, cards)];
  if (!line) return undefined;
  const usesAllFive =
    line.kickers !== undefined || OF_FIVE_CARDS.some((category) => category === line.category);
  return usesAllFive ? { ...ofLine(line), wilds: wilds - (line.wilds ?? 0) } : undefined;
}

/** Names the cards of a hold that match in rank. */
function nameMatches(game: Game, { wilds, matches, paired }: HoldShape): Naming {
  const category = matchedCategory(wilds, matches);
  const hasLineForAces = game.wildRanks === 0 && game.lines.some(({ ranks }) => ranks === 1 << ACE);
  const areSpecialAces = paired === 1 << ACE && hasLineForAces;
  const line = game.lines[findLine(game, category, wilds, paired)];
  if (category === 'four of a kind' && line) return ofLine(line);
  if (category === 'three of a kind' && areSpecialAces) return ofCount('three aces', 3);
  if (category !== 'pair' || highRanks(game) === 0) return ofCategory(category);
  if (areSpecialAces) return ofCategory(category, 'pair of aces');
  return ofCategory(category, paired & highRanks(game) ? 'high pair' : 'low pair');
}

/** What three or four cards draw to, if it is a straight, a flush or both. */
function drawnTo({ size, wilds, isSuited, isRun, isRoyal, gaps, highCards }: HoldShape): string | undefined {
  const naturals = size - wilds;
  if (size < 3 || size === HAND_SIZE || naturals < 2) return undefined;
  if (isRoyal) return 'a royal flush';
  if (isSuited) return isRun ? 'a straight flush' : 'a flush';
  if (!isRun) return undefined;
  if (wilds > 0) return 'a straight';
  if (size === 4) return gaps === 0 ? 'an outside straight' : 'an inside straight';
  return highCards < size ? 'a straight' : undefined;
}

/** Names wild cards with others that make no match and no draw. */
function nameWildCards(game: Game, { size, wilds, highCards }: HoldShape): Naming {
  const others = size - wilds;
  // One high card makes a paying pair with a wild card, so it is no kicker.
  if (wilds === 1 && highCards > 0) return { ...ofCategory('pair', 'high pair'), wilds, kickers: others - 1 };
  return { ...ofCount(wildsText(game, wilds), wilds), kickers: others };
}

/** Names natural cards that make no match and no draw. */
function nameLooseCards(game: Game, { size, ranks, isSuited, isRoyal, highCards }: HoldShape): Naming {
  const hasHighRanks = highRanks(game) !== 0;
  const suiting = isSuited ? 'suited' : 'unsuited';
  const allOf = (noun: string): Naming =>
    ofCount(inWords(size, size === 1 ? noun : `${suiting} ${noun}`), size);
  if (highCards === size) return allOf('high card');
  if (size === 2 && isRoyal)
    return { core: hasHighRanks ? `suited ${ranksText(ranks)}` : '2 to a royal flush', grammar: 'singular' };
  if (highCards > 0)
    return { ...ofCount(inWords(highCards, 'high card'), highCards), kickers: size - highCards };
  return allOf(hasHighRanks ? 'low card' : 'card');
}

function namingOf(game: Game, cards: readonly Card[]): Naming {
  if (cards.length === 0) return { core: DISCARD_EVERYTHING, grammar: 'singular' };
  const shape = shapeOf(game, cards);
  const { size, wilds, matches, ranks, paired, gaps } = shape;
  const patHand = size === HAND_SIZE ? namePatHand(game, cards, shape) : undefined;
  if (patHand) return patHand;
  if (matches > 0) return { ...nameMatches(game, shape), wilds, kickers: countRanks(ranks & ~paired) };
  const goal = drawnTo(shape);
  if (goal) {
    const detail = size === 3 && goal === 'a straight flush' ? inWords(gaps, 'gap') : undefined;
    return { core: `${size} to ${goal}`, grammar: 'singular', wilds, detail };
  }
  return wilds > 0 ? nameWildCards(game, shape) : nameLooseCards(game, shape);
}

function spell(game: Game, { core, wilds = 0, kickers, detail }: Naming): string {
  const name = withExtras(game, core, wilds, kickers);
  return detail ? `${name}, ${detail}` : name;
}

/** What players call a hold: `low pair`, `4 to a flush`, `3 to a straight flush, one gap`. */
export function holdName(game: Game, cards: readonly Card[]): string {
  return spell(game, namingOf(game, cards));
}

/** A hold's name for a narrow list, with its kickers as a count: `high pair +2`. */
export function shortHoldName(game: Game, cards: readonly Card[]): string {
  const naming = namingOf(game, cards);
  const name = spell(game, { ...naming, kickers: 0 });
  return naming.kickers ? `${name} +${naming.kickers}` : name;
}

/** A hold's name as it stands in a sentence, such as `a low pair`, and whether it takes a plural verb. */
export function holdPhrase(game: Game, cards: readonly Card[]): { text: string; isPlural: boolean } {
  if (cards.length === 0) return { text: 'discarding everything', isPlural: false };
  const naming = namingOf(game, cards);
  const { detail, wilds } = naming;
  const start = spell(game, { ...naming, detail: undefined });
  // A comma would seem to end the phrase, so the detail is joined on by a word.
  const joiner = wilds ? 'and' : 'with';
  const name = detail ? `${start} ${joiner} ${detail}` : start;
  return { text: naming.grammar === 'takes a' ? `a ${name}` : name, isPlural: naming.grammar === 'plural' };
}
