import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { counted, grouped } from '../../lib/format.ts';
import { capitalize } from '../../lib/text.ts';
import type { Match, Terms } from '../../models/rpsls/match.ts';
import { BigText } from '../../ui/big-text.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useRoom } from '../../ui/room.ts';
import { Paragraph } from '../../ui/text.tsx';
import { TONES, type Tone } from '../../ui/theme.ts';

/** The terms of a match in a few words, for the edge of a panel. */
export function termsNote({ variant, opponent, firstTo }: Terms): string {
  const parts = [
    variant === 'classic' && 'Classic',
    capitalize(opponent),
    firstTo && `first to ${grouped(firstTo)}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

function Wins({
  name,
  count,
  tone,
}: {
  readonly name: string;
  readonly count: number;
  readonly tone: Tone;
}): ReactNode {
  return (
    <Box flexDirection="column" flexGrow={1} flexBasis={0}>
      <Paragraph isCentred>{name}</Paragraph>
      <BigText text={grouped(count)} tone={tone} minHeight={useRoom().large ? 5 : 3} />
    </Box>
  );
}

/** Each side's wins in large figures, with the ties. */
export function ScorePanel({ match: { score } }: { readonly match: Match }): ReactNode {
  return (
    <Panel title="Score" note={counted(score.ties, 'tie')}>
      <Box flexShrink={0}>
        <Wins name="You" count={score.player} tone="win" />
        <Wins name="Computer" count={score.computer} tone="loss" />
      </Box>
    </Panel>
  );
}

/** The score on one row, where there is no room for its panel. */
export function ScoreRow({ match: { score } }: { readonly match: Match }): ReactNode {
  return (
    <Paragraph isCentred>
      You <Text {...TONES.win}>{grouped(score.player)}</Text> · Computer{' '}
      <Text {...TONES.loss}>{grouped(score.computer)}</Text> · Ties <Text bold>{grouped(score.ties)}</Text>
    </Paragraph>
  );
}
