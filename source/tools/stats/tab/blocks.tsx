import { Box } from 'ink';
import { Fragment, type ReactNode } from 'react';
import type { Block } from '#core/statistics.ts';
import { barCell } from '#ui/bars.ts';
import { TrendChart } from '#ui/chart/trend.tsx';
import { Histogram } from '#ui/histogram.tsx';
import { Gap } from '#ui/layout.tsx';
import { useRoom } from '#ui/room.ts';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { Fact, Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import type { Group } from './groups.ts';

const BAR_COLUMNS: TableColumn[] = [{}, { align: 'right' }, { fill: 5 }];

function Bars({ bars, against, grows }: Extract<Block, { kind: 'chart' }> & { grows: boolean }): ReactNode {
  const top = Math.max(...bars.flatMap(({ share, reference = 0 }) => [share, reference])) || 1;
  const rows = bars.map(({ label, text, share, reference }) => [
    label,
    paint.strong(text),
    barCell(share / top, 'accent', reference ? reference / top : undefined),
  ]);
  const yours = grows ? '■' : '━';
  const theirs = grows ? '─' : '│';
  return (
    <>
      {grows ? <Histogram bars={bars} /> : <Table columns={BAR_COLUMNS} rows={rows} />}
      {against && (
        <Paragraph>{`${paint.accent(yours)} ${paint.muted('you')}  ${paint.strong(theirs)} ${paint.muted(against)}`}</Paragraph>
      )}
    </>
  );
}

function BlockView({ block, grows }: { readonly block: Block; readonly grows: boolean }): ReactNode {
  const { tall } = useRoom();
  switch (block.kind) {
    case 'fact':
      return <Fact label={block.label} value={block.value} />;
    case 'heading':
      return <Paragraph tone="key">{block.text}</Paragraph>;
    case 'note':
      return <Paragraph>{block.text}</Paragraph>;
    case 'chart':
      return <Bars {...block} grows={grows} />;
    case 'trend':
      return (
        <Box flexDirection="column" flexShrink={0} flexGrow={Number(grows)}>
          <TrendChart trend={block.trend} minHeight={tall ? 9 : 6} />
          <Paragraph>{block.trend.text}</Paragraph>
        </Box>
      );
  }
}

interface GroupsProps {
  readonly groups: readonly Group[];
  /** What may take the spare rows. The first such block does. */
  readonly growing?: readonly Block['kind'][];
}

/** Groups of blocks, with a blank row between each and the next. */
export function Groups({ groups, growing = ['trend'] }: GroupsProps): ReactNode {
  const { columns } = useRoom();
  const picture = groups.flat().find(({ kind }) => growing.includes(kind));
  return groups.map((blocks, place) => (
    <Fragment key={place}>
      {place > 0 && <Gap needs="medium" />}
      {blocks.map((block, index) => (
        <BlockView key={index} block={block} grows={columns && block === picture} />
      ))}
    </Fragment>
  ));
}
