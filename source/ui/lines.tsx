import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Line, Span } from './line.ts';
import { TONES } from './theme.ts';

function draw(span: Span, index: number): ReactNode {
  if (typeof span === 'string') return span;
  if (span.tone === 'plain' || span.text === '') return span.text;
  return (
    <Text key={index} {...TONES[span.tone]}>
      {span.text}
    </Text>
  );
}

/** One row of text. It never wraps, so it cannot push its neighbours about. */
export function Row({ line }: { readonly line: Line }): ReactNode {
  return <Text wrap="truncate">{line.map(draw)}</Text>;
}

/** Rows of text, one under another, in at least `height` rows. */
export function Lines({
  lines,
  height,
}: {
  readonly lines: readonly Line[];
  readonly height?: number;
}): ReactNode {
  return (
    <Box flexDirection="column" flexShrink={0} height={Math.max(height ?? 0, lines.length)}>
      <Text>{lines.flatMap((line, row) => [row > 0 ? '\n' : '', ...line]).map(draw)}</Text>
    </Box>
  );
}
