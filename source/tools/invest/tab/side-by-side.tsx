import { Box, type DOMElement } from 'ink';
import { type ReactNode, useMemo, useRef } from 'react';
import { sizeOf } from '#ui/ink-internals.ts';
import { useMeasured } from '#ui/measure.ts';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { paint } from '#ui/theme.ts';
import type { ComparedFigure } from '../model/compare.ts';
import { shortenedSums } from '../model/figures.ts';

const WIDEST = { width: 68 };

const FIGURE_COLUMNS: readonly TableColumn[] = ['A', 'B', 'B - A'].map((title) => ({
  title,
  align: 'right',
}));

/** Plans A and B side by side. Where room is tight the sums are shortened, so that no column is lost. */
export function SideBySide({ figures }: { readonly figures: readonly ComparedFigure[] }): ReactNode {
  const box = useRef<DOMElement>(null);
  const { width } = useMeasured(WIDEST, (current) =>
    box.current ? { width: sizeOf(box.current).width } : current,
  );
  const labelWidth = Math.max(0, ...figures.map(({ label }) => label.length));
  const columns = useMemo(() => [{ fill: labelWidth }, ...FIGURE_COLUMNS], [labelWidth]);
  const cellWidth = Math.floor((width - labelWidth) / FIGURE_COLUMNS.length) - 1;
  const rows = figures.map(({ label, a, b, difference, isMoney }) => {
    const fitted = (...texts: string[]): string[] => (isMoney ? shortenedSums(texts, cellWidth) : texts);
    const [inA = '', inB = ''] = fitted(a, b);
    return [label, paint.caution(inA), paint.key(inB), ...fitted(difference)];
  });
  return (
    <Box flexShrink={0}>
      <Box ref={box} flexDirection="column" width={WIDEST.width}>
        {rows.length > 0 && <Table columns={columns} rows={rows} />}
      </Box>
    </Box>
  );
}
