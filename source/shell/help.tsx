import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '../lib/size.ts';
import { Clickable } from '../ui/clickable.tsx';
import { extentLabel, isCompact } from '../ui/layout.ts';
import { toned } from '../ui/line.ts';
import { Row } from '../ui/lines.tsx';
import { Panel, Sheet } from '../ui/panel.tsx';
import { scrollWithin } from '../ui/scrolling.ts';
import type { HelpPage } from './help-page.ts';

interface HelpProps {
  readonly title: string;
  readonly page: HelpPage;
  readonly scroll: number;
  readonly size: Size;
  close(): void;
}

/** A tab's rules and keys. A click on a key closes help and does what the key would. */
export function Help({ title, page: { rows, room, frame }, scroll, size, close }: HelpProps): ReactNode {
  const start = scrollWithin(scroll, rows.length, room);
  // With no frame to say how much is in sight, the last row does.
  const hasMore = isCompact(size) && start + room < rows.length;
  const shown = room - Number(hasMore);
  const content = rows.slice(start, start + shown).map((cells, row) => (
    <Box key={row} height={1} flexShrink={0}>
      {cells.map(({ line, run }, column) => (
        <Clickable
          key={column}
          onClick={() => {
            if (!run) return;
            close();
            run();
          }}
          lines={[line]}
        />
      ))}
    </Box>
  ));
  const more = hasMore && <Row line={[toned('muted', `↓ ${rows.length - start - shown} more`)]} />;
  if (isCompact(size))
    return (
      <Sheet size={size}>
        {content}
        {more}
      </Sheet>
    );
  return (
    <Box flexShrink={0} alignItems="center" justifyContent="center" {...size}>
      <Panel title={`Help: ${title}`} note={extentLabel(rows.length, start, room)} size={frame}>
        {content}
      </Panel>
    </Box>
  );
}
