import { Box, type DOMElement, Text } from 'ink';
import { memo, type ReactNode, useContext, useMemo, useRef } from 'react';
import stringWidth from 'string-width';
import type { Point } from '../lib/input.ts';
import type { Size } from '../lib/size.ts';
import { useBoxMetrics } from './measure.ts';
import { DisplayContext } from './room.ts';
import { useTarget } from './targets.ts';

/** What there is to draw on. */
export interface Surface extends Size {
  /** Whether colour alone can tell two areas apart. Without it, use outlines or patterns. */
  readonly hasShading: boolean;
}

interface DrawingProps extends Size {
  readonly text: string;
  readonly left?: number;
  readonly top?: number;
}

/** Text over a box of a known size. It takes no part in the layout, so what is drawn cannot change that size. */
export const Drawing = memo(
  ({ text, width, height, left = 0, top = 0 }: DrawingProps): ReactNode => (
    <Box position="absolute" marginLeft={left} marginTop={top} width={width - left} height={height - top}>
      <Text wrap="truncate">{text}</Text>
    </Box>
  ),
);

interface CanvasProps {
  /** Gives the rows to show. It runs again when it is a new function, so keep a costly one with `useCallback`. */
  draw(surface: Surface): readonly string[];
  /** The rows that it always gets. With 0 it has only what the rest of the screen leaves over. */
  readonly minHeight?: number;
  readonly minWidth?: number;
  /** Whether it takes spare room, or its weight among others that do. */
  readonly grow?: boolean | number;
  readonly isCentred?: boolean;
  /** Gets the cell that was clicked, counted from the corner of what was drawn. */
  onClick?(point: Point, surface: Surface): void;
  /** What a click means just now. A double click acts once if this changes between its clicks. */
  readonly meaning?: string;
}

/** A box for art and charts, which is told the size that it was laid out at. */
export function Canvas({
  draw,
  minHeight = 0,
  minWidth,
  grow = true,
  isCentred,
  onClick,
  meaning,
}: CanvasProps): ReactNode {
  const box = useRef<DOMElement>(null);
  const { width, height } = useBoxMetrics(box);
  const { hasShading } = useContext(DisplayContext);
  const drawing = useMemo(() => {
    const rows = width > 0 && height > 0 ? draw({ width, height, hasShading }) : [];
    const margin = (spare: number): number => Math.max(0, Math.floor(spare / 2));
    return {
      text: rows.join('\n'),
      left: isCentred ? margin(width - Math.max(0, ...rows.map((row) => stringWidth(row)))) : 0,
      top: isCentred ? margin(height - rows.length) : 0,
    };
  }, [draw, width, height, hasShading, isCentred]);
  useTarget(box, {
    meaning,
    onClick:
      onClick &&
      (({ x, y }) => onClick({ x: x - drawing.left, y: y - drawing.top }, { width, height, hasShading })),
  });
  return (
    <Box ref={box} flexGrow={Number(grow)} flexShrink={0} minHeight={minHeight} minWidth={minWidth}>
      {drawing.text !== '' && <Drawing {...drawing} width={width} height={height} />}
    </Box>
  );
}
