import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Stats } from '../../models/stats/model.ts';
import { Buttons } from '../../ui/buttons.tsx';
import { extentLabel, isCompact } from '../../ui/layout.ts';
import { Lines } from '../../ui/lines.tsx';
import { Panel, Sheet } from '../../ui/panel.tsx';
import { scrollWithin } from '../../ui/scrolling.ts';
import type { ViewProps } from '../../ui/tab.ts';
import { layoutOf } from './layout.ts';

/** The Stats tab. It knows no tool: each supplies its own section. */
export function StatsView({ state, size, notice }: ViewProps<Stats>): ReactNode {
  const { columns, footer, room } = layoutOf(state, size, notice);
  return (
    <Box flexDirection="column" {...size}>
      <Box>
        {columns.map(({ title, width, lines }) => {
          const start = scrollWithin(state.scroll, lines.length, room);
          const content = <Lines lines={lines.slice(start, start + room)} />;
          return isCompact(size) ? (
            <Sheet key={title} size={{ width, height: room }}>
              {content}
            </Sheet>
          ) : (
            <Panel
              key={title}
              title={title}
              note={extentLabel(lines.length, start, room)}
              size={{ width, height: room + 2 }}
            >
              {content}
            </Panel>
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
