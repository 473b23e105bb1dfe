import type { HoldShape } from '../hold-shape.ts';

/** A line that a strategy chart could have. It fits every hold that its name describes, read literally. */
export interface Rule {
  readonly name: string;
  /** The name without its wild cards, for use under a heading that gives them. */
  readonly shortName: string;
  /** It applies only to hands dealt this many wild cards. */
  readonly wilds: number;
  /** The number of cards that it keeps. */
  readonly size: number;
  /**
   * A `staple` is one that players expect, so a chart has it wherever it does no harm. A `fallback` keeps
   * only the wild cards, so it fits every hand and ends its part of the chart. A `rare` one is for tables
   * whose straights or flushes pay far more than usual.
   */
  readonly role?: 'staple' | 'fallback' | 'rare';
  fits(shape: HoldShape): boolean;
}

/** Whether a hold has the size that a rule keeps, and fits it. */
export function fitsShape(rule: Rule, shape: HoldShape): boolean {
  return rule.size === shape.size && rule.fits(shape);
}

/** Of two holds that fit one rule, the chart keeps the one for which this is lower: that of the lower cards. */
export function tieBreak({ ranks }: HoldShape): number {
  return ranks;
}

// Each note is shown only beside a chart with a rule whose name has the term.
const TERMS: readonly (readonly [RegExp, string])[] = [
  [/deuce/, 'Use only the rules for the number of deuces that you were dealt.'],
  [/deuce/, 'Deuces count in "4 to a", but not when you count gaps or look for low cards.'],
  [/high (card|pair)/, 'High cards are jacks, queens, kings and aces. A high pair is a pair of them.'],
  [/suited/, 'Suited cards are all of one suit, and unsuited cards are not.'],
  [/side/, 'An outside straight is four ranks in a row with no ace. Any other is inside.'],
  [/gap/, 'A gap is a rank missing between the cards. Any draw with an ace has two gaps.'],
];

/** What a reader needs to know to follow some rules. */
export function notesFor(rules: readonly Rule[]): string[] {
  return [
    'Take the first rule that fits, and keep only the cards that it names.',
    'If it fits two ways, keep the lower cards: compare the top ones first, ace high.',
    ...TERMS.filter(([term]) => rules.some(({ name }) => term.test(name))).map(([, note]) => note),
  ];
}
