import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range } from '../../lib/list.ts';
import type { Guessing } from '../../models/guess/model.ts';
import { expectedGuesses } from '../../models/guess/search.ts';
import { Buttons } from '../../ui/buttons.tsx';
import { Field } from '../../ui/field.tsx';
import { extentLabel, inside, isCompact } from '../../ui/layout.ts';
import { type Line, paragraph } from '../../ui/line.ts';
import { Lines, Row } from '../../ui/lines.tsx';
import { Panel, Sheet } from '../../ui/panel.tsx';
import { scrollWithin } from '../../ui/scrolling.ts';
import type { ViewProps } from '../../ui/tab.ts';
import { layoutOf } from './layout.ts';
import { halvingText, promptOf } from './messages.ts';
import { numberGridLines } from './number-grid.ts';

const FIELD_WIDTH = 16;

function Entry({ width }: { readonly width: number }): ReactNode {
  return (
    <Box columnGap={1} flexShrink={0}>
      {width >= 50 && <Row line={['Your guess']} />}
      <Field width={FIELD_WIDTH} />
      <Buttons ids={['guess']} width={width} />
    </Box>
  );
}

/** The Guess tab. */
export function GuessView({ state, size, notice }: ViewProps<Guessing>): ReactNode {
  const layout = layoutOf(state, size, notice);
  const { width, above, below, gameHeight, table, room, next, tools, perfectPlay, listWidth } = layout;
  const start = Math.max(0, table.count - room) - scrollWithin(state.scroll, table.count, room);
  const rows = range(Math.min(room, table.count)).map((row) => table.row(start + row));
  const tip = paragraph(halvingText(state), layout.rowWidth, 'muted');
  const turns: Line[] =
    table.count === 0 && tip.length <= room
      ? tip
      : [...(table.header && room > 0 ? [table.header] : []), ...rows];
  const toolRows = tools.map((ids) => <Buttons key={ids[0]} ids={ids} width={width} />);
  const game = (
    <>
      <Lines lines={above} />
      {next.length > 0 ? <Buttons ids={next} selected="again" width={width} /> : <Entry width={width} />}
      <Lines lines={below} />
    </>
  );
  if (isCompact(size)) {
    return (
      <Sheet size={size}>
        {game}
        <Lines lines={turns} />
        <Box flexGrow={1} />
        {toolRows}
      </Sheet>
    );
  }
  const title = table.header
    ? `Review: perfect play averages ${expectedGuesses(state.game.max).toFixed(3)}`
    : `Guesses: ${table.count}`;
  const grid = { width: size.width - listWidth, height: size.height - gameHeight };
  return (
    <Box flexDirection="column">
      <Panel title={promptOf(state)} size={{ ...size, height: gameHeight }}>
        {game}
        {toolRows}
      </Panel>
      <Box>
        <Box flexDirection="column">
          <Panel
            title={title}
            note={extentLabel(table.count, start, room)}
            size={{ width: listWidth, height: room + (table.header ? 3 : 2) }}
          >
            <Lines lines={turns} />
          </Panel>
          {perfectPlay.length > 0 && (
            <Panel
              title="When halving finds the number"
              size={{ width: listWidth, height: perfectPlay.length + 2 }}
            >
              <Lines lines={perfectPlay} />
            </Panel>
          )}
        </Box>
        {grid.width > 0 && (
          <Panel title="Where the number can be" size={grid} isCentred>
            <Lines lines={numberGridLines(state, inside(grid))} />
          </Panel>
        )}
      </Box>
    </Box>
  );
}
