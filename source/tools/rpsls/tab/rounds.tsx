import { type ReactNode, useMemo } from 'react';
import { grouped } from '#lib/format.ts';
import { Canvas } from '#ui/canvas.tsx';
import { LiveText } from '#ui/live-text.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy, useRoom } from '#ui/room.ts';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { paint } from '#ui/theme.ts';
import type { Match } from '../model/match.ts';
import { decodeRounds, lastRounds } from '../model/notation.ts';
import { describeGesture, type Gesture, gestureName, winnerOf } from '../model/rules.ts';
import { roundsOf } from '../model/score.ts';
import { resultLetter } from './outcome.ts';

interface Props {
  readonly match: Match;
}

const COLUMNS: readonly TableColumn[] = [{ align: 'right', drop: 1 }, {}, {}, {}];

/** The latest rounds, the newest first, and what the chosen gesture beats. */
export function RecentRounds({
  match: { rounds, score, variant },
  selected,
}: Props & { readonly selected: Gesture }): ReactNode {
  const listed = useRoom().huge ? 40 : 24;
  const rows = useMemo(
    () =>
      decodeRounds(lastRounds(rounds, listed))
        .reverse()
        .map((round, age) => [
          paint.muted(grouped(roundsOf(score) - age)),
          resultLetter(winnerOf(round)),
          gestureName(round.player).padEnd('Scissors'.length),
          gestureName(round.computer).padEnd('Scissors'.length),
        ]),
    [rounds, score, listed],
  );
  return (
    <Panel title="Rounds" note="you, computer" grow>
      <Table columns={COLUMNS} rows={rows} minRows={1} />
      <Roomy>
        <LiveText text={describeGesture(selected, variant)} tone="muted" minHeight={2} />
      </Roomy>
    </Panel>
  );
}

/** The latest results on one row, as many as fit, the newest last. */
export function ResultStrip({ match: { rounds } }: Props): ReactNode {
  return (
    <Canvas
      minHeight={1}
      grow={false}
      isCentred
      draw={({ width }) => [
        decodeRounds(lastRounds(rounds, Math.ceil(width / 2)))
          .map(winnerOf)
          .map(resultLetter)
          .join(' '),
      ]}
    />
  );
}
