import { at } from '#lib/list.ts';
import { asPart, type Task } from '#lib/task.ts';
import type { Card } from '../../playing-cards/card.ts';
import { COMMON_DRAWS, cardsOfDeal, eachDeal } from '../deals.ts';
import type { Game } from '../games.ts';
import type { Patterns } from '../patterns.ts';
import { keptCards } from '../rank-holds.ts';
import { matcherFor } from './matcher.ts';
import type { Rule } from './rule.ts';

/** What came of one rule when a chart was followed through every deal. */
export interface RuleUse {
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
export function* followRules(game: Game, patterns: Patterns, rules: readonly Rule[]): Task<RuleUse[]> {
  const match = yield* asPart(matcherFor(game, patterns, rules), 0, 0.2);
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
    const [use, hold] = [at(uses, place), at(holds, place)];
    const value = at(deal.values, hold);
    const loss = at(deal.values, deal.best) - value;
    use.deals += deal.suiting.count;
    use.coins += (deal.suiting.count * value) / COMMON_DRAWS;
    use.loss += (deal.suiting.count * loss) / COMMON_DRAWS;

    let rival = rules.length;
    for (const other of matched) {
      if (other !== place) use.overruled.add(at(rules, other));
      if (holds[other] !== hold) rival = Math.min(rival, other);
    }
    // The best example is played perfectly by its rule, and shows it beating the nearest rule below.
    // A fraction that jumps about from deal to deal settles ties, or every example would be of twos and threes.
    const flaws = Number(loss > 0) + Number(hold !== deal.best);
    const merit = ((use.deals * Math.SQRT2) % 1) - rival - (rules.length + 1) * flaws;
    if (merit > use.example.merit) {
      const hand = cardsOfDeal(deal);
      use.example = { hand, hold: keptCards(hand, hold), merit };
    }
  });
  yield* asPart(playing, 0.2, 1);
  return uses.filter(({ deals }) => deals > 0);
}
