import type { ReactNode } from 'react';
import { grouped } from '../../lib/format.ts';
import { at } from '../../lib/list.ts';
import { explanationOf } from '../../models/rpsls/match.ts';
import { gesturesOf } from '../../models/rpsls/rules.ts';
import { roundsOf } from '../../models/rpsls/score.ts';
import type { RpslsState as Match } from '../../models/rpsls/state.ts';
import { Buttons } from '../../ui/buttons.tsx';
import { withinMargins } from '../../ui/layout.ts';
import { type Line, noticeLines, paragraph, toned, widthOf } from '../../ui/line.ts';
import { Lines } from '../../ui/lines.tsx';
import { Sheet } from '../../ui/panel.tsx';
import type { ViewProps } from '../../ui/tab.ts';
import { lastRound, pickSpan, pictureLines, verdictText, winnerSpan } from './arena.ts';
import { gaugeLines, recentLine, scoreLines, sealLine } from './scoreboard.ts';

type Props = ViewProps<Match>;

const ONE_ROW_OF_BUTTONS = 52;
const ROWS_FOR_SETTINGS = 14;
const SETTINGS = ['opponent', 'new', 'classic'];
const DIVIDER = ' │ ';

/** A match with no frames: the picks beside the score, and pictures only if there is room. */
export function CompactView({ state, size, notice }: Props): ReactNode {
  const { width, height } = withinMargins(size);
  const round = lastRound(state);
  const gestures = gesturesOf(state.variant);
  const gestureRows =
    width >= ONE_ROW_OF_BUTTONS || gestures.length <= 3
      ? [gestures]
      : [gestures.slice(0, 3), gestures.slice(3)];
  // A wider terminal has them all in its key bar.
  const hasSettings = width < ONE_ROW_OF_BUTTONS && height >= ROWS_FOR_SETTINGS;
  const buttonRows = hasSettings ? [...gestureRows, SETTINGS] : gestureRows;

  const scoreWidth = Math.max(11, 'Computer '.length + grouped(roundsOf(state.score)).length);
  const left = Math.min(28, width - scoreWidth - DIVIDER.length);
  const [yours, its] = left >= 24 ? ['Your pick       ', "Computer's pick "] : ['Yours ', 'Its   '];
  const picks: Line[] = [
    [yours, pickSpan(round?.player)],
    [its, pickSpan(round?.computer)],
    [winnerSpan(round)],
    recentLine(state, left),
  ];
  const board = scoreLines(state, scoreWidth).map((line, row) => {
    const pick = at(picks, row);
    return [...pick, ' '.repeat(left - widthOf(pick)), toned('muted', DIVIDER), ...line];
  });

  const story = [round ? `${verdictText(round)}.` : verdictText(round), explanationOf(state)[0] ?? '']
    .join(' ')
    .trim();
  const message = notice ? noticeLines(notice, width) : paragraph(story, width);
  const room = height - buttonRows.length;
  const pictures = pictureLines(round, { width, height: room - board.length - 6 });
  const spacer: Line[] = room - pictures.length >= 11 ? [[]] : [];
  const lines = [
    ...pictures,
    ...spacer,
    ...board,
    ...spacer,
    ...message,
    sealLine(state),
    ...gaugeLines(state, Math.min(width, 38)),
  ];
  return (
    <Sheet size={size}>
      <Lines lines={lines.slice(0, room)} height={room} />
      {buttonRows.map((ids) => (
        <Buttons key={ids[0]} ids={ids} selected={lastRound(state)?.player ?? 'rock'} width={width} />
      ))}
    </Sheet>
  );
}
