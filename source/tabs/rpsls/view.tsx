import { Box } from 'ink';
import type { ReactNode } from 'react';
import { grouped } from '../../lib/format.ts';
import { at } from '../../lib/list.ts';
import { type Match, roundsOf } from '../../models/rpsls/match.ts';
import { describeGesture, gesturesOf } from '../../models/rpsls/rules.ts';
import { Buttons } from '../../ui/buttons.tsx';
import { inside, isCompact, withinMargins } from '../../ui/layout.ts';
import { apart, centred, type Line, noticeLines, paragraph } from '../../ui/line.ts';
import { Lines } from '../../ui/lines.tsx';
import { Panel, Sheet } from '../../ui/panel.tsx';
import type { ViewProps } from '../../ui/tab.ts';
import { arenaLines, lastRound, pickSpan, pictureLines, verdictText, winnerSpan } from './arena.ts';
import { gaugeLines, logLines, recentLine, scoreboardLines, scoreLines, sealLine } from './scoreboard.ts';

type Props = ViewProps<Match>;

const PICKER_HEIGHT = 5;
const SCORE_HEIGHT = 15;
const ONE_ROW_OF_BUTTONS = 52;

function Full({ state, size, notice }: Props): ReactNode {
  const height = size.height - PICKER_HEIGHT;
  const side = { width: size.width >= 130 ? 48 : 27, height };
  const arena = { width: size.width - side.width, height };
  const hasLog = side.width > 40 && height >= SCORE_HEIGHT + 5;
  const log = { width: side.width, height: height - SCORE_HEIGHT };
  const { width } = inside(size);
  const rounds = roundsOf(state.score);
  const message = notice
    ? noticeLines(notice, width)
    : paragraph(describeGesture(state.selected, state.variant), width);
  return (
    <Box flexDirection="column">
      <Box>
        <Panel
          title={rounds > 0 ? `Round ${grouped(rounds)}` : 'New match'}
          note={state.variant === 'classic' ? 'Classic' : undefined}
          size={arena}
          isCentred
        >
          <Lines lines={arenaLines(state, inside(arena))} />
        </Panel>
        <Box flexDirection="column">
          <Panel title="Score" size={hasLog ? { ...side, height: SCORE_HEIGHT } : side}>
            <Lines lines={scoreboardLines(state, inside(side).width)} />
          </Panel>
          {hasLog && (
            <Panel title="Recent rounds" note="you v computer" size={log}>
              <Lines lines={logLines(state, inside(log).width).slice(0, inside(log).height)} />
            </Panel>
          )}
        </Box>
      </Box>
      <Panel title="Pick one" size={{ width: size.width, height: PICKER_HEIGHT }}>
        <Buttons ids={gesturesOf(state.variant)} selected={state.selected} width={width} isCentred />
        <Lines lines={[[], ...message.map((line) => centred(line, width))]} />
      </Panel>
    </Box>
  );
}

function Compact({ state, size, notice }: Props): ReactNode {
  const { width, height } = withinMargins(size);
  const round = lastRound(state);
  const gestures = gesturesOf(state.variant);
  const buttonRows =
    width >= ONE_ROW_OF_BUTTONS || gestures.length <= 3
      ? [gestures]
      : [gestures.slice(0, 3), gestures.slice(3)];

  const scoreWidth = Math.min(24, Math.max(12, 9 + grouped(roundsOf(state.score)).length));
  const left = Math.min(26, width - scoreWidth - 1);
  const picks: Line[] = [
    apart(['Your pick'], [pickSpan(round?.player)], left),
    apart([left >= 24 ? "Computer's pick" : 'Its pick'], [pickSpan(round?.computer)], left),
    [winnerSpan(round)],
    recentLine(state, left),
  ];
  const board = scoreLines(state, scoreWidth).map((line, row) => apart(at(picks, row), line, width));

  const story = [round ? `${verdictText(round)}.` : verdictText(round), state.reveal?.explanation ?? '']
    .join(' ')
    .trim();
  const message = notice ? noticeLines(notice, width) : paragraph(story, width);
  const room = height - buttonRows.length;
  const pictures = pictureLines(round, { width, height: room - board.length - 5 });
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
        <Buttons key={ids[0]} ids={ids} selected={state.selected} width={width} />
      ))}
    </Sheet>
  );
}

/** The RPSLS tab. */
export function RpslsView(props: Props): ReactNode {
  return isCompact(props.size) ? <Compact {...props} /> : <Full {...props} />;
}
