import { Box } from 'ink';
import type { ReactNode } from 'react';
import { grouped } from '../../lib/format.ts';
import { describeGesture, gesturesOf } from '../../models/rpsls/rules.ts';
import { roundsOf } from '../../models/rpsls/score.ts';
import type { RpslsState as Match } from '../../models/rpsls/state.ts';
import { Buttons } from '../../ui/buttons.tsx';
import { inside, isCompact } from '../../ui/layout.ts';
import { centred, noticeLines, paragraph } from '../../ui/line.ts';
import { Lines } from '../../ui/lines.tsx';
import { Panel } from '../../ui/panel.tsx';
import type { ViewProps } from '../../ui/tab.ts';
import { arenaLines, lastRound } from './arena.ts';
import { CompactView } from './compact-view.tsx';
import { logLines, scoreboardLines } from './scoreboard.ts';

type Props = ViewProps<Match>;

const PICKER_HEIGHT = 5;
const SCORE_HEIGHT = 15;

function FullView({ state, size, notice }: Props): ReactNode {
  const height = size.height - PICKER_HEIGHT;
  const side = { width: size.width >= 130 ? 48 : 27, height };
  const arena = { width: size.width - side.width, height };
  const hasLog = side.width > 40 && height >= SCORE_HEIGHT + 5;
  const log = { width: side.width, height: height - SCORE_HEIGHT };
  const { width } = inside(size);
  const rounds = roundsOf(state.score);
  const message = notice
    ? noticeLines(notice, width)
    : paragraph(describeGesture(lastRound(state)?.player ?? 'rock', state.variant), width);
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
        <Buttons
          ids={gesturesOf(state.variant)}
          selected={lastRound(state)?.player ?? 'rock'}
          width={width}
          isCentred
        />
        <Lines lines={[[], ...message.map((line) => centred(line, width))]} />
      </Panel>
    </Box>
  );
}

/** The RPSLS tab. */
export function RpslsView(props: Props): ReactNode {
  return isCompact(props.size) ? <CompactView {...props} /> : <FullView {...props} />;
}
