import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { counted, grouped } from '#lib/format.ts';
import { capitalize } from '#lib/text.ts';
import { BigText } from '#ui/big-text.tsx';
import { LiveText } from '#ui/live-text.tsx';
import { Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { Paragraph } from '#ui/text.tsx';
import { TONES, type Tone } from '#ui/theme.ts';
import type { Terms } from '../model/match.ts';
import { type Score, scoreText } from '../model/score.ts';

/** The terms of a match in a few words, for the edge of a panel. */
export function termsNote({ variant, opponent, firstTo }: Terms): string {
  const parts = [
    variant === 'classic' && 'Classic',
    capitalize(opponent),
    firstTo && `first to ${grouped(firstTo)}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

interface WinsProps {
  readonly name: string;
  readonly count: number;
  readonly tone: Tone;
}

const Wins = memo(
  ({ name, count, tone }: WinsProps): ReactNode => (
    <Box flexDirection="column" flexGrow={1} flexBasis={0}>
      <LiveText text={`${name} ${grouped(count)}`} isCentred />
      <BigText otherwise="" text={grouped(count)} tone={tone} minHeight={useRoom().large ? 6 : 3} />
    </Box>
  ),
);

/** Each side's wins in large figures, with the ties. */
export function ScorePanel({ score }: { readonly score: Score }): ReactNode {
  return (
    <Panel title="Score" note={counted(score.ties, 'tie')}>
      <Box flexShrink={0} columnGap={useRoom().wide ? 6 : 2}>
        <Wins name="You" count={score.player} tone="win" />
        <Wins name="Computer" count={score.computer} tone="loss" />
      </Box>
    </Panel>
  );
}

/** The score as large as it can be between two pictures. */
export function Scoreline({
  score,
  tone = 'strong',
}: {
  readonly score: Score;
  readonly tone?: Tone;
}): ReactNode {
  const { medium, columns } = useRoom();
  return (
    <Box flexDirection="column" flexShrink={0} width={medium && !columns ? '33%' : '42%'}>
      <BigText otherwise="" text={scoreText(score)} tone={tone} minHeight={0} grow />
      <Paragraph tone={tone} isCentred>
        {scoreText(score)} <Text {...TONES.muted}>· {counted(score.ties, 'tie')}</Text>
      </Paragraph>
    </Box>
  );
}
