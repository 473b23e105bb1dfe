import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '../lib/size.ts';
import { topEdge } from './frame.ts';
import { Row } from './lines.tsx';

interface PanelProps {
  readonly title: string;
  /** Stands at the right end of the top edge, where there is room. */
  readonly note?: string | undefined;
  readonly size: Size;
  readonly isCentred?: boolean;
  readonly children: ReactNode;
}

/** A titled frame of an exact size. Its children have the room that `inside` gives. */
export function Panel({ title, note, size, isCentred, children }: PanelProps): ReactNode {
  return (
    <Box flexDirection="column" flexShrink={0} {...size}>
      <Row line={topEdge(title, note, size.width)} />
      <Box
        flexDirection="column"
        height={size.height - 1}
        paddingX={1}
        justifyContent={isCentred ? 'center' : 'flex-start'}
        borderStyle="round"
        borderTop={false}
        borderDimColor
      >
        {children}
      </Box>
    </Box>
  );
}

/** The frameless counterpart of a panel, for compact layouts. Its children have the room that `withinMargins` gives. */
export function Sheet({ size, children }: Pick<PanelProps, 'size' | 'children'>): ReactNode {
  return (
    <Box flexDirection="column" flexShrink={0} paddingX={1} {...size}>
      {children}
    </Box>
  );
}
