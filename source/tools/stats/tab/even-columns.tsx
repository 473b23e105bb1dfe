import { Box, type DOMElement } from 'ink';
import { type ReactNode, useRef } from 'react';
import { Column, Columns } from '#ui/layout.tsx';
import { useBoxMetrics } from '#ui/measure.ts';
import { useRoom } from '#ui/room.ts';

/** A column's width until the room is measured. It too is whole, since Yoga keeps a text's first width if the next is close. */
const UNMEASURED_SHARE = 30;

interface EvenColumnsProps {
  /** The content of each column. */
  readonly of: readonly ReactNode[];
  /** The cells between two columns. */
  readonly gap: number;
  /** Whether they take spare rows. */
  readonly grow: boolean;
}

/**
 * Columns that share the width in whole cells. Where a column's width is a fraction, Yoga rounds its text outwards,
 * and the text then touches the frame.
 */
export function EvenColumns({ of: contents, gap, grow }: EvenColumnsProps): ReactNode {
  const box = useRef<DOMElement>(null);
  const { width } = useBoxMetrics(box);
  const share =
    width > 0 ? Math.floor((width - gap * (contents.length - 1)) / contents.length) : UNMEASURED_SHARE;
  const areBeside = useRoom().columns;
  // The last column takes the cells that are left over.
  const widthOf = (place: number): number | undefined =>
    areBeside && place < contents.length - 1 ? share : undefined;
  return (
    <Box ref={box} flexDirection="column" flexGrow={Number(grow)} flexShrink={0}>
      <Columns gap={gap} grow={grow}>
        {contents.map((content, place) => (
          <Column key={place} width={widthOf(place)}>
            {content}
          </Column>
        ))}
      </Columns>
    </Box>
  );
}
