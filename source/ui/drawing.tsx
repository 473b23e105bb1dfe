import { Box, Transform } from 'ink';
import { memo, type ReactNode } from 'react';
import { range } from '#lib/list.ts';
import type { Size } from '#lib/size.ts';

/** The first of a long run of characters that take one cell each. */
const FIRST_MARK = 0x100;

/** One character a row, which stands for that row's number. */
function rowMarks(count: number): string {
  return range(count)
    .map((row) => String.fromCharCode(FIRST_MARK + row))
    .join('\n');
}

/**
 * Rows of styled text over a box of a known size. Ink lays out a column of marks, and each is swapped for its row
 * as the frame is drawn. So what is drawn cannot change that size, and new rows need no new layout.
 */
export const Drawing = memo(
  ({ rows, width, height }: Size & { readonly rows: readonly string[] }): ReactNode => (
    <Box position="absolute" flexDirection="column" width={width} height={height}>
      <Transform transform={(mark) => rows[mark.charCodeAt(0) - FIRST_MARK] ?? ''}>
        {rowMarks(Math.max(height, rows.length))}
      </Transform>
    </Box>
  ),
);
