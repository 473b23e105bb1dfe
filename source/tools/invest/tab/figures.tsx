import { Box } from 'ink';
import type { ComponentProps, ReactNode } from 'react';
import { BigText } from '#ui/big-text.tsx';
import { useRoom } from '#ui/room.ts';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import type { ComparedFigure } from '../model/compare.ts';
import { type Figure, figureRow, type Headline } from '../model/describe.ts';
import { abridged, shortenedSums } from '../model/figures.ts';

const FIGURE_COLUMNS: readonly TableColumn[] = [{ fill: 1 }, { align: 'right' }];

/** The answer to the question asked. */
export function HeadlineText({ headline }: { readonly headline: Headline }): ReactNode {
  const { label, value, after, isSentence, isWarning } = headline;
  if (!isSentence) return <Figures figures={[{ label, value: paint.win(value) }]} />;
  // Each word is painted by itself, so that the colour survives a line break.
  const painted = value.split(' ').map(isWarning ? paint.caution : paint.win);
  return <Paragraph>{[label, ...painted, after].filter(Boolean).join(' ')}</Paragraph>;
}

/** The most large characters that fit the narrowest panel that has them. */
const MOST_BIG_CHARACTERS = 17;

/** The figure of the headline in large digits. A term or a huge sum is shortened, so that it always shows. */
export function BigHeadline({ headline }: { readonly headline: Headline }): ReactNode {
  const [text = ''] = shortenedSums([abridged(headline.value)], MOST_BIG_CHARACTERS);
  const tone = headline.isWarning ? 'caution' : 'win';
  return <BigText text={text} tone={tone} minHeight={useRoom().huge ? 5 : 3} isCentred={false} />;
}

type NarrowTableProps = ComponentProps<typeof Table> & { readonly width: number };

/** A table of at most some width, so that labels stay near their figures. */
function NarrowTable({ width, ...table }: NarrowTableProps): ReactNode {
  return (
    <Box flexShrink={0}>
      <Box flexDirection="column" width={width}>
        <Table {...table} />
      </Box>
    </Box>
  );
}

/** Figures with their labels. */
export function Figures({ figures }: { readonly figures: readonly Figure[] }): ReactNode {
  return <NarrowTable width={44} columns={FIGURE_COLUMNS} rows={figures.map(figureRow)} />;
}

/** Plans A and B side by side. Where room is tight the sums are shortened. */
export function SideBySide({ figures }: { readonly figures: readonly ComparedFigure[] }): ReactNode {
  const [width, cellWidth] = useRoom().wide ? [68, 13] : [48, 7];
  const rows = figures.map(([label, a, b, difference]) => {
    const [inA = '', inB = ''] = shortenedSums([a, b], cellWidth);
    return [label, paint.caution(inA), paint.key(inB), ...shortenedSums([difference], cellWidth + 1)];
  });
  const columns: TableColumn[] = [
    { fill: Math.max(0, ...figures.map(([label]) => label.length)) },
    { title: 'A', align: 'right' },
    { title: 'B', align: 'right' },
    { title: 'B - A', align: 'right', drop: 1 },
  ];
  return rows.length > 0 && <NarrowTable width={width} columns={columns} rows={rows} />;
}
