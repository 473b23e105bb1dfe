import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Clickable } from './clickable.tsx';
import { pageStart } from './layout.ts';
import { type Line, textOf, toned } from './line.ts';

interface ListProps {
  readonly items: readonly Line[];
  readonly selected: number;
  readonly height: number;
  onSelect(index: number): void;
}

/** Clickable rows with one selected. It turns by pages, so that moving the selection redraws little. */
export function List({ items, selected, height, onSelect }: ListProps): ReactNode {
  const start = pageStart(items.length, selected, height);
  return (
    <Box flexDirection="column" flexShrink={0} height={height}>
      {items.slice(start, start + height).map((item, row) => (
        <Clickable
          key={row}
          onClick={() => onSelect(start + row)}
          lines={[
            start + row === selected ? [toned('key', '> '), toned('focus', textOf(item))] : ['  ', ...item],
          ]}
        />
      ))}
    </Box>
  );
}
