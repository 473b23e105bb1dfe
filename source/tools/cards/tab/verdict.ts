import { useMemo } from 'react';
import { paint, type Tone } from '#ui/theme.ts';
import { type Card, cardLabel } from '../model/playing-cards/card.ts';
import type { Game } from '../model/poker/games.ts';
import { holdPhrase } from '../model/poker/hold-names.ts';
import { costOf } from '../model/poker/rank-holds.ts';
import { type ChartPlay, chartPlay } from '../model/poker/strategy/chart-play.ts';
import {
  chartPlayText,
  costText,
  GRADE_TEXT,
  type Grade,
  moneyCostText,
  type Verdict,
} from '../model/verdict.ts';
import { useChart } from './chart-view.tsx';
import { colouredCards } from './suits.ts';

const GRADE_LOOKS: Readonly<Record<Grade, { mark: string; tone: Tone }>> = {
  best: { mark: '✓', tone: 'win' },
  slight: { mark: '≈', tone: 'caution' },
  costly: { mark: '✗', tone: 'loss' },
};

/** Some words after the mark of a verdict's grade, in its colour. */
export function gradeText({ grade }: Verdict, words: string = GRADE_TEXT[grade]): string {
  const { mark, tone } = GRADE_LOOKS[grade];
  return paint[tone](`${mark} ${words}`);
}

/** The grade of a verdict, with what a mistake costs. With a bet in cents, the cost is in money too. */
function costLine(verdict: Verdict, bet: number | undefined): string {
  const { deal, holds, cost } = verdict;
  if (cost === 0) return gradeText(verdict);
  const hold = deal.warned.length > 0 ? 'Your first hold' : 'Your hold';
  const inMoney = bet === undefined ? '' : `, or ${moneyCostText(cost, bet)}`;
  const costs = gradeText(verdict, `${hold} costs ${costText(cost)} a coin${inMoney}.`);
  const wasPutRight = costOf(holds, deal.held) === 0;
  return wasPutRight ? `${costs} Your last was right.` : costs;
}

/** The five cards as they were dealt. Those of the best hold are in brackets, as they are in the chart. */
function dealtLine({ deal, best }: Verdict, isWide: boolean): string {
  const marked = (card: Card): string =>
    best.cards.includes(card) ? paint.strong(`[${colouredCards([card])}]`) : paint.muted(cardLabel(card));
  const cards = deal.hand.map(marked).join(' ');
  const keepsAny = best.cards.length > 0;
  if (!isWide) return keepsAny ? `Best hold: ${cards}` : `Best hold: none of ${cards}`;
  return `You were dealt ${cards}${keepsAny ? ', with the best hold in brackets' : ''}.`;
}

interface VerdictOptions {
  /** How the chart plays the hand, once the chart has been worked out. */
  readonly charted: ChartPlay | undefined;
  readonly bet: number | undefined;
  readonly isWide: boolean;
}

/** A verdict in three lines: the grade, the dealt hand with its best hold, and the chart's rule. */
export function verdictText(verdict: Verdict, { charted, bet, isWide }: VerdictOptions): string {
  const rule = charted
    ? chartPlayText(charted, colouredCards)
    : `The best hold is ${holdPhrase(verdict.game, verdict.best.cards).text}.`;
  return [costLine(verdict, bet), dealtLine(verdict, isWide), rule].join('\n');
}

/** How the chart plays a verdict's hand. The chart takes seconds, so it is started before there is a verdict. */
export function useChartPlay(game: Game, verdict: Verdict | undefined): ChartPlay | undefined {
  const { result: chart } = useChart(game);
  return useMemo(
    () => verdict && chart && chartPlay(chart, verdict.deal.hand, verdict.best.cards),
    [verdict, chart],
  );
}
