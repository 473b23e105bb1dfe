import { Box, type DOMElement } from 'ink';
import { type ReactNode, useContext, useMemo, useRef } from 'react';
import stringWidth from 'string-width';
import type { Point } from '#lib/input.ts';
import type { Size } from '#lib/size.ts';
import { Drawing } from './drawing.tsx';
import { useBoxMetrics } from './measure.ts';
import { DisplayContext } from './room.ts';
import { useTarget } from './targets.ts';

/** What there is to draw on. */
export interface Surface extends Size {
  /** Whether colour alone can tell two areas apart. Without it, use outlines or patterns. */
  readonly hasShading: boolean;
}

interface CanvasProps {
  /** Gives the rows to show. It runs again when it is a new function, so keep a costly one with `useCallback`. */
  draw(surface: Surface): readonly string[];
  /** The rows that it always gets. With 0 it has only what the rest of the screen leaves over. */
  readonly minHeight?: number;
  /** Whether it takes spare room, or its weight among others that do. */
  readonly grow?: boolean | number;
  readonly isCentred?: boolean;
  /** Gets the cell that was clicked, counted from the corner of what was drawn. */
  onClick?(point: Point, surface: Surface): void;
  /** What a click means just now. A double click acts once if this changes between its clicks. */
  readonly meaning?: string;
}

function centred(
  rows: readonly string[],
  { width, height }: Size,
): { rows: string[]; left: number; top: number } {
  const margin = (spare: number): number => Math.max(0, Math.floor(spare / 2));
  const left = margin(width - Math.max(0, ...rows.map((row) => stringWidth(row))));
  const top = margin(height - rows.length);
  return {
    rows: [...Array<string>(top).fill(''), ...rows.map((row) => row && ' '.repeat(left) + row)],
    left,
    top,
  };
}

/**
 * A box for art and charts, which is told the size that it was laid out at.
 *
 * @example
 * <Canvas minHeight={1} draw={({ width }) => ['█'.repeat(Math.round(share * width))]} />
 */
export function Canvas({
  draw,
  minHeight = 0,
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
    return isCentred ? centred(rows, { width, height }) : { rows, left: 0, top: 0 };
  }, [draw, width, height, hasShading, isCentred]);
  useTarget(box, {
    meaning,
    onClick:
      onClick &&
      (({ x, y }) => onClick({ x: x - drawing.left, y: y - drawing.top }, { width, height, hasShading })),
  });
  return (
    <Box ref={box} flexGrow={Number(grow)} flexShrink={0} minHeight={minHeight}>
      {width > 0 && height > 0 && <Drawing rows={drawing.rows} width={width} height={height} />}
    </Box>
  );
}
