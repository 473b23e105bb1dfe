import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Stats } from '../../models/stats/model.ts';
import { Buttons } from '../../ui/buttons.tsx';
import { Lines } from '../../ui/lines.tsx';
import { scrollWithin } from '../../ui/scrolling.ts';
import type { ViewProps } from '../../ui/tab.ts';
import { layoutOf } from './layout.ts';

/** The Stats tab. It knows no tool: each supplies its own section. */
export function StatsView({ state, size, notice }: ViewProps<Stats>): ReactNode {
  const { columns, footer, room } = layoutOf(state, size, notice);
  return (
    <Box flexDirection="column" {...size}>
      <Box>
        {columns.map(({ width, lines }, index) => {
          const start = scrollWithin(state.scroll, lines.length, room);
          return (
            <Box key={index} width={width}>
              <Lines lines={lines.slice(start, start + room)} height={room} />
            </Box>
          );
        })}
      </Box>
      <Box flexDirection="column" paddingX={1}>
        <Lines lines={footer} />
        {state.isConfirming && <Buttons ids={['confirm', 'cancel']} width={size.width - 2} />}
      </Box>
    </Box>
  );
}
