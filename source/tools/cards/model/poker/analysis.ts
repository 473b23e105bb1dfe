import { at, sum } from '#lib/list.ts';
import { asPart, type Task } from '#lib/task.ts';
import { ALL_HANDS } from './categories.ts';
import { COMMON_DRAWS, type DealKind, DRAW_WEIGHTS, eachDeal, SIGNS } from './deals.ts';
import { type Game, HAND_SIZE } from './games.ts';
import { eachNextPattern, missingFrom, PATTERNS_PER_SLICE, type Patterns, patternsOf } from './patterns.ts';
import { type PayLine, payLineAt } from './pay-lines.ts';
import { rememberByTable } from './pays.ts';
import { HOLD_COUNT } from './rank-holds.ts';
import { TEN } from './rank-sets.ts';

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

/** Every deal with every draw, counted so that each is as likely as any other. */
const ALL_GAMES = ALL_HANDS * COMMON_DRAWS;

/** Playing for nothing else makes a royal once in 23,081 hands, so every table breaks even below this pay. */
const ROYAL_LIMIT = 24_000;

/** Adds the draws of a deal's best hold to the weights of the patterns, by inclusion and exclusion. */
function addBestHold(weights: Float64Array, { best, patterns, suiting }: DealKind): void {
  const weight = suiting.count * (DRAW_WEIGHTS[best] ?? 0);
  for (let hold = best; hold < HOLD_COUNT; hold = (hold + 1) | best) {
    const pattern = patterns[hold] ?? 0;
    weights[pattern] = (weights[pattern] ?? 0) + (SIGNS[hold ^ best] ?? 0) * weight;
  }
}

/** How many of `ALL_GAMES` end on each line. Each pattern hands its weight on, a card at a time, to whole hands. */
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

/**
 * Finds the royal that breaks even in the same pass over the deals. A hold's value is a straight line in the
 * royal's pay, so each deal adds, at each pay where its best hold changes, how that changes the line.
 */
function breakEvenFinder({ pays: [royalPay = 0] }: Game): { add(deal: DealKind): void; find(): number } {
  const [baseChanges, slopeChanges] = [new Float64Array(ROYAL_LIMIT), new Float64Array(ROYAL_LIMIT)];
  const slopes = new Float64Array(HOLD_COUNT);

  // The loops are by index, since iterating over typed arrays slows a command that has only just started.
  function add({ ranks, suiting: { inSuits, count }, values }: DealKind): void {
    // Only one hold can make a suit's royal: that of all its cards from the ten up, which may be none.
    let high = 0;
    for (let place = 0; place < HAND_SIZE; place++) if ((ranks[place] ?? 0) >= TEN) high |= 1 << place;
    for (let suit = 0; suit < inSuits.length; suit++) {
      const hold = (inSuits[suit] ?? 0) & high;
      slopes[hold] = (slopes[hold] ?? 0) + (DRAW_WEIGHTS[hold] ?? 0);
    }
    // The line starts from the hold that is best when the royal pays nothing.
    let base = 0;
    for (let hold = 0; hold < HOLD_COUNT; hold++) {
      const value = (values[hold] ?? 0) - royalPay * (slopes[hold] ?? 0);
      if (value > base) base = value;
    }
    baseChanges[0] = (baseChanges[0] ?? 0) + count * base;

    for (let slope = 0; ; ) {
      // Of the steeper holds, the next best is the one that overtakes first.
      let pay = ROYAL_LIMIT - 1;
      let next = -1;
      for (let suit = 0; suit < inSuits.length; suit++) {
        const hold = (inSuits[suit] ?? 0) & high;
        const lead = (slopes[hold] ?? 0) - slope;
        const crossing = (base - (values[hold] ?? 0) + royalPay * (slopes[hold] ?? 0)) / lead;
        if (lead <= 0 || crossing >= pay) continue;
        pay = crossing;
        next = hold;
      }
      if (next < 0) break;
      const from = Math.ceil(pay);
      const nextSlope = slopes[next] ?? 0;
      const nextBase = (values[next] ?? 0) - royalPay * nextSlope;
      baseChanges[from] = (baseChanges[from] ?? 0) + count * (nextBase - base);
      slopeChanges[from] = (slopeChanges[from] ?? 0) + count * (nextSlope - slope);
      base = nextBase;
      slope = nextSlope;
    }
    for (let suit = 0; suit < inSuits.length; suit++) slopes[(inSuits[suit] ?? 0) & high] = 0;
  }

  function find(): number {
    let [base, slope] = [0, 0];
    return baseChanges.findIndex((change, pay) => {
      base += change;
      slope += slopeChanges[pay] ?? 0;
      return base + slope * pay >= ALL_GAMES;
    });
  }
  return { add, find };
}

/** Works out the exact return, variance and chance of each line, over every deal and every draw. */
export const analyze: (game: Game) => Task<Analysis> = rememberByTable(function* (game) {
  const patterns = yield* asPart(patternsOf(game), 0, 0.1);
  const weights = new Float64Array(patterns.lines.length);
  const breakEven = breakEvenFinder(game);
  const playing = eachDeal(game, patterns, (deal) => {
    addBestHold(weights, deal);
    breakEven.add(deal);
  });
  yield* asPart(playing, 0.1, 1);
  const endings = yield* countEndings(game, patterns, weights);
  const lines = endings.map((count, line) => ({ ...payLineAt(game, line), probability: count / ALL_GAMES }));
  const mean = sum(lines.map(({ pays, probability }) => pays * probability));
  const variance = sum(lines.map(({ pays, probability }) => (pays - mean) ** 2 * probability));
  return { return: mean, variance, lines, breakEvenRoyal: breakEven.find() };
});
