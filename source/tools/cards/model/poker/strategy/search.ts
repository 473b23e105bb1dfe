import { at, sum } from '#lib/list.ts';
import { asPart, type Task } from '#lib/task.ts';
import { scaleOf } from '../deals.ts';
import type { Game } from '../games.ts';
import type { Rule } from './rule.ts';
import type { Situation } from './situations.ts';

/** A chart in the making. */
interface Draft {
  /** The indexes of its rules, in order, without the fallbacks that end it. */
  readonly order: readonly number[];
  /** The coins that it gives up over all deals, and the prices of its rules. */
  readonly cost: number;
}

interface Problem {
  readonly rules: readonly Rule[];
  readonly situations: readonly Situation[];
  /** What each rule must save, in coins over all deals, to earn its place. */
  readonly prices: readonly number[];
  /** The most rules that a draft may have. */
  readonly room: number;
}

const MOST_RULES = 60;

/** The share of the stake that a rule must win back to be worth learning: 0.0005 percentage points. */
const WORTH_LEARNING = 5e-6;

// Costs are sums of many doubles, so a smaller gain than this may be rounding.
const LEAST_GAIN = 1e-7;
const SITUATIONS_PER_SLICE = 1000;

/** A staple costs next to nothing. A longer name is harder to learn, so its rule must save a little more. */
function priceOf({ name, role }: Rule, deals: number): number {
  return role === 'staple' ? 2 * LEAST_GAIN : WORTH_LEARNING * deals * (1 + name.length / 50);
}

/**
 * Plays some situations by a chart, and returns what the chart loses. `places` has each rule's place in the chart.
 * `changes` is a table with a row for each rule and a column for each place. Each cell gets how much more would be
 * lost if that rule took over the situations that are now played from that place.
 */
function play(
  situations: readonly Situation[],
  places: Int32Array,
  width: number,
  changes: Float64Array,
): number {
  let total = 0;
  for (const { rules, losses } of situations) {
    let place = width;
    let loss = 0;
    for (let index = 0; index < rules.length; index++) {
      const rulePlace = places[rules[index] ?? 0] ?? width;
      if (rulePlace >= place) continue;
      place = rulePlace;
      loss = losses[index] ?? 0;
    }
    for (let index = 0; index < rules.length; index++) {
      const cell = (rules[index] ?? 0) * width + place;
      changes[cell] = (changes[cell] ?? 0) + (losses[index] ?? 0) - loss;
    }
    total += loss;
  }
  return total;
}

/** The best draft that has these rules in this order, and at most one more anywhere, other than `barred`. */
function* withBestAddition(
  { rules, situations, prices, room }: Problem,
  order: readonly number[],
  barred?: number,
): Task<Draft> {
  const width = order.length + 1;
  const places = Int32Array.from(rules, ({ role }) => (role === 'fallback' ? order.length : width));
  order.forEach((rule, place) => {
    places[rule] = place;
  });
  const changes = new Float64Array(rules.length * width);
  let cost = sum(order.map((rule) => at(prices, rule)));
  for (let from = 0; from < situations.length; from += SITUATIONS_PER_SLICE) {
    cost += play(situations.slice(from, from + SITUATIONS_PER_SLICE), places, width, changes);
    yield 0;
  }

  let best: Draft = { order, cost };
  for (const [index, price] of prices.entries()) {
    const isInChart = places[index] !== width;
    if (order.length >= room || isInChart || index === barred) continue;
    // A rule takes over every situation that it fits from the rules below it.
    let costWithRule = cost + price;
    for (let place = order.length; place >= 0; place--) {
      costWithRule += changes[index * width + place] ?? 0;
      if (costWithRule < best.cost - LEAST_GAIN)
        best = { order: order.toSpliced(place, 0, index), cost: costWithRule };
    }
  }
  return best;
}

/** Adds the best rule, again and again, while any pays its price. */
function* grow(problem: Problem, order: readonly number[]): Task<Draft> {
  let draft = yield* withBestAddition(problem, order);
  for (let before = order; draft.order !== before; ) {
    before = draft.order;
    draft = yield* withBestAddition(problem, before);
  }
  return draft;
}

/**
 * Takes out each rule in turn, lets another in first, and grows the chart again. That can drop a rule, move it,
 * replace it, or split it into a narrow rule and the rest.
 */
function* revise(problem: Problem, start: Draft): Task<Draft> {
  let draft = start;
  for (const [index, rule] of start.order.entries()) {
    const progress = index / start.order.length;
    const others = draft.order.filter((other) => other !== rule);
    const replaced = yield* asPart(withBestAddition(problem, others, rule), progress, progress);
    const regrown = yield* asPart(grow(problem, replaced.order), progress, progress);
    if (regrown.cost < draft.cost - LEAST_GAIN) draft = regrown;
  }
  return draft;
}

/** Searches for the order of rules that gives up least. It ends with the fallbacks. */
export function* searchRules(
  game: Game,
  rules: readonly Rule[],
  situations: readonly Situation[],
): Task<Rule[]> {
  const fallbacks = rules.filter(({ role }) => role === 'fallback');
  const { deals } = scaleOf(game);
  const prices = rules.map((rule) => priceOf(rule, deals));
  const problem: Problem = { rules, situations, prices, room: MOST_RULES - fallbacks.length };
  let draft = yield* grow(problem, []);
  // Nobody knows how many rounds there will be, so each takes half of the progress that is left.
  for (let left = 1; ; left /= 2) {
    const revised: Draft = yield* asPart(revise(problem, draft), 1 - left, 1 - left / 2);
    if (revised === draft) return [...draft.order.map((rule) => at(rules, rule)), ...fallbacks];
    draft = revised;
  }
}
