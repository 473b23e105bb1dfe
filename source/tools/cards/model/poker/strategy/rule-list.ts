import { DISCARD_EVERYTHING, inWords, withExtras } from '../hold-words.ts';
import type { Qualifier, Test } from './conditions.ts';
import type { Rule } from './rule.ts';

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
  readonly wilds: number;

  constructor(wilds: number) {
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

  /** Adds a rule that throws the wild cards away. */
  addWithoutWilds(name: string, size: number, test: Test): void {
    this.rules.push({
      name,
      shortName: name,
      wilds: this.wilds,
      size,
      fits: (shape) => shape.wilds === 0 && test(shape),
    });
  }

  /** Adds the rule that keeps the wild cards and nothing else. */
  addFallback(): void {
    const { wilds } = this;
    const name = wilds === 0 ? DISCARD_EVERYTHING : inWords(wilds, 'deuce');
    this.rules.push({
      name,
      shortName: name,
      wilds,
      size: wilds,
      role: 'fallback',
      fits: (shape) => shape.wilds === wilds,
    });
  }

  #add(name: string, size: number, test: Test, lists: Qualifiers, role?: Rule['role']): void {
    const { wilds } = this;
    // Wild cards and one other card would fit too many names to mean anything.
    if (wilds > 0 && size - wilds < 2) return;
    const fits: Test = (shape) => shape.wilds === wilds && test(shape);
    const rule: Rule = { name: withExtras(name, wilds), shortName: name, wilds, size, role, fits };
    this.rules.push(rule, ...narrowings(rule, lists));
  }
}
