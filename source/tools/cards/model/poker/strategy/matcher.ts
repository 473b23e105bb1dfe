import { at } from '#lib/list.ts';
import type { Task } from '#lib/task.ts';
import type { Deal } from '../deals.ts';
import type { Game } from '../games.ts';
import { shapeOf } from '../hold-shape.ts';
import type { Patterns } from '../patterns.ts';
import { HOLD_COUNT } from '../rank-holds.ts';
import { fitsShape, type Rule, tieBreak } from './rule.ts';

/** The rules that fit one deal. Its array is reused for the next. */
export interface Matches {
  /** Their indexes, in no order. */
  readonly rules: readonly number[];
  /** By the index of a rule that fits, the hold that it makes. */
  readonly holds: Int8Array;
}

const PATTERNS_PER_SLICE = 32;

/**
 * Prepares a function that finds which of some rules fit a deal. Where a rule fits two holds of the same
 * ranks, it takes the worse, so that no figure depends on a choice that the chart leaves open.
 */
export function* matcherFor(
  game: Game,
  { examples }: Patterns,
  rules: readonly Rule[],
): Task<(deal: Deal) => Matches> {
  const fitting: number[][] = [];
  const tieBreaks = new Int32Array(examples.length);
  const wildsIn = new Int8Array(examples.length);
  for (const [pattern, cards] of examples.entries()) {
    const found: number[] = [];
    fitting.push(found);
    if (pattern % PATTERNS_PER_SLICE === 0) yield pattern / examples.length;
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
      const lead = (tieBreaks[patterns[hold] ?? 0] ?? 0) - (tieBreaks[patterns[other] ?? 0] ?? 0);
      return (lead || (values[hold] ?? 0) - (values[other] ?? 0)) < 0;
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
