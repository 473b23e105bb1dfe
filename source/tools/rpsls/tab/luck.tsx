import { type ReactNode, useMemo } from 'react';
import { TrendChart } from '#ui/chart/trend.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Gap } from '#ui/layout.tsx';
import { LiveText } from '#ui/live-text.tsx';
import { Paragraph } from '#ui/text.tsx';
import { describeLuck, leadTrend } from '../model/luck.ts';
import { checkpointsToDate, roundsOf } from '../model/score.ts';
import { type MatchProps, pageBehind, type RpslsLayer, type RpslsProps } from './screen.ts';

/** The running lead inside the band of chance, and whether it is luck. */
export function LeadChart({ match }: MatchProps): ReactNode {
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
