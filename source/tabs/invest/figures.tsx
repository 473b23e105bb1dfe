import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import type { ComparedFigure, Comparison } from '../../models/invest/compare.ts';
import type { Figure, Headline } from '../../models/invest/describe.ts';
import { BigText } from '../../ui/big-text.tsx';
import { Roomy, useRoom } from '../../ui/room.ts';
import { Table } from '../../ui/table.tsx';
import type { TableColumn } from '../../ui/table-layout.ts';
import { Fact, Paragraph } from '../../ui/text.tsx';
import { paint } from '../../ui/theme.ts';

/** The most that a label and its figure spread, so that they stay near each other. */
const FIGURES_WIDTH = 44;
const COMPARED_WIDTH = 68;

const FIGURE_COLUMNS: readonly TableColumn[] = [{ fill: 1 }, { align: 'right' }];

const COMPARED_COLUMNS: readonly TableColumn[] = [
  { title: 'A', align: 'right', drop: 2 },
  { title: 'B', align: 'right' },
  { title: 'Diff', align: 'right', drop: 3 },
];

/** The answer to the question asked. */
export function HeadlineText({ headline }: { readonly headline: Headline }): ReactNode {
  const { label, value, after, isSentence } = headline;
  if (!isSentence) return <Fact label={label} value={value} tone="win" width={FIGURES_WIDTH} />;
  return (
    <Paragraph>
      {`${label} ${value.split(' ').map(paint.win).join(' ')}${after ? ` ${after}` : ''}`}
    </Paragraph>
  );
}

/** The figure of the headline in large digits. */
export function BigHeadline({ headline }: { readonly headline: Headline }): ReactNode {
  const { huge } = useRoom();
  return <BigText text={headline.value} tone="win" minHeight={huge ? 5 : 3} isCentred={false} otherwise="" />;
}

/** Figures with their labels. */
export function Figures({ figures }: { readonly figures: readonly Figure[] }): ReactNode {
  return (
    <Box flexShrink={0}>
      <Box flexDirection="column" width={FIGURES_WIDTH}>
        <Table columns={FIGURE_COLUMNS} rows={figures.map(({ label, value }) => [label, value])} />
      </Box>
    </Box>
  );
}

function ComparedFigures({
  title,
  figures,
}: {
  readonly title?: string;
  readonly figures: readonly ComparedFigure[];
}): ReactNode {
  const labelWidth = Math.max(...figures.map(({ label }) => label.length));
  const columns = useMemo(() => [{ title, fill: labelWidth }, ...COMPARED_COLUMNS], [title, labelWidth]);
  const rows = figures.map(({ label, a, b, difference }) => [
    label,
    paint.caution(a),
    paint.key(b),
    difference,
  ]);
  return (
    figures.length > 0 && (
      <Box flexShrink={0}>
        <Box flexDirection="column" width={COMPARED_WIDTH}>
          <Table columns={columns} rows={rows} />
        </Box>
      </Box>
    )
  );
}

/** Plans A and B side by side. In a narrow panel the changes are a table of their own, so that their differences fit. */
export function SideBySide({ results, changes }: Pick<Comparison, 'results' | 'changes'>): ReactNode {
  return (
    <Roomy
      needs="wide"
      otherwise={
        <>
          <ComparedFigures title="Changed" figures={changes} />
          <ComparedFigures title="Result" figures={results} />
        </>
      }
    >
      <ComparedFigures figures={[...changes, ...results]} />
    </Roomy>
  );
}
