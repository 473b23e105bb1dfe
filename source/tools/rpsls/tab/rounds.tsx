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
import { beats, GESTURE_KEYS, type Gesture, gestureName, verdictOf, winnerOf } from '../model/rules.ts';
import { roundsOf } from '../model/score.ts';
import { resultLetter } from './outcome.ts';
import type { MatchProps } from './screen.ts';

const COLUMNS: readonly TableColumn[] = [
  { align: 'right', drop: 2 },
  { drop: 1 },
  { title: 'You', drop: 1 },
  { title: 'It' },
];
const VERDICT_COLUMNS = [...COLUMNS, { drop: 3 }];
const CLUE_COLUMNS = [...COLUMNS, { title: 'vs its last' }, { title: 'vs yours' }];

/** How a pick stands to one of the round before. A habit shows as a column that is mostly one word. */
function clueOf(pick: Gesture, earlier: Gesture | undefined): string {
  if (!earlier) return '';
  if (pick === earlier) return paint.key('same');
  return beats(pick, earlier) ? paint.rival('beats') : paint.muted('loses');
}

function drawRounds({ rounds, score, mystery }: Match, { width, height }: Surface): string[] {
  const listed = decodeRounds(lastRounds(rounds, height));
  const rows = listed.map((round, index) => [
    paint.muted(grouped(roundsOf(score) - listed.length + index + 1)),
    resultLetter(winnerOf(round)),
    gestureName(round.player),
    gestureName(round.computer),
    mystery ? clueOf(round.computer, listed[index - 1]?.computer) : paint.muted(verdictOf(round)),
    clueOf(round.computer, listed[index - 1]?.player),
  ]);
  const columns = mystery ? CLUE_COLUMNS : VERDICT_COLUMNS;
  // Each column is as wide as it can ever need to be, so that the list stays still.
  const last = mystery ? ['vs its last', 'vs yours'] : ['Scissors decapitates Lizard'];
  const widest = [grouped(roundsOf(score)), 'W', 'Scissors', 'Scissors', ...last];
  const layout = layOutTable(columns, naturalWidths(columns, [widest]), width, 2);
  return [columns.map(({ title = '' }) => paint.muted(title)), ...rows.slice(1 - height)].map((row) =>
    cellTexts(columns, layout, row).join(' '.repeat(layout.gap)),
  );
}

/** The latest rounds that fit, the newest last. Each pick of the mystery opponent has clues beside it. */
export function RoundsTable({ match, rows = 1 }: MatchProps & { readonly rows?: number }): ReactNode {
  return <Canvas draw={useCallback((surface) => drawRounds(match, surface), [match])} minHeight={1 + rows} />;
}

/** The rounds in a panel. Until there are some, it says what to expect. */
export function RoundsPanel({ match }: MatchProps): ReactNode {
  const { rounds, mystery } = match;
  return (
    <Panel title="So far" grow isCentred={!rounds}>
      {rounds ? (
        <RoundsTable match={match} />
      ) : (
        <Paragraph tone={mystery ? 'plain' : 'muted'} isCentred>
          {mystery ? MYSTERY_RULE : 'Each round will be listed here.'}
        </Paragraph>
      )}
    </Panel>
  );
}

/** The latest rounds from left to right: both picks by their keys, and the result. */
export function RoundsStrip({ match: { rounds } }: MatchProps): ReactNode {
  const draw = ({ width }: Surface): string[] => {
    const shown = decodeRounds(lastRounds(rounds, Math.floor((width - 'Result'.length) / 2)));
    return [
      [paint.muted('You   '), ...shown.map(({ player }) => GESTURE_KEYS[player])],
      [paint.muted('It    '), ...shown.map(({ computer }) => paint.rival(GESTURE_KEYS[computer]))],
      [paint.muted('Result'), ...shown.map((round) => resultLetter(winnerOf(round)))],
    ].map((cells) => cells.join(' '));
  };
  return <Canvas draw={draw} minHeight={3} grow={false} isCentred />;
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
