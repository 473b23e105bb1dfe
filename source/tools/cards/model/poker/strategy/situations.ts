import { at } from '#lib/list.ts';
import { asPart, type Task } from '#lib/task.ts';
import { type DealKind, eachDeal, scaleOf } from '../deals.ts';
import type { Game } from '../games.ts';
import { holdName } from '../hold-names.ts';
import { shapeOf } from '../hold-shape.ts';
import { exampleOf, type Patterns } from '../patterns.ts';
import { HOLD_COUNT } from '../rank-holds.ts';
import { fitsShape, type Rule, tieBreak } from './rule.ts';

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
    const shape = shapeOf(game, exampleOf(patterns, pattern) ?? []);
    const fitting = rules.filter((rule) => fitsShape(rule, shape));
    const usual = fitting.filter(({ role }) => role !== 'rare');
    for (const rule of usual.length > 0 ? usual : fitting) kept.add(rule);
    if (index % PATTERNS_PER_SLICE === 0) yield 1;
  }
  return rules.filter((rule) => kept.has(rule));
}

/** The rules that fit one deal. Its array is reused for the next. */
export interface Matches {
  /** Their indexes, in no order. */
  readonly rules: readonly number[];
  /** By the index of a rule that fits, the hold that it makes. */
  readonly holds: Int8Array;
}

/**
 * Prepares a function that finds which of some rules fit a deal. Where a rule fits two holds of the same
 * ranks, it takes the worse, so that no figure depends on a choice that the chart leaves open.
 */
export function* matcherFor(
  game: Game,
  table: Patterns,
  rules: readonly Rule[],
): Task<(deal: DealKind) => Matches> {
  const fitting: number[][] = [];
  const tieBreaks = new Int32Array(table.lines.length);
  const wildsIn = new Int8Array(table.lines.length);
  for (let pattern = 0; pattern < table.lines.length; pattern++) {
    const cards = exampleOf(table, pattern);
    const found: number[] = [];
    fitting.push(found);
    if (pattern % PATTERNS_PER_SLICE === 0) yield pattern / table.lines.length;
    if (!cards) continue;
    const shape = shapeOf(game, cards);
    tieBreaks[pattern] = tieBreak(shape);
    wildsIn[pattern] = shape.wilds;
    rules.forEach((rule, index) => {
      if (fitsShape(rule, shape)) found.push(index);
    });
  }

  const holds = new Int8Array(rules.length);
  return ({ patterns, values }) => {
    const wilds = wildsIn[patterns[HOLD_COUNT - 1] ?? 0];
    const comesBefore = (hold: number, other: number): boolean => {
      const byRanks = (tieBreaks[patterns[hold] ?? 0] ?? 0) - (tieBreaks[patterns[other] ?? 0] ?? 0);
      const byValue = (values[hold] ?? 0) - (values[other] ?? 0);
      return (byRanks || byValue) < 0;
    };
    const matched: number[] = [];
    holds.fill(-1);
    for (let hold = 0; hold < HOLD_COUNT; hold++) {
      for (const rule of at(fitting, patterns[hold] ?? 0)) {
        if (rules[rule]?.wilds !== wilds) continue;
        const earlier = holds[rule] ?? -1;
        if (earlier < 0) matched.push(rule);
        if (earlier < 0 || comesBefore(hold, earlier)) holds[rule] = hold;
      }
    }
    return { rules: matched, holds };
  };
}

/** All the deals that the same rules fit. Any chart plays them by one rule, so the search takes them together. */
export interface Situation {
  /** The indexes of the rules. */
  readonly rules: Uint16Array;
  /** For each of them, the coins that it gives up against perfect play over all these deals. */
  readonly losses: Float64Array;
}

// A rule is charged this when its name is not that of the best hold, so that a chart lists "royal flush" although
// "flush" would keep the same cards. It is too small to outweigh any real loss.
const MISNAMING_LOSS = 1e-6;

/** Sorts every deal into situations. */
export function* situationsOf(game: Game, patterns: Patterns, rules: readonly Rule[]): Task<Situation[]> {
  const match = yield* asPart(matcherFor(game, patterns, rules), 0, 0.2);
  const { coin } = scaleOf(game);
  const situations = new Map<string, Situation>();
  const names = new Map<number, string>();
  const nameOf = (pattern: number): string => {
    const name = names.get(pattern) ?? holdName(game, exampleOf(patterns, pattern) ?? []);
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
      const loss = ((deal.values[deal.best] ?? 0) - (deal.values[holds[rule] ?? 0] ?? 0)) / coin;
      const misnaming = rules[rule]?.name === bestName ? 0 : MISNAMING_LOSS;
      situation.losses[index] = (situation.losses[index] ?? 0) + deal.suiting.count * (loss + misnaming);
    });
  });
  yield* asPart(sorting, 0.2, 1);
  return [...situations.values()];
}
