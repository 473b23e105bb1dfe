import { at, sum } from '#lib/list.ts';
import { asPart, type Task } from '#lib/task.ts';
import { type Card, cardAt, rankOf, SUITS, suitOf, without } from '../../playing-cards/card.ts';
import { cardsOfDeal, eachDeal, scaleOf } from '../deals.ts';
import { type Game, wildCards } from '../games.ts';
import { type Patterns, patternsOf } from '../patterns.ts';
import { rememberByTable } from '../pays.ts';
import { keptCards } from '../rank-holds.ts';
import { type Chart, type ChartRule, notesFor } from './chart.ts';
import type { Rule } from './rule.ts';
import { searchRules } from './search.ts';
import { matcherFor, shortlist, situationsOf } from './situations.ts';
import { vocabularyOf } from './vocabulary.ts';

/** What came of one rule when a chart was followed through every deal. */
interface RuleUse {
  readonly rule: Rule;
  /** The number of deals that it played. */
  deals: number;
  /** Their average returns, added up. */
  coins: number;
  /** What perfect play would have added to that. */
  loss: number;
  /** The later rules that also fitted one of those deals. */
  readonly overruled: Set<Rule>;
  example: { readonly hand: readonly Card[]; readonly hold: readonly Card[]; readonly merit: number };
}

/** Plays every deal by the first of some rules that fits it. */
function* followRules(game: Game, patterns: Patterns, rules: readonly Rule[]): Task<RuleUse[]> {
  const match = yield* asPart(matcherFor(game, patterns, rules), 0, 0.2);
  const { coin } = scaleOf(game);
  const uses = rules.map(
    (rule): RuleUse => ({
      rule,
      deals: 0,
      coins: 0,
      loss: 0,
      overruled: new Set(),
      example: { hand: [], hold: [], merit: Number.NEGATIVE_INFINITY },
    }),
  );

  const playing = eachDeal(game, patterns, (deal) => {
    const { rules: matched, holds } = match(deal);
    const place = Math.min(...matched);
    const use = at(uses, place);
    const hold = at(holds, place);
    const value = at(deal.values, hold);
    const loss = at(deal.values, deal.best) - value;
    use.deals += deal.suiting.count;
    use.coins += (deal.suiting.count * value) / coin;
    use.loss += (deal.suiting.count * loss) / coin;

    let rival = rules.length;
    for (const other of matched) {
      if (other !== place) use.overruled.add(at(rules, other));
      if (holds[other] !== hold) rival = Math.min(rival, other);
    }
    // The best example is played perfectly by its rule, and shows it beating the nearest rule below.
    const flaws = Number(loss > 0) + Number(hold !== deal.best);
    // Ties go by a fraction that jumps about from deal to deal. Otherwise every example would be of twos and threes.
    const scatter = (use.deals * Math.SQRT2) % 1;
    const merit = scatter - rival - (rules.length + 1) * flaws;
    if (merit > use.example.merit) {
      const hand = cardsOfDeal(deal);
      use.example = { hand, hold: keptCards(hand, hold), merit };
    }
  });
  yield* asPart(playing, 0.2, 1);
  return uses.filter(({ deals }) => deals > 0);
}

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
  const wilds = example.hold.filter((card) => wildCards(game).includes(card));
  const hold = [...wilds, ...without(example.hold, wilds).reverse()];
  const hand = [...hold, ...without(example.hand, hold).reverse()];
  // Every kind of deal is listed with clubs first. For variety, each rule moves the suits on by one more.
  const turn = (card: Card): Card => cardAt(rankOf(card), (suitOf(card) + place) % SUITS.length);
  return { ...rule, hold: hold.map(turn), example: hand.map(turn) };
}

/** Derives a strategy chart for a pay table, and works out the exact return of following it. */
export const deriveChart: (game: Game) => Task<Chart> = rememberByTable(function* (game) {
  const patterns = yield* asPart(patternsOf(game), 0, 0.1);
  const candidates = yield* asPart(shortlist(game, patterns, vocabularyOf(game)), 0.1, 0.15);
  const situations = yield* asPart(situationsOf(game, patterns, candidates), 0.15, 0.45);
  const chosen = yield* asPart(searchRules(game, candidates, situations), 0.45, 0.9);
  const uses = yield* asPart(followRules(game, patterns, chosen), 0.9, 1);
  const rules = bestFirst(uses).map((use, place) => withExample(game, use, place));
  const coins = sum(uses.map((use) => use.coins));
  const loss = sum(uses.map((use) => use.loss));
  const { deals } = scaleOf(game);
  return {
    game,
    rules,
    notes: notesFor(game, rules),
    return: coins / deals,
    perfectReturn: (coins + loss) / deals,
  };
});
