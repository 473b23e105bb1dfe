import { at, sum } from '#lib/list.ts';
import { asPart, type Task } from '#lib/task.ts';
import { type Card, rankOf, SUITS, suitOf } from '../../playing-cards/card.ts';
import { cardAt, without } from '../../playing-cards/deck.ts';
import { ALL_HANDS } from '../frequencies.ts';
import { type Game, isWild } from '../games.ts';
import { patternsOf } from '../patterns.ts';
import { rememberByTable } from '../remember.ts';
import type { Chart, ChartRule } from './chart.ts';
import { followRules, type RuleUse } from './follow.ts';
import { notesFor } from './rule.ts';
import { searchRules } from './search.ts';
import { shortlist } from './shortlist.ts';
import { situationsOf } from './situations.ts';
import { vocabularyOf } from './vocabulary.ts';

/** Sorts rules by wild cards and then by average return, as far as that changes no hand's play. */
function bestFirst(uses: readonly RuleUse[]): RuleUse[] {
  const waiting = uses.toSorted(
    (a, b) => b.rule.wilds - a.rule.wilds || b.coins / b.deals - a.coins / a.deals,
  );
  const sorted: RuleUse[] = [];
  while (waiting.length > 0) {
    const next = waiting.findIndex(({ rule }) => !waiting.some(({ overruled }) => overruled.has(rule)));
    sorted.push(at(waiting.splice(next, 1), 0));
  }
  return sorted;
}

/** A rule with its example laid out as players would: the hold first, wild cards and then high ones leading. */
function withExample(game: Game, { rule, example }: RuleUse, place: number): ChartRule {
  const wilds = example.hold.filter((card) => isWild(game, card));
  const hold = [...wilds, ...without(example.hold, wilds).reverse()];
  const hand = [...hold, ...without(example.hand, hold).reverse()];
  // Every kind of deal is listed with clubs first, so each rule turns the suits one further.
  const turn = (card: Card): Card => cardAt(rankOf(card), (suitOf(card) + place) % SUITS.length);
  return { ...rule, hold: hold.map(turn), example: hand.map(turn) };
}

/** Derives a strategy chart for a pay table, and works out the exact return of following it. */
export const deriveChart: (game: Game) => Task<Chart> = rememberByTable(function* (game) {
  const patterns = yield* asPart(patternsOf(game), 0, 0.1);
  const candidates = yield* asPart(shortlist(game, patterns, vocabularyOf(game)), 0.1, 0.15);
  const situations = yield* asPart(situationsOf(game, patterns, candidates), 0.15, 0.45);
  const chosen = yield* asPart(searchRules(candidates, situations), 0.45, 0.9);
  const uses = yield* asPart(followRules(game, patterns, chosen), 0.9, 1);
  const rules = bestFirst(uses).map((use, place) => withExample(game, use, place));
  const coins = sum(uses.map((use) => use.coins));
  const loss = sum(uses.map((use) => use.loss));
  return {
    game,
    rules,
    notes: notesFor(rules),
    return: coins / ALL_HANDS,
    perfectReturn: (coins + loss) / ALL_HANDS,
  };
});
