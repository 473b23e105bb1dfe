import { Box, type DOMElement } from 'ink';
import { memo, type ReactNode, useRef } from 'react';
import stringWidth from 'string-width';
import { padded } from './cells.ts';
import { Drawing } from './drawing.tsx';
import { useBoxMetrics } from './measure.ts';
import { paint, type Tone } from './theme.ts';

/** Text broken into rows at its spaces. */
function wrapped(text: string, width: number): string[] {
  if (stringWidth(text) <= width) return [text];
  const rows: string[] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const word of text.split(' ')) {
    const length = stringWidth(word);
    const fits = used + 1 + length <= width;
    rows.push(fits ? `${rows.pop()} ${word}` : word);
    used = fits ? used + 1 + length : length;
  }
  return rows;
}

interface LiveTextProps {
  /** A part of it in another tone must not run over a break. */
  readonly text: string;
  readonly tone?: Tone;
  readonly isCentred?: boolean;
  /** Rows to keep for it, so that the screen stays still as it changes. */
  readonly minHeight?: number;
}

/** A paragraph in a column, for text that changes at every key. It needs a new layout only when it gains or loses a row. */
export const LiveText = memo(
  ({ text, tone = 'plain', isCentred, minHeight = 1 }: LiveTextProps): ReactNode => {
    const box = useRef<DOMElement>(null);
    const { width } = useBoxMetrics(box);
    const rows = (width > 0 ? wrapped(text, width) : []).map(paint[tone]);
    const height = Math.max(minHeight, rows.length);
    return (
      <Box ref={box} flexShrink={0} height={height}>
        {width > 0 && (
          <Drawing
            rows={isCentred ? rows.map((row) => padded(row, width, 'centre')) : rows}
            width={width}
            height={height}
          />
        )}
      </Box>
    );
  },
);
