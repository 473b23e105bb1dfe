import { Box, type DOMElement, Text, Transform } from 'ink';
import { memo, type ReactNode, useRef } from 'react';
import type { Notice } from '#core/model.ts';
import { padded } from './cells.ts';
import { sizeOf } from './ink-internals.ts';
import { paint, TONES, type Tone } from './theme.ts';

const PLAIN_COLOUR = '\x1b[39m';

/**
 * Mends the rows of wrapped text, which it must be given in order. Ink's wrapping starts a row with the
 * space that followed a full one, and loses a colour of the 256 at the break.
 */
function rowMender(): (row: string, index: number) => string {
  let colour = '';
  return (row, index) => {
    const text = index === 0 ? row : colour + row.replace(/^((?:\x1b\[[\d;]+m)*) (?! )/, '$1');
    const last = text.match(/\x1b\[(?:38;5;\d+|39)m/g)?.at(-1) ?? PLAIN_COLOUR;
    colour = last === PLAIN_COLOUR ? '' : last;
    return colour ? text + PLAIN_COLOUR : text.trimEnd();
  };
}

interface ParagraphProps {
  readonly tone?: Tone;
  /** Whether each row stands in the middle of the width. */
  readonly isCentred?: boolean;
  /** Rows to keep for it, so that the screen stays still as it changes. */
  readonly minHeight?: number;
  readonly children?: ReactNode;
}

/** Sentences that wrap. They may hold `Text` in other tones. */
export const Paragraph = memo(
  ({ tone = 'plain', isCentred, minHeight = 0, children }: ParagraphProps): ReactNode => {
    const box = useRef<DOMElement>(null);
    const mend = rowMender();
    const finishRow = (row: string, index: number): string => {
      const text = paint[tone](mend(row, index));
      return isCentred && box.current ? padded(text, sizeOf(box.current).width, 'centre').trimEnd() : text;
    };
    return (
      <Box ref={box} flexDirection="column" flexShrink={0} minHeight={minHeight}>
        <Transform transform={finishRow}>{children}</Transform>
      </Box>
    );
  },
);

interface FactProps {
  readonly label: string;
  readonly value: string | number;
  readonly tone?: Tone;
  /** The most that it spreads, so that the figure stays near its label. */
  readonly width?: number;
}

/** A label with its figure flush right. */
export const Fact = memo(
  ({ label, value, tone = 'strong', width = 44 }: FactProps): ReactNode => (
    <Box flexShrink={0}>
      <Box width={width} justifyContent="space-between" columnGap={1} flexWrap="wrap">
        <Text>{label}</Text>
        <Text {...TONES[tone]}>{value}</Text>
      </Box>
    </Box>
  ),
);

/** What came of the last key. A refusal is marked in text as well as in colour. */
export function NoticeText({
  notice,
  ...paragraph
}: { readonly notice: Notice } & ParagraphProps): ReactNode {
  const isRefusal = notice.tone === 'refusal';
  return (
    <Paragraph {...paragraph} tone={isRefusal ? 'loss' : 'strong'}>
      {isRefusal ? `! ${notice.text}` : notice.text}
    </Paragraph>
  );
}
