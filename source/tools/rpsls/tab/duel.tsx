import { Box } from 'ink';
import { memo, type ReactNode, useCallback } from 'react';
import { Canvas, type Surface } from '#ui/canvas.tsx';
import { LiveText } from '#ui/live-text.tsx';
import { useRoom } from '#ui/room.ts';
import type { Tone } from '#ui/theme.ts';
import { type Gesture, gestureName, type Round, winnerOf } from '../model/rules.ts';
import { drawPick, type Pose } from './draw-pick.ts';
import { WINNER_TONES } from './outcome.ts';

interface PickProps extends Pose {
  readonly owner: string;
  readonly tone: Tone;
}

const Pick = memo(({ owner, tone, gesture, isBeaten, isMirrored }: PickProps): ReactNode => {
  const { medium, columns } = useRoom();
  const name = gesture ? gestureName(gesture) : 'sealed';
  const draw = useCallback(
    (surface: Surface) => drawPick({ gesture, isBeaten, isMirrored }, surface),
    [gesture, isBeaten, isMirrored],
  );
  return (
    <Box flexDirection="column" flexGrow={1} flexBasis={0}>
      <Canvas draw={draw} isCentred />
      <LiveText
        text={medium || columns ? `${owner}: ${name}` : name}
        tone={isBeaten ? 'muted' : tone}
        isCentred
      />
    </Box>
  );
});

interface DuelProps {
  readonly round: Round | undefined;
  /** The gesture to show as yours before the first round. */
  readonly selected?: Gesture;
  /** Whether both pictures face the other way, which makes a repeated round look new. */
  readonly isTurned?: boolean | undefined;
  /** The rows that it always gets, the names included. It takes spare rows too. */
  readonly minHeight: number;
  /** Stands between the pictures. */
  readonly children?: ReactNode;
}

/** Both picks, face to face. The winner is in colour, and the loser is smaller and grey. */
export function Duel({ round, selected, isTurned = false, minHeight, children }: DuelProps): ReactNode {
  const winner = round && winnerOf(round);
  const tone = winner ? WINNER_TONES[winner] : 'plain';
  return (
    <Box flexGrow={1} flexShrink={0} minHeight={minHeight} paddingX={useRoom().huge ? 20 : 0}>
      <Pick
        owner="You"
        tone={tone}
        gesture={round?.player ?? selected}
        isBeaten={winner === 'computer'}
        isMirrored={isTurned}
      />
      {children}
      <Pick
        owner="Computer"
        tone={tone}
        gesture={round?.computer}
        isBeaten={winner === 'player'}
        isMirrored={round !== undefined && !isTurned}
      />
    </Box>
  );
}
