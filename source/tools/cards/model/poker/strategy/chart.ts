import { at, range } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { type Card, RANK_WORDS } from '../../playing-cards/card.ts';
import { type Game, highRanks, wildCards } from '../games.ts';
import { wildNoun, wildsText } from '../hold-names.ts';
import { shapeOf } from '../hold-shape.ts';
import { HOLD_COUNT, keptCards } from '../rank-holds.ts';
import { highest } from '../rank-sets.ts';
import { fitsShape, type Rule, tieBreak } from './rule.ts';

/** A line of a strategy chart. */
export interface ChartRule extends Rule {
  /** A deal that the chart plays by this rule. */
  readonly example: readonly Card[];
  /** The cards of the example that it keeps. */
  readonly hold: readonly Card[];
}

/** An ordered list of rules that a person can learn, and what following it is worth. */
export interface Chart {
  readonly game: Game;
  /** Best first. With wild cards, those for the most wild cards come first. */
  readonly rules: readonly ChartRule[];
  /** How to read the rules. */
  readonly notes: readonly string[];
  /** The exact average return for one coin, of following the rules and the notes to the letter. */
  readonly return: number;
  readonly perfectReturn: number;
}

/** The heading that stands over a rule, if it is the first for its number of wild cards. */
export function partHeading({ game, rules }: Chart, place: number): string | undefined {
  const { wilds } = at(rules, place);
  const startsPart = game.wildRanks !== 0 && wilds !== rules[place - 1]?.wilds;
  return startsPart ? `With ${wildsText(game, wilds)}` : undefined;
}

/** The hold that a chart picks for five cards, and the index of the rule that picks it. */
export function chartHold({ game, rules }: Chart, hand: readonly Card[]): { place: number; cards: Card[] } {
  const { wilds } = shapeOf(game, hand);
  const holds = range(HOLD_COUNT)
    .map((kept) => keptCards(hand, kept))
    .map((cards) => ({ cards, shape: shapeOf(game, cards) }))
    .sort((a, b) => tieBreak(a.shape) - tieBreak(b.shape));
  const fitting = (rule: Rule): typeof holds =>
    holds.filter(({ shape }) => rule.wilds === wilds && fitsShape(rule, shape));
  const place = rules.findIndex((rule) => fitting(rule).length > 0);
  return { place, cards: at(fitting(at(rules, place)), 0).cards };
}

function wildNotes(game: Game): string[] {
  const count = wildCards(game).length;
  if (count === 0) return [];
  const noun = wildNoun(game);
  if (count === 1)
    return [
      `Use only the rules under the heading that fits your hand, with the ${noun} or without.`,
      `The ${noun} counts in "4 to a" or "three", but not in gaps or as a high or low card.`,
    ];
  return [
    `Use only the rules for the number of ${noun}s that you were dealt.`,
    `${capitalize(noun)}s count in "4 to a" or "three", but not in gaps or as low cards.`,
  ];
}

function highCardNotes(game: Game): string[] {
  const [, ...belowAce] = highest(highRanks(game), RANK_WORDS.length);
  if (belowAce.length === 0) return [];
  const ranks = belowAce.reverse().map((rank) => `${at(RANK_WORDS, rank)}s`);
  return [`High cards are ${ranks.join(', ')} and aces. A high pair is a pair of them.`];
}

// Each of these notes is shown only if the name of some rule has its term.
const TERMS: readonly (readonly [RegExp, string])[] = [
  [/suited/, 'Suited cards are all of one suit, and unsuited cards are not.'],
  [/side/, 'An outside straight is four ranks in a row with no ace. Any other is inside.'],
  [/gap/, 'A gap is a rank missing between the cards. Any draw with an ace has two gaps.'],
];

/** What a reader needs to know to follow some rules. */
export function notesFor(game: Game, rules: readonly Rule[]): string[] {
  return [
    'Take the first rule that fits, and keep only the cards that it names.',
    'If it fits two ways, keep the lower cards: compare the top ones first, ace high.',
    ...wildNotes(game),
    ...highCardNotes(game),
    ...TERMS.filter(([term]) => rules.some(({ name }) => term.test(name))).map(([, note]) => note),
  ];
}
