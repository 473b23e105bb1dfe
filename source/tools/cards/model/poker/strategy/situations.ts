import { at } from '#lib/list.ts';
import { asPart, type Task } from '#lib/task.ts';
import { COMMON_DRAWS, eachDeal } from '../deals.ts';
import type { Game } from '../games.ts';
import { holdName } from '../hold-names.ts';
import type { Patterns } from '../patterns.ts';
import { matcherFor } from './matcher.ts';
import type { Rule } from './rule.ts';

/** All the deals that the same rules fit. Any chart plays them by one rule, so the search takes them together. */
export interface Situation {
  /** The indexes of the rules. */
  readonly rules: Uint16Array;
  /** For each of them, the coins that it gives up against perfect play over all these deals. */
  readonly losses: Float64Array;
}

// Too small to outweigh any real loss, it makes a chart call a royal flush that, and not a flush.
const MISNAMING_LOSS = 1e-6;

/** Sorts every deal into situations. */
export function* situationsOf(game: Game, patterns: Patterns, rules: readonly Rule[]): Task<Situation[]> {
  const match = yield* asPart(matcherFor(game, patterns, rules), 0, 0.2);
  const situations = new Map<string, Situation>();
  const names = new Map<number, string>();
  const nameOf = (pattern: number): string => {
    const name = names.get(pattern) ?? holdName(game, patterns.examples[pattern] ?? []);
    names.set(pattern, name);
    return name;
  };

  const sorting = eachDeal(game, patterns, (deal) => {
    const { rules: matched, holds } = match(deal);
    const sorted = Uint16Array.from(matched).sort();
    const key = sorted.join();
    const situation = situations.get(key) ?? { rules: sorted, losses: new Float64Array(sorted.length) };
    situations.set(key, situation);
    const bestName = nameOf(at(deal.patterns, deal.best));
    situation.rules.forEach((rule, index) => {
      const loss = ((deal.values[deal.best] ?? 0) - (deal.values[holds[rule] ?? 0] ?? 0)) / COMMON_DRAWS;
      const misnaming = rules[rule]?.name === bestName ? 0 : MISNAMING_LOSS;
      situation.losses[index] = (situation.losses[index] ?? 0) + deal.suiting.count * (loss + misnaming);
    });
  });
  yield* asPart(sorting, 0.2, 1);
  return [...situations.values()];
}
