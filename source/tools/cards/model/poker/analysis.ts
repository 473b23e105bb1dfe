import { at, sum } from '#lib/list.ts';
import { asPart, type Task } from '#lib/task.ts';
import { breakEvenFinder } from './break-even.ts';
import { type DealKind, eachDeal, SIGNS, scaleOf } from './deals.ts';
import type { Game } from './games.ts';
import { eachNextPattern, missingFrom, PATTERNS_PER_SLICE, type Patterns, patternsOf } from './patterns.ts';
import { type PayLine, payLineAt } from './pay-lines.ts';
import { rememberByTable } from './pays.ts';
import { HOLD_COUNT } from './rank-holds.ts';

/** What a pay table is worth under perfect play. */
export interface Analysis {
  /** The average return for one coin. */
  readonly return: number;
  readonly variance: number;
  /** The game's lines, best first, and then `nothing`, each with the chance that a game ends on it. */
  readonly lines: readonly (PayLine & { readonly probability: number })[];
  /** The least whole pay for the royal, for one coin, at which perfect play returns 100%. */
  readonly breakEvenRoyal: number;
}

/**
 * Adds the draws of a deal's best hold to the weights of the patterns. They are the hands that contain the hold,
 * less those with one thrown card, plus those with two, and so on.
 */
function addBestHold(weights: Float64Array, drawWeights: Float64Array, deal: DealKind): void {
  const { best, patterns, suiting } = deal;
  const weight = suiting.count * (drawWeights[best] ?? 0);
  for (let hold = best; hold < HOLD_COUNT; hold = (hold + 1) | best) {
    const pattern = patterns[hold] ?? 0;
    weights[pattern] = (weights[pattern] ?? 0) + (SIGNS[hold ^ best] ?? 0) * weight;
  }
}

/** The weight of the games that end on each line. Each pattern passes its own on, a card at a time, to whole hands. */
function* countEndings(game: Game, patterns: Patterns, weights: Float64Array): Task<number[]> {
  const endings = new Array<number>(game.lines.length + 1).fill(0);
  for (let pattern = 0; pattern < weights.length; pattern++) {
    const missing = missingFrom(patterns, pattern);
    const weight = at(weights, pattern);
    const line = at(patterns.lines, pattern);
    if (line >= 0) endings[line] = at(endings, line) + Math.round(weight);
    else if (missing > 0 && weight !== 0)
      eachNextPattern(game, patterns, pattern, (next, cards) => {
        weights[next] = (weights[next] ?? 0) + (weight * cards) / missing;
      });
    if (pattern % PATTERNS_PER_SLICE === 0) yield 1;
  }
  return endings;
}

/** Works out the exact return, variance and chance of each line, over every deal and every draw. */
export const analyze: (game: Game) => Task<Analysis> = rememberByTable(function* (game) {
  const patterns = yield* asPart(patternsOf(game), 0, 0.1);
  const weights = new Float64Array(patterns.lines.length);
  const { deals, commonDraws, drawWeights } = scaleOf(game);
  const breakEven = breakEvenFinder(game);
  const playing = eachDeal(game, patterns, (deal) => {
    addBestHold(weights, drawWeights, deal);
    breakEven.add(deal);
  });
  yield* asPart(playing, 0.1, 1);
  const endings = yield* countEndings(game, patterns, weights);
  const allGames = deals * commonDraws;
  const lines = endings.map((count, line) => ({ ...payLineAt(game, line), probability: count / allGames }));
  const mean = sum(lines.map(({ pays, probability }) => pays * probability));
  const variance = sum(lines.map(({ pays, probability }) => (pays - mean) ** 2 * probability));
  return { return: mean, variance, lines, breakEvenRoyal: breakEven.find() };
});
