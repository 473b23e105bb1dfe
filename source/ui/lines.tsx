import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { type Line, styled } from './line.ts';

const StyledRow = memo(({ text }: { readonly text: string }) => <Text wrap="truncate">{text}</Text>);

const StyledBlock = memo(({ text, height }: { readonly text: string; readonly height: number }) => (
  <Box flexDirection="column" flexShrink={0} height={height}>
    <Text>{text}</Text>
  </Box>
));

/** One row of text. It never wraps, so it cannot push its neighbours about. */
export function Row({ line }: { readonly line: Line }): ReactNode {
  return <StyledRow text={styled([line])} />;
}

/** Rows of text, one under another, in at least `height` rows. */
export function Lines({
  lines,
  height = 0,
}: {
  readonly lines: readonly Line[];
  readonly height?: number;
}): ReactNode {
  return <StyledBlock text={styled(lines)} height={Math.max(height, lines.length)} />;
}
