import { Box } from 'ink';
import type { ReactNode } from 'react';
import { BigText } from '#ui/big-text.tsx';
import { useRoom } from '#ui/room.ts';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import { type Figure, figureRow, type Headline } from '../model/describe.ts';
import { abridged, shortenedSums } from '../model/figures.ts';

/** The most that a label and its figure spread, so that they stay near each other. */
const FIGURES_WIDTH = 44;

const FIGURE_COLUMNS: readonly TableColumn[] = [{ fill: 1 }, { align: 'right' }];

/** The answer to the question asked. */
export function HeadlineText({ headline }: { readonly headline: Headline }): ReactNode {
  const { label, value, after, isSentence, isWarning } = headline;
  if (!isSentence) return <Figures figures={[{ label, value: paint.win(value) }]} />;
  return (
    <Paragraph>
      {`${label} ${value
        .split(' ')
        .map(isWarning ? paint.caution : paint.win)
        .join(' ')}${after ? ` ${after}` : ''}`}
    </Paragraph>
  );
}

/** The most large characters that fit the narrowest panel that has them. */
const MOST_BIG_CHARACTERS = 17;

/** The figure of the headline in large digits. A term or a huge sum is shortened, so that it always shows. */
export function BigHeadline({ headline }: { readonly headline: Headline }): ReactNode {
  const { huge } = useRoom();
  const [text = ''] = shortenedSums([abridged(headline.value)], MOST_BIG_CHARACTERS);
  return (
    <BigText
      text={text}
      tone={headline.isWarning ? 'caution' : 'win'}
      minHeight={huge ? 5 : 3}
      isCentred={false}
    />
  );
}

/** Figures with their labels. */
export function Figures({ figures }: { readonly figures: readonly Figure[] }): ReactNode {
  return (
    <Box flexShrink={0}>
      <Box flexDirection="column" width={FIGURES_WIDTH}>
        <Table columns={FIGURE_COLUMNS} rows={figures.map(figureRow)} />
      </Box>
    </Box>
  );
}
