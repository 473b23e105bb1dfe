import { useMemo } from 'react';
import { paint, type Tone } from '#ui/theme.ts';
import type { Game } from '../model/poker/games.ts';
import {
  bestHoldText,
  type ChartPlay,
  chartPlay,
  costOf,
  costText,
  GRADE_TEXT,
  type Grade,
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

/** A verdict in one line. The cards that were thrown have left the table, so a best hold that was missed is spelled out. */
export function verdictLine(verdict: Verdict, charted: ChartPlay | undefined): string {
  const { deal, holds, best, cost } = verdict;
  const rule = bestHoldText(verdict, charted);
  if (cost === 0) return `${gradeText(verdict, 'The best hold:')} ${rule}.`;
  const costs = gradeText(
    verdict,
    `${deal.warned.length > 0 ? 'First hold costs' : 'Costs'} ${costText(cost)} a coin.`,
  );
  if (costOf(holds, deal.held) === 0) return `${costs} Now right: ${rule}.`;
  return `${costs} Best: ${best.cards.length > 0 ? `${colouredCards(best.cards)}, ` : ''}${rule}.`;
}

/** How the chart plays a verdict's hand. The chart takes seconds, so it is started before there is a verdict. */
export function useChartPlay(game: Game, verdict: Verdict | undefined): ChartPlay | undefined {
  const { result: chart } = useChart(game);
  return useMemo(() => verdict && chart && chartPlay(verdict, chart), [verdict, chart]);
}
