import type { Game } from '../games.ts';
import { withExtras } from '../hold-names.ts';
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

/** A condition on the cards of a hold. */
export type Test = (shape: HoldShape) => boolean;

/** Words that narrow a rule, with the condition that they stand for. */
export type Qualifier = readonly [words: string, test: Test];

type Qualifiers = readonly (readonly Qualifier[])[];

/** The narrower rules made by taking one qualifier from each of one or more lists, in order. */
function narrowings(rule: Rule, lists: Qualifiers): Rule[] {
  return lists.flatMap((qualifiers, index) =>
    qualifiers.flatMap(([words, test]) => {
      const fits: Test = (shape) => rule.fits(shape) && test(shape);
      const narrower: Rule = {
        ...rule,
        name: `${rule.name}, ${words}`,
        shortName: `${rule.shortName}, ${words}`,
        role: rule.role === 'rare' ? 'rare' : undefined,
        fits,
      };
      return [narrower, ...narrowings(narrower, lists.slice(index + 1))];
    }),
  );
}

/** Collects the rules for hands dealt some number of wild cards. */
export class RuleList {
  readonly rules: Rule[] = [];
  readonly game: Game;
  readonly wilds: number;

  constructor(game: Game, wilds: number) {
    this.game = game;
    this.wilds = wilds;
  }

  /** Adds a rule that keeps `size` cards, the wild ones among them, and its narrowings. */
  add(name: string, size: number, test: Test, ...lists: Qualifiers): void {
    this.#add(name, size, test, lists);
  }

  /** As `add`, for a rule that players expect to see. */
  staple(name: string, size: number, test: Test, ...lists: Qualifiers): void {
    this.#add(name, size, test, lists, 'staple');
  }

  /** As `add`, for a rule that only an unusual table needs. */
  rare(name: string, size: number, test: Test, ...lists: Qualifiers): void {
    this.#add(name, size, test, lists, 'rare');
  }

  /** Adds a rule whose name and test say for themselves what becomes of the wild cards. */
  addAsNamed(name: string, size: number, fits: Test, role?: Rule['role']): void {
    this.rules.push({ name, shortName: name, wilds: this.wilds, size, role, fits });
  }

  #add(name: string, size: number, test: Test, lists: Qualifiers, role?: Rule['role']): void {
    const { game, wilds } = this;
    // Wild cards and one other card would fit too many names to mean anything.
    if (wilds > 0 && size - wilds < 2) return;
    const fits: Test = (shape) => shape.wilds === wilds && test(shape);
    const rule: Rule = { name: withExtras(game, name, wilds), shortName: name, wilds, size, role, fits };
    this.rules.push(rule, ...narrowings(rule, lists));
  }
}
