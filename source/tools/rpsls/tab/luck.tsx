import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { TrendChart } from '#ui/chart/trend.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Gap } from '#ui/layout.tsx';
import { LiveText } from '#ui/live-text.tsx';
import { Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { Paragraph } from '#ui/text.tsx';
import { describeLuck, leadTrend } from '../model/luck.ts';
import type { Match } from '../model/match.ts';
import { checkpointsToDate } from '../model/round-log.ts';
import { roundsOf } from '../model/score.ts';
import { pageBehind, type RpslsLayer, type RpslsProps } from './screen.ts';

interface Props {
  readonly match: Match;
}

/** The running lead inside the band of chance, and whether it is luck. */
function LeadChart({ match }: Props): ReactNode {
  const { score, checkpoints, opponent } = match;
  const trend = useMemo(
    () => leadTrend(checkpointsToDate({ score, checkpoints }), describeLuck(score, opponent)),
    [score, checkpoints, opponent],
  );
  if (roundsOf(score) === 0) {
    return (
      <Paragraph tone="muted" isCentred>
        Your lead will be drawn here, inside the band of chance.
      </Paragraph>
    );
  }
  return (
    <>
      <TrendChart trend={trend} />
      <LiveText text={trend.text} />
    </>
  );
}

/** Whether spare rows go to the chart. They do in a tall, narrow terminal, where the pictures can grow no wider. */
export function useChartGrows(): boolean {
  const { tall, wide } = useRoom();
  return tall && !wide;
}

/** The chart in a panel of its own, where the terminal is tall enough. */
export function LuckPanel({ match }: Props): ReactNode {
  const { tall, large, huge } = useRoom();
  const chartGrows = useChartGrows();
  if (!tall) return null;
  return (
    <Box
      flexDirection="column"
      flexShrink={0}
      flexGrow={Number(chartGrows)}
      minHeight={huge ? 14 : large ? 11 : 0}
    >
      <Panel title="Luck or skill?" grow>
        <LeadChart match={match} />
      </Panel>
    </Box>
  );
}

function LuckView({ game }: RpslsProps): ReactNode {
  return (
    <Dialog title="Luck or skill?" note="this match" height={20}>
      <LeadChart match={game} />
      <Gap />
      <Paragraph tone="muted">
        This is a sign test: ties are dropped, and each of the other rounds is compared with the toss of a
        coin. Stats has the same for all your rounds.
      </Paragraph>
    </Dialog>
  );
}

/** The running lead of the match, set against chance. */
export const luckDialog: RpslsLayer = pageBehind('w', LuckView);
