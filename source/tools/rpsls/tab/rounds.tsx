import { memo, type ReactNode, useCallback } from 'react';
import { grouped } from '#lib/format.ts';
import { Canvas, type Surface } from '#ui/canvas.tsx';
import { TrendChart } from '#ui/chart/trend.tsx';
import { LiveText } from '#ui/live-text.tsx';
import { Panel } from '#ui/panel.tsx';
import { cellTexts, layOutTable, naturalWidths, type TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import { leadTrend } from '../model/luck.ts';
import type { Match } from '../model/match.ts';
import { MYSTERY_RULE } from '../model/mystery.ts';
import { decodeRounds, lastRounds } from '../model/notation.ts';
import { GESTURE_KEYS, gestureName, verdictOf, winnerOf } from '../model/rules.ts';
import { roundsOf } from '../model/score.ts';
import { resultLetter } from './outcome.ts';
import type { MatchProps } from './screen.ts';

const COLUMNS: readonly TableColumn[] = [
  { align: 'right', drop: 2 },
  { drop: 1 },
  { title: 'You', drop: 1 },
  { title: 'It' },
  { drop: 3 },
];

function drawRounds({ rounds, score }: Match, { width, height }: Surface): string[] {
  const listed = decodeRounds(lastRounds(rounds, height - 1));
  const firstNumber = roundsOf(score) - listed.length + 1;
  const rows = listed.map((round, index) => [
    paint.muted(grouped(firstNumber + index)),
    resultLetter(winnerOf(round)),
    gestureName(round.player),
    gestureName(round.computer),
    paint.muted(verdictOf(round)),
  ]);
  // Each column is as wide as it can ever need to be, so that the list stays still.
  const widest = [grouped(roundsOf(score)), 'W', 'Scissors', 'Scissors', 'Scissors decapitates Lizard'];
  const layout = layOutTable(COLUMNS, naturalWidths(COLUMNS, [widest]), width, 2);
  const titles = COLUMNS.map(({ title = '' }) => paint.muted(title));
  return [titles, ...rows].map((row) => cellTexts(COLUMNS, layout, row).join(' '.repeat(layout.gap)));
}

/** The latest rounds that fit, the newest last. */
export function RoundsTable({ match }: MatchProps): ReactNode {
  return <Canvas draw={useCallback((surface) => drawRounds(match, surface), [match])} minHeight={2} />;
}

/** The rounds in a panel. Until there are some, it says what to expect. */
export function RoundsPanel({ match }: MatchProps): ReactNode {
  const { rounds, mystery } = match;
  return (
    <Panel title="So far" grow isCentred={!rounds}>
      {rounds ? (
        <RoundsTable match={match} />
      ) : (
        <Paragraph tone={mystery ? 'accent' : 'muted'} isCentred>
          {mystery ? MYSTERY_RULE : 'Each round will be listed here.'}
        </Paragraph>
      )}
    </Panel>
  );
}

/** The latest rounds from left to right: both picks by their keys and, in a third row, the result. */
export function RoundsStrip({ match, rows = 3 }: MatchProps & { readonly rows?: 2 | 3 }): ReactNode {
  const draw = ({ width }: Surface): string[] => {
    const shown = decodeRounds(lastRounds(match.rounds, Math.floor((width - 'Result'.length) / 2)));
    const strip = [
      [paint.muted('You   '), ...shown.map(({ player }) => GESTURE_KEYS[player])],
      [paint.muted('It    '), ...shown.map(({ computer }) => paint.rival(GESTURE_KEYS[computer]))],
      [paint.muted('Result'), ...shown.map((round) => resultLetter(winnerOf(round)))],
    ];
    return strip.slice(0, rows).map((cells) => cells.join(' '));
  };
  return <Canvas draw={draw} minHeight={rows} grow={false} isCentred={rows === 3} />;
}

/** The running lead inside the band of chance, and whether it is luck. */
export const LeadChart = memo(({ match }: MatchProps): ReactNode => {
  const trend = leadTrend(match, match.opponent);
  return (
    <>
      <TrendChart trend={trend} />
      <LiveText text={trend.text} />
    </>
  );
});
