import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { clamp, range } from '#lib/list.ts';
import { paint } from './theme.ts';

interface ScrollbarProps {
  /** How many rows there are, how many are in sight, and the first of those. */
  readonly count: number;
  readonly room: number;
  readonly offset: number;
  /** Where it is drawn, from the corner of the box that scrolls. */
  readonly left: number;
  readonly top?: number;
}

/** Shows which part of something long is in sight, with an arrow at each end that has more. It takes no room. */
export const Scrollbar = memo(({ count, room, offset, left, top = 0 }: ScrollbarProps): ReactNode => {
  if (count <= room || room < 1) return null;
  const length = clamp(Math.round((room * room) / count), 1, room);
  const start = Math.round((offset / (count - room)) * (room - length));
  const cells = range(room).map((row) => {
    if (row === room - 1 && offset + room < count) return paint.key('▼');
    if (row === 0 && offset > 0) return paint.key('▲');
    return row >= start && row < start + length ? paint.accent('┃') : paint.muted('│');
  });
  return (
    <Box position="absolute" marginLeft={left} marginTop={top} width={1} height={room}>
      <Text>{cells.join('\n')}</Text>
    </Box>
  );
});
