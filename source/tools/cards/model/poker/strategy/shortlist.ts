import { at } from '#lib/list.ts';
import type { Task } from '#lib/task.ts';
import { eachDeal } from '../deals.ts';
import type { Game } from '../games.ts';
import { shapeOf } from '../hold-shape.ts';
import type { Patterns } from '../patterns.ts';
import { fitsShape, type Rule } from './rule.ts';

const PATTERNS_PER_SLICE = 32;

/**
 * The rules worth trying for a table, since each one slows the search: those that fit some hold of perfect play.
 * A rare rule must fit one that no other kind of rule does.
 */
export function* shortlist(game: Game, patterns: Patterns, rules: readonly Rule[]): Task<Rule[]> {
  const played = new Set<number>();
  yield* eachDeal(game, patterns, (deal) => played.add(at(deal.patterns, deal.best)));
  const kept = new Set(rules.filter(({ role }) => role === 'staple' || role === 'fallback'));
  for (const [index, pattern] of [...played].entries()) {
    const shape = shapeOf(game, patterns.examples[pattern] ?? []);
    const fitting = rules.filter((rule) => fitsShape(rule, shape));
    const usual = fitting.filter(({ role }) => role !== 'rare');
    for (const rule of usual.length > 0 ? usual : fitting) kept.add(rule);
    if (index % PATTERNS_PER_SLICE === 0) yield 1;
  }
  return rules.filter((rule) => kept.has(rule));
}
