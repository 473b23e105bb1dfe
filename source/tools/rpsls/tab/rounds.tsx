import { Box, Text } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { grouped } from '#lib/format.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Gap } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import { listSuspects, MYSTERY_RULE } from '../model/mystery.ts';
import { decodeRounds, lastRounds } from '../model/notation.ts';
import { beats, GESTURE_KEYS, type Gesture, gestureName, verdictOf, winnerOf } from '../model/rules.ts';
import { roundsOf } from '../model/score.ts';
import { resultLetter } from './outcome.ts';
import { type MatchProps, pageBehind, type RpslsLayer, type RpslsProps } from './screen.ts';

const LISTED_ROUNDS = 40;
const LONGEST_VERDICT = 'Scissors decapitates Lizard'.length;
const COLUMNS: readonly TableColumn[] = [
  { align: 'right', drop: 2 },
  { drop: 1 },
  { title: 'You', drop: 1 },
  { title: 'It' },
];
const VERDICT_COLUMNS: readonly TableColumn[] = [...COLUMNS, { drop: 3 }];
const CLUE_COLUMNS: readonly TableColumn[] = [...COLUMNS, { title: 'vs its last' }, { title: 'your last' }];

/** How a pick stands to one of the round before. A habit shows as a column that is mostly one word. */
function clueOf(pick: Gesture, earlier: Gesture | undefined): string {
  if (!earlier) return '';
  if (pick === earlier) return paint.key('same');
  return beats(pick, earlier) ? paint.rival('beats') : paint.muted('loses');
}

/** The latest rounds, the newest last. Against the mystery opponent, each of its picks has clues beside it. */
export function RoundsTable({
  match: { rounds, score, mystery },
  minRows,
}: MatchProps & { readonly minRows: number }): ReactNode {
  const hasClues = mystery !== undefined;
  const rows = useMemo(() => {
    const listed = decodeRounds(lastRounds(rounds, LISTED_ROUNDS + 1));
    const cells = listed.map((round, index) => [
      paint.muted(grouped(roundsOf(score) - listed.length + index + 1)),
      resultLetter(winnerOf(round)),
      gestureName(round.player).padEnd('Scissors'.length),
      gestureName(round.computer).padEnd('Scissors'.length),
      ...(hasClues
        ? [listed[index - 1]?.computer, listed[index - 1]?.player].map((pick) => clueOf(round.computer, pick))
        : [paint.muted(verdictOf(round).padEnd(LONGEST_VERDICT))]),
    ]);
    return cells.slice(-LISTED_ROUNDS);
  }, [rounds, score, hasClues]);
  // A table follows its end when it gains rows, so a full list is made anew at each round.
  const key = rows.length === LISTED_ROUNDS ? roundsOf(score) : 0;
  return (
    <Table
      key={key}
      columns={hasClues ? CLUE_COLUMNS : VERDICT_COLUMNS}
      rows={rows}
      minRows={minRows}
      followsEnd
    />
  );
}

/** The rounds in a panel. Until there are some, it says what to expect. */
export function RoundsPanel({ match }: MatchProps): ReactNode {
  const { rounds, mystery } = match;
  return (
    <Panel title="So far" grow isCentred={!rounds}>
      {rounds ? (
        <RoundsTable match={match} minRows={1} />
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
  const { medium, columns, wide } = useRoom();
  const shown = decodeRounds(lastRounds(rounds, wide ? 50 : columns ? 32 : medium ? 23 : 15));
  const rows = {
    You: shown.map(({ player }) => GESTURE_KEYS[player]),
    It: shown.map(({ computer }) => paint.rival(GESTURE_KEYS[computer])),
    Result: shown.map((round) => resultLetter(winnerOf(round))),
  };
  return (
    <Box flexDirection="column" flexShrink={0} alignSelf="center">
      {Object.entries(rows).map(([label, cells]) => (
        <Text key={label}>{[paint.muted(label.padEnd('Result'.length)), ...cells].join(' ')}</Text>
      ))}
    </Box>
  );
}

function CluesView({ game }: RpslsProps): ReactNode {
  return (
    <Dialog title="Clues">
      <Paragraph tone="accent">{`${MYSTERY_RULE}${game.firstTo ? '' : ' A new match reveals it.'}`}</Paragraph>
      <Paragraph>{listSuspects(game.variant)}</Paragraph>
      <Gap needs="medium" />
      {game.rounds !== '' && <RoundsTable match={game} minRows={6} />}
    </Dialog>
  );
}

/** The habits to look for, and the rounds to find them in. */
export const cluesDialog: RpslsLayer = pageBehind('e', CluesView);
