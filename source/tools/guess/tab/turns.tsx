import { memo, type ReactNode } from 'react';
import { chance, grouped, signed } from '#lib/format.ts';
import { capitalize } from '#lib/text.ts';
import { Histogram } from '#ui/histogram.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy } from '#ui/room.ts';
import { Table } from '#ui/table.tsx';
import type { TableCell, TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import { type Game, isWon, OUTCOME_WORDS } from '../model/game.ts';
import { reviewGame } from '../model/review.ts';
import { contains, expectedGuesses, lengthBands, rangeLabel, worstCase } from '../model/search.ts';
import { type Guessing, halvingText, searchOf } from '../model/state.ts';
import { answerFor, pursue } from '../model/swapped.ts';
import { rangeBar } from './drawings.ts';
import { OUTCOME_LOOKS } from './wording.ts';

interface Props {
  readonly state: Guessing;
}

const TURN_COLUMNS: TableColumn[] = [{ align: 'right' }, { align: 'right' }, {}, { fill: 8, drop: 1 }];
const REVIEW_COLUMNS: TableColumn[] = [
  { title: '#', align: 'right', drop: 3 },
  { title: 'Guess', align: 'right' },
  { title: 'Range faced', align: 'right', drop: 2 },
  { title: 'Best', align: 'right', drop: 1 },
  { title: 'Skill', align: 'right' },
  { title: 'Luck', align: 'right' },
  { fill: 9, drop: 4 },
];

function Review({ game }: { readonly game: Game }): ReactNode {
  const rows = reviewGame(game).turns.map(({ guess, before, bestRange, skill, luck }, index): TableCell[] => [
    paint.muted(`${index + 1}`),
    paint.strong(grouped(guess)),
    rangeLabel(before),
    rangeLabel(bestRange),
    paint[skill === 0 ? 'good' : 'bad'](signed(skill)),
    signed(luck),
    contains(before, guess) ? (width) => rangeBar(before, game.max, width) : paint.muted('ruled out'),
  ]);
  return (
    <Panel
      title="Review"
      note={`perfect play averages ${expectedGuesses(game.max).toFixed(3)}`}
      titleNeeds="medium"
      grow
    >
      <Table columns={REVIEW_COLUMNS} rows={rows} minRows={2} />
    </Panel>
  );
}

/** The guesses so far, each with the range that it left; after a win, their review. */
export const Turns = memo(({ state }: Props): ReactNode => {
  const { game, isSwapped, answers } = state;
  if (!isSwapped && isWon(game)) return <Review game={game} />;
  const conflict = isSwapped ? pursue(game.max, answers).conflict : [];
  const rows = searchOf(state).turns.map(({ guess, outcome, after }, index): TableCell[] => {
    const { sign, tone } = OUTCOME_LOOKS[outcome];
    const words = `${sign} ${isSwapped ? capitalize(answerFor(outcome)) : OUTCOME_WORDS[outcome]}`;
    return [
      paint.muted(`${index + 1}`),
      paint.strong(grouped(guess)),
      conflict.includes(index) ? paint.loss(`${words} !`) : paint[tone](words),
      (width) => rangeBar(after, game.max, width),
    ];
  });
  return (
    <Panel title={`Guesses: ${grouped(rows.length)}`} titleNeeds="medium" grow>
      <Roomy needs="medium">
        {rows.length === 0 && <Paragraph tone="muted">{halvingText(state)}</Paragraph>}
      </Roomy>
      <Table columns={TURN_COLUMNS} rows={rows} minRows={1} followsEnd />
    </Panel>
  );
});

/** How often halving takes each number of guesses. */
export const Halving = memo(({ max }: { readonly max: number }): ReactNode => {
  const bars = lengthBands(max, worstCase(max)).map(({ lengths, share }) => ({
    label: rangeLabel(lengths),
    share,
    text: chance(share, 1),
  }));
  return (
    <Panel title="How many guesses halving takes" grow>
      <Histogram bars={bars} />
    </Panel>
  );
});
