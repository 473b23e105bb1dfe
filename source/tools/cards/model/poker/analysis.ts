import { at, sum } from '#lib/list.ts';
import { asPart, type Task } from '#lib/task.ts';
import { COMMON_DRAWS, type DealKind, DRAW_WEIGHTS, eachDeal, HOLD_SIZES } from './deals.ts';
import { ALL_HANDS } from './frequencies.ts';
import type { Game } from './games.ts';
import { type Patterns, patternsOf } from './patterns.ts';
import { type PayLine, payLineAt } from './pay-lines.ts';
import { rememberByTable } from './pays.ts';
import { HOLD_COUNT } from './rank-holds.ts';

/** A line of a pay table, with the chance that a game ends on it. */
export interface LineChance extends PayLine {
  readonly probability: number;
}

/** What a pay table is worth under perfect play. */
export interface Analysis {
  /** The average return for one coin. */
  readonly return: number;
  readonly variance: number;
  /** The game's lines, best first, and then `nothing`. */
  readonly lines: readonly LineChance[];
}

const PATTERNS_PER_SLICE = 1024;

/**
 * Adds the draws of a deal's best hold to the weights of the patterns. They are the hands that contain
 * the hold, less those with one thrown card, plus those with two, and so on.
 */
function addBestHold(weights: Float64Array, { best, patterns, suiting }: DealKind): void {
  const weight = suiting.count * (DRAW_WEIGHTS[best] ?? 0);
  for (let hold = best; hold < HOLD_COUNT; hold = (hold + 1) | best) {
    const pattern = patterns[hold] ?? 0;
    const sign = (HOLD_SIZES[hold ^ best] ?? 0) % 2 === 0 ? 1 : -1;
    weights[pattern] = (weights[pattern] ?? 0) + sign * weight;
  }
}

/** How many of `ALL_HANDS * COMMON_DRAWS` games end on each line. Every sum is a whole number below 2^53. */
function* countEndings({ hands, width }: Patterns, weights: Float64Array): Task<number[]> {
  const endings = new Float64Array(width);
  for (let pattern = 0; pattern < weights.length; pattern++) {
    const weight = at(weights, pattern);
    for (let line = 0; line < width && weight !== 0; line++)
      endings[line] = (endings[line] ?? 0) + weight * (hands[pattern * width + line] ?? 0);
    if (pattern % PATTERNS_PER_SLICE === 0) yield 1;
  }
  return [...endings];
}

/** Works out the exact return, variance and chance of each line, over every deal and every draw. */
export const analyze: (game: Game) => Task<Analysis> = rememberByTable(function* (game) {
  const patterns = yield* asPart(patternsOf(game), 0, 0.5);
  const weights = new Float64Array(patterns.examples.length);
  yield* asPart(
    eachDeal(game, patterns, (deal) => addBestHold(weights, deal)),
    0.5,
    1,
  );
  const endings = yield* countEndings(patterns, weights);
  const lines = endings.map((count, line) => ({
    ...payLineAt(game, line),
    probability: count / (ALL_HANDS * COMMON_DRAWS),
  }));
  const mean = sum(lines.map(({ pays, probability }) => pays * probability));
  const variance = sum(lines.map(({ pays, probability }) => (pays - mean) ** 2 * probability));
  return { return: mean, variance, lines };
});
