import { memo, type ReactNode } from 'react';
import type { Bar, Block } from '../../models/statistics.ts';
import type { Section } from '../../models/stats/report.ts';
import { barCell } from '../../ui/bars.ts';
import { TrendChart } from '../../ui/chart/trend.tsx';
import { Gap } from '../../ui/layout.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useRoom } from '../../ui/room.ts';
import { Table } from '../../ui/table.tsx';
import type { TableColumn } from '../../ui/table-layout.ts';
import { Fact, Paragraph } from '../../ui/text.tsx';
import { paint } from '../../ui/theme.ts';

const BAR_COLUMNS: TableColumn[] = [{}, { align: 'right' }, { fill: 5 }];

function Bars({ bars, against }: { readonly bars: readonly Bar[]; readonly against?: string }): ReactNode {
  const top = Math.max(...bars.flatMap(({ share, reference = 0 }) => [share, reference])) || 1;
  const rows = bars.map(({ label, text, share, reference }) => [
    label,
    paint.strong(text),
    barCell(share / top, 'accent', reference ? reference / top : undefined),
  ]);
  return (
    <>
      <Table columns={BAR_COLUMNS} rows={rows} />
      {against && (
        <Paragraph>{`${paint.accent('━')} ${paint.muted('you')}  ${paint.strong('│')} ${paint.muted(against)}`}</Paragraph>
      )}
    </>
  );
}

function BlockView({ block }: { readonly block: Block }): ReactNode {
  const { tall } = useRoom();
  switch (block.kind) {
    case 'fact':
      return <Fact label={block.label} value={block.value} />;
    case 'heading':
      return (
        <>
          <Gap needs="medium" />
          <Paragraph tone="muted">{block.text}</Paragraph>
        </>
      );
    case 'note':
      return <Paragraph minHeight={1}>{block.text}</Paragraph>;
    case 'chart':
      return <Bars {...block} />;
    case 'trend':
      return (
        <>
          <TrendChart trend={block.trend} minHeight={tall ? 7 : 6} />
          <Paragraph>{block.trend.text}</Paragraph>
        </>
      );
  }
}

/** One tool's figures. */
export const SectionPanel = memo(
  ({ section }: { readonly section: Section }): ReactNode => (
    <Panel title={section.title} grow>
      {section.blocks.map((block, index) => (
        <BlockView key={index} block={block} />
      ))}
    </Panel>
  ),
);
