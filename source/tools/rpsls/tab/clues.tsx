import { type ReactNode, useCallback } from 'react';
import { Canvas, type Surface } from '#ui/canvas.tsx';
import { Panel } from '#ui/panel.tsx';
import { paint } from '#ui/theme.ts';
import { bestClues, cluesOf } from '../model/clues.ts';
import type { Match } from '../model/match.ts';
import { decodeRounds } from '../model/notation.ts';
import { GESTURE_KEYS } from '../model/rules.ts';
import type { MatchProps } from './screen.ts';

/** The mark of a pick that fitted a habit. */
export const FIT_MARK = '●';

/** The title of the clues, in their panel and in their dialog. */
export const CLUES_TITLE = 'Possible habits';

const LABEL_WIDTH = 28;
/** Where the marks have this many cells, they stand a cell apart. */
const SPACIOUS_WIDTH = 24;
/** The two rows of picks that head the marks. */
const PICK_ROWS = 2;

function markOf(isFit: boolean | undefined): string {
  if (isFit === undefined) return ' ';
  return isFit ? paint.rival(FIT_MARK) : paint.muted('·');
}

/** A row for each habit and a column for each round. Where rows are short, the habits that fit best are kept. */
function drawClues(match: Match, { width, height }: Surface): string[] {
  const clues = cluesOf(match);
  const rounds = decodeRounds(match.rounds);
  const countWidth = Math.max(2, `${rounds.length}`.length);
  const marksWidth = width - LABEL_WIDTH - countWidth - 1;
  const cellWidth = marksWidth >= SPACIOUS_WIDTH ? 2 : 1;
  const shownRounds = Math.min(rounds.length, Math.floor((marksWidth - 1) / cellWidth));
  // The count is of every round, so a row shows that it has left its first marks out.
  const lead = shownRounds < rounds.length ? paint.muted('…') : ' ';
  const row = (label: string, cells: readonly string[], count = ''): string => {
    const marks = cells.slice(cells.length - shownRounds).join(' '.repeat(cellWidth - 1));
    return `${label}${lead}${marks} ${count.padStart(countWidth)}`;
  };

  const clueRows = bestClues(clues, height).map(({ label, fits, count }) =>
    row(label.padEnd(LABEL_WIDTH), fits.map(markOf), rounds.length > 0 ? `${count}` : ''),
  );
  const hasRoomForPicks = height >= clues.length + PICK_ROWS;
  if (!hasRoomForPicks) return clueRows;

  const pickRow = (label: string, side: 'player' | 'computer'): string =>
    row(
      paint.muted(label.padEnd(LABEL_WIDTH)),
      rounds.map((round) => GESTURE_KEYS[round[side]]),
    );
  return [pickRow('Your pick', 'player'), pickRow('Its pick', 'computer'), ...clueRows];
}

interface CluesProps extends MatchProps {
  /** Which rows are sure of their room: the three habits that fit best, every habit, or those and both picks. */
  readonly shows: 'best' | 'habits' | 'picks';
}

/** The habits that Mystery could have, with a mark for each of its picks that fitted, and their count. */
export function Clues({ match, shows }: CluesProps): ReactNode {
  const draw = useCallback((surface: Surface) => drawClues(match, surface), [match]);
  const habits = cluesOf({ variant: match.variant, rounds: '' }).length;
  const rows = { best: 3, habits, picks: habits + PICK_ROWS };
  return <Canvas draw={draw} minHeight={rows[shows]} grow={false} />;
}

/** The clues in a panel. */
export function CluesPanel({ grow, ...props }: CluesProps & { readonly grow?: boolean }): ReactNode {
  return (
    <Panel title={CLUES_TITLE} note="one fits most picks" grow={grow}>
      <Clues {...props} />
    </Panel>
  );
}
