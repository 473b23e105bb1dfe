import { Box, type DOMElement } from 'ink';
import { type ReactNode, useMemo, useRef } from 'react';
import { at, clamp, range } from '#lib/list.ts';
import { Drawing } from './drawing.tsx';
import { sizeOf } from './ink-internals.ts';
import { useMeasured } from './measure.ts';
import { Scrollbar } from './scrollbar.tsx';
import { offsetAfter, offsetWithin, stepsOf } from './scrolling.ts';
import { cellTexts, layOutTable, naturalWidths, type TableCell, type TableColumn } from './table-layout.ts';
import { useTarget } from './targets.ts';
import { paint } from './theme.ts';

interface TableProps {
  readonly columns: readonly TableColumn[];
  readonly rows: readonly (readonly TableCell[])[];
  /** Makes it a scrolling list that shows at least this many rows. Without it, every row is shown. */
  readonly minRows?: number;
  /** Whether a scrolling list takes spare room, or its weight among others that do. */
  readonly grow?: boolean | number;
  /** How far apart its columns may spread. */
  readonly widestGap?: number;
  /** The row that is marked, and kept in sight. */
  readonly selected?: number | undefined;
  /** Whether the keys are elsewhere just now, so that it only answers to the mouse. */
  readonly isPassive?: boolean;
  /** Whether it opens on its last row, and returns there when rows are added. */
  readonly followsEnd?: boolean;
  /** Gets the row that a click, the wheel or a scroll key moved to. */
  onSelect?(index: number): void;
  /** Gets a clicked row, in place of `onSelect`. */
  onPick?(index: number): void;
}

const MARKER_WIDTH = 2;
const UNMEASURED = { width: 0, height: 0, offset: 0, count: 0 };

/**
 * Rows in columns that fit the width. It can scroll, and have a selection.
 *
 * @example
 * <Table columns={COLUMNS} rows={rows} minRows={3} selected={row} onSelect={(row) => send({ screen: { row } })} />
 */
export function Table(props: TableProps): ReactNode {
  const {
    columns,
    rows,
    minRows,
    grow = true,
    widestGap = 2,
    selected,
    isPassive,
    followsEnd,
    onSelect,
    onPick = onSelect,
  } = props;
  const box = useRef<DOMElement>(null);
  const scrolledTo = useRef<number>(undefined);
  const headerRows = Number(columns.some(({ title }) => title));

  const { width, height, offset } = useMeasured(UNMEASURED, (current) => {
    if (!box.current) return current;
    const size = sizeOf(box.current);
    const room = Math.max(1, size.height - headerRows);
    const isAtEnd = followsEnd && (rows.length !== current.count || size.height !== current.height);
    const wanted = isAtEnd ? rows.length : (scrolledTo.current ?? current.offset);
    scrolledTo.current = undefined;
    // It turns by pages, so that moving the selection redraws little.
    const isOutOfSight = selected !== undefined && (selected < wanted || selected >= wanted + room);
    const offset = offsetWithin(isOutOfSight ? selected - (selected % room) : wanted, rows.length, room);
    return { ...size, offset, count: followsEnd ? rows.length : 0 };
  });
  const room = height - headerRows;
  const shown = range(clamp(rows.length - offset, 0, room)).map((row) => offset + row);

  useTarget(box, {
    isPassive,
    focus:
      selected === undefined || isPassive ? undefined : { top: headerRows + selected - offset, height: 1 },
    onClick:
      onPick && (({ y }) => shown.includes(offset + y - headerRows) && onPick(offset + y - headerRows)),
    onScroll(key) {
      if (selected !== undefined && onSelect) {
        const index = clamp(selected + stepsOf(key, room), 0, rows.length - 1);
        if (index !== selected) onSelect(index);
        return index !== selected;
      }
      scrolledTo.current = offsetAfter(key, box.current, { offset, count: rows.length, room });
      return scrolledTo.current !== offset;
    },
  });

  const widths = useMemo(() => naturalWidths(columns, rows), [columns, rows]);
  const indent = selected === undefined ? '' : ' '.repeat(MARKER_WIDTH);
  const layout = layOutTable(columns, widths, width - indent.length, widestGap);
  const gap = ' '.repeat(layout.gap);

  function rowText(index: number): string {
    const row = at(rows, index);
    const cells = cellTexts(columns, layout, row);
    if (index !== selected) return indent + cells.join(gap);
    if (isPassive) return paint.muted('> ') + cells.join(gap);
    // A bar would read backwards in inverse, so the highlight stops before it.
    const firstBar = layout.columns.findIndex((column) => typeof row[column.index] === 'function');
    const bars = cells.splice(firstBar < 0 ? cells.length : firstBar);
    return paint.key('> ') + [paint.focus(cells.join(gap)), ...bars].join(gap);
  }

  const titles = (): string =>
    cellTexts(
      columns,
      layout,
      columns.map(({ title = '' }) => title),
    ).join(gap);
  const isList = minRows !== undefined;
  return (
    <Box
      ref={box}
      flexGrow={isList ? Number(grow) : 0}
      flexShrink={0}
      minHeight={headerRows + Math.min(rows.length, minRows ?? rows.length)}
    >
      {width > 0 && height > 0 && (
        <Drawing
          rows={[...(headerRows ? [indent + paint.muted(titles())] : []), ...shown.map(rowText)]}
          width={width}
          height={height}
        />
      )}
      <Scrollbar count={rows.length} room={room} offset={offset} left={width} top={headerRows} />
    </Box>
  );
}
