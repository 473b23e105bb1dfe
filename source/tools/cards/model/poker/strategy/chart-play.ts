import { at } from '#lib/list.ts';
import { type Card, without } from '../../playing-cards/card.ts';
import type { Game } from '../games.ts';
import { shapeOf } from '../hold-shape.ts';
import { costOf, rankHolds, valueHold } from '../rank-holds.ts';
import { type Chart, chartHold } from './chart.ts';
import { fitsShape } from './rule.ts';

/** How a strategy chart plays a hand, beside the best play. */
export interface ChartPlay {
  /** The number of the first rule that fits the hand, from 1. */
  readonly rule: number;
  /** That rule as the chart words it. */
  readonly name: string;
  /** The cards that it keeps. */
  readonly cards: readonly Card[];
  /** What following the rule gives up for one coin. If that is anything, the hand is an exception to the chart. */
  readonly cost: number;
  /** Whether the best hold is one that the rule describes. Another hold may tie with the rule's. */
  readonly describesBest: boolean;
  /** The thrown cards that make the hand an exception. Players call them penalty cards. */
  readonly penaltyCards: readonly Card[];
}

/**
 * The cards that both holds throw, and without which the chart's hold would be as good as the best: that is so
 * with most of the cards that could have been dealt in their place.
 */
function findPenaltyCards(
  game: Game,
  hand: readonly Card[],
  charted: readonly Card[],
  best: readonly Card[],
): Card[] {
  const unseen = without(game.deck, hand);
  return without(hand, [...charted, ...best]).filter((thrown) => {
    const chartIsRight = unseen.filter((_, place) => {
      const deck = unseen.with(place, thrown);
      return valueHold(game, charted, deck).ev >= valueHold(game, best, deck).ev;
    });
    return chartIsRight.length > unseen.length / 2;
  });
}

/** How a chart plays five cards from a fresh deck. Where several holds tie for best, `best` may say which is meant. */
export function chartPlay(chart: Chart, hand: readonly Card[], best?: readonly Card[]): ChartPlay {
  const { game } = chart;
  const holds = rankHolds(game, hand);
  const bestCards = best ?? at(holds, 0).cards;
  const { cards, place } = chartHold(chart, hand);
  const rule = at(chart.rules, place);
  const cost = costOf(holds, cards);
  return {
    rule: place + 1,
    name: rule.name,
    cards,
    cost,
    describesBest: fitsShape(rule, shapeOf(game, bestCards)),
    penaltyCards: cost > 0 ? findPenaltyCards(game, hand, cards, bestCards) : [],
  };
}
