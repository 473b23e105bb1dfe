import { grouped } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
import { capitalize } from '#lib/text.ts';
import { type Deal, isSameHold, type Origin } from './deal.ts';
import type { Card } from './playing-cards/card.ts';
import type { Game } from './poker/games.ts';
import { holdName, holdPhrase } from './poker/hold-names.ts';
import { NOTHING, payLineOf } from './poker/pay-lines.ts';
import { type Hold, rankHolds } from './poker/rank-holds.ts';
import { type Chart, chartHold } from './poker/strategy/chart.ts';

/** A mistake that gives up less than this, for one coin, is slight, and a decision that narrow is close. */
export const SLIGHT_COST = 0.05;

/** A hand of practice that has been drawn, with the game that it was played in. */
export interface Played {
  readonly game: Game;
  readonly deal: Deal;
}

/** How good a hold was. Any hold that ties with the best is best. */
export type Grade = 'best' | 'slight' | 'costly';

/** How a hold compares with the other 31. */
export interface Verdict extends Played {
  /** All 32, the best first. */
  readonly holds: readonly Hold[];
  /** The first hold that was tried. */
  readonly chosen: Hold;
  /** The chosen hold itself, if none is better. */
  readonly best: Hold;
  readonly grade: Grade;
  /** The average return given up, for one coin. */
  readonly cost: number;
}

function findHold(holds: readonly Hold[], kept: readonly Card[]): Hold {
  const place = holds.findIndex(({ cards }) => isSameHold(cards, kept));
  return at(holds, place);
}

/** The average return, for one coin, that keeping some cards gives up against the best of some ranked holds. */
export function costOf(holds: readonly Hold[], kept: readonly Card[]): number {
  return at(holds, 0).ev - findHold(holds, kept).ev;
}

/** The best of the holds that are worth less than the first, unless all 32 tie. */
export function runnerUp(holds: readonly Hold[]): Hold | undefined {
  return holds.find(({ ev }) => ev < at(holds, 0).ev);
}

/** The grade of a hold that gives up so much. */
export function gradeOf(cost: number): Grade {
  if (cost === 0) return 'best';
  return cost < SLIGHT_COST ? 'slight' : 'costly';
}

/** Judges the first hold by its average return, whatever the draw brought. */
export const judge: (played: Played) => Verdict = memoize(({ game, deal }: Played) => {
  const holds = rankHolds(game, deal.hand);
  const chosen = findHold(holds, deal.warned[0] ?? deal.held);
  const cost = costOf(holds, chosen.cards);
  return { game, deal, holds, chosen, best: cost === 0 ? chosen : at(holds, 0), grade: gradeOf(cost), cost };
});

/** Writes some cards: as symbols on screen, and in words at the prompt. */
export type WriteCards = (cards: readonly Card[]) => string;

/** The first words of a verdict. */
export const GRADE_TEXT: Readonly<Record<Grade, string>> = {
  best: 'The best hold.',
  slight: 'A slight mistake.',
  costly: 'A costly mistake.',
};

/** What to call a practice hand, by why it was dealt. */
export const ORIGIN_TEXT: Readonly<Record<Origin, string>> = {
  fair: 'Your hand',
  mistake: 'A hand that you once missed',
  close: 'A close decision',
};

/** What a hold gives up, with enough decimals that it never reads as nothing. */
export function costText(cost: number): string {
  const decimals = [2, 3, 4].find((places) => cost >= 10 ** -places) ?? 7;
  return grouped(cost.toFixed(decimals));
}

/** The rule that decided a hand: the best hold against the chosen one, or against the next best. */
export function ruleText({ game, holds, best, chosen }: Verdict, write: WriteCards): string {
  const worse = best === chosen ? runnerUp(holds) : chosen;
  if (!worse) return 'Every hold is worth the same.';
  const phrase = ({ cards }: Hold): string => holdPhrase(holdName(game, cards));
  if (phrase(best) === phrase(worse))
    return `Both are ${phrase(best)}, but ${write(best.cards)} beats ${write(worse.cards)}.`;
  const isPlural = /^(two|three|four) (\w+ )*(cards|deuces|aces)\b/.test(phrase(best));
  return `${capitalize(phrase(best))} ${isPlural ? 'beat' : 'beats'} ${phrase(worse)}.`;
}

/** How the strategy chart plays a hand. */
export interface ChartPlay {
  /** The number of the rule that fits it, from 1. */
  readonly rule: number;
  readonly cards: readonly Card[];
  /** What following that rule gives up. Where this is not nothing, the hand is an exception to the chart. */
  readonly cost: number;
}

/** How a chart plays the hand of a verdict. */
export function chartPlay({ deal, holds }: Verdict, chart: Chart): ChartPlay {
  const { cards, place } = chartHold(chart, deal.hand);
  return { rule: place + 1, cards, cost: costOf(holds, cards) };
}

/** The best hold of a verdict by name, with its place in the chart once that is known: `high pair (rule 9)`. */
export function bestHoldText({ game, best }: Verdict, charted: ChartPlay | undefined): string {
  const name = holdName(game, best.cards);
  if (!charted) return name;
  if (charted.cost > 0) return `${name} (an exception to rule ${charted.rule})`;
  return `${name} (${holdName(game, charted.cards) === name ? '' : 'as good as '}rule ${charted.rule})`;
}

/** What the chart says of a hand, in a sentence. */
export function chartPlayText({ rule, cards, cost }: ChartPlay, write: WriteCards): string {
  const holds = `rule ${rule} holds ${write(cards) || 'nothing'}`;
  return cost > 0
    ? `An exception to the chart: its ${holds}, for ${costText(cost)} less.`
    : `The chart's ${holds}.`;
}

/** What is said in place of the draw, to a hold that is not the best. It does not give the best away. */
export const WARNING = 'There is a better hold.';

/** What five cards pay: `two pair, which pays 2`, or `no win`. */
export function winText(game: Game, cards: readonly Card[]): string {
  const { name, pays } = payLineOf(game, cards);
  return name === NOTHING ? 'no win' : `${name}, which pays ${grouped(pays)}`;
}
