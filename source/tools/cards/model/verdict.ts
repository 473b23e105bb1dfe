import { grouped } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
import { capitalize } from '#lib/text.ts';
import type { Deal, Origin } from './deal.ts';
import type { Card } from './playing-cards/card.ts';
import type { Game } from './poker/games.ts';
import { holdPhrase } from './poker/hold-names.ts';
import { NOTHING, payLineOf } from './poker/pay-lines.ts';
import { costOf, findHold, type Hold, rankHolds, runnerUp } from './poker/rank-holds.ts';
import { moneyText } from './poker/stake.ts';
import type { ChartPlay } from './poker/strategy/chart-play.ts';

/** A mistake that gives up less than this, for one coin, is slight. */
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
  close: 'A hard decision',
};

/** What a hold gives up, with enough decimals that it never reads as nothing. */
export function costText(cost: number): string {
  const decimals = [2, 3, 4].find((places) => cost >= 10 ** -places) ?? 7;
  return grouped(cost.toFixed(decimals));
}

/** What a hold that gives up `cost` for one coin gives up in money, on a bet in cents. */
export function moneyCost(cost: number, bet: number): number {
  return (cost * bet) / 100;
}

/** That cost with its bet: `1.42 on a bet of 1.25`. */
export function moneyCostText(cost: number, bet: number): string {
  return `${costText(moneyCost(cost, bet))} on a bet of ${moneyText(bet)}`;
}

/** The comparison that decided a hand: the best hold against the chosen one, or against the next best. */
export function comparisonText({ game, holds, best, chosen }: Verdict, write: WriteCards): string {
  const worse = best === chosen ? runnerUp(holds) : chosen;
  if (!worse) return 'Every hold is worth the same.';
  const winner = holdPhrase(game, best.cards);
  const loser = holdPhrase(game, worse.cards);
  if (winner.text === loser.text)
    return `Both are ${winner.text}, but ${write(best.cards)} beats ${write(worse.cards)}.`;
  return `${capitalize(winner.text)} ${winner.isPlural ? 'beat' : 'beats'} ${loser.text}.`;
}

/** The chart's rule for a hand in its own words, or that the hand is an exception to it and why. */
export function chartPlayText(play: ChartPlay, write: WriteCards): string {
  const { rule, name, cost, describesBest, penaltyCards } = play;
  if (cost === 0) return `The best hold ${describesBest ? 'is' : 'ties with'} rule ${rule}: ${name}.`;
  const thrown = penaltyCards.map((card) => write([card])).join(' and ');
  const cause = thrown && `, because you throw ${thrown}`;
  return `This is an exception to rule ${rule} (${name})${cause}.`;
}

/** The same, with what an exception costs a player who follows the chart. */
export function chartPlayInFull(play: ChartPlay, write: WriteCards): string {
  const text = chartPlayText(play, write);
  if (play.cost === 0) return text;
  return `${text} That rule keeps ${write(play.cards) || 'nothing'}, which is worth ${costText(play.cost)} less.`;
}

/** What is said in place of the draw, to a hold that is not the best. It does not give the best away. */
export const WARNING = 'There is a better hold.';

/** What five cards pay for one coin: `two pair, which pays 2 a coin`, or `no win`. */
export function winText(game: Game, cards: readonly Card[]): string {
  const { name, pays } = payLineOf(game, cards);
  return name === NOTHING ? 'no win' : `${name}, which pays ${grouped(pays)} a coin`;
}
