import { Box } from 'ink';
import { type ReactNode, useCallback } from 'react';
import { Canvas, type Surface } from '#ui/canvas.tsx';
import { type Room, useRoom } from '#ui/room.ts';
import { cardAt, drawSpread, type Spread } from './art/spread.ts';

interface FeltProps {
  readonly title: string;
  readonly note: string;
  /** Keep it with `useMemo`, since a new one is drawn afresh. */
  readonly spread: Spread;
  readonly game?: Spread['game'];
  /** What a click on a card does, in a word. */
  readonly meaning?: string;
  readonly minHeight?: number;
  onPick?(index: number): void;
}

/** Cards on the felt, as large as its room allows. */
export function Felt({ title, note, spread, game, meaning, minHeight = 3, onPick }: FeltProps): ReactNode {
  const draw = useCallback(
    (surface: Surface) => drawSpread({ ...spread, game }, title, note, surface),
    [spread, game, title, note],
  );
  return (
    <Canvas
      draw={draw}
      minHeight={minHeight}
      meaning={meaning}
      onClick={(point, surface) => {
        const index = cardAt(spread, surface, point);
        if (index !== undefined) onPick?.(index);
      }}
    />
  );
}

interface StageProps extends FeltProps {
  /** Stands directly under the cards. */
  readonly underCards?: ReactNode;
  /** The rows kept for the children, with their frames, so that the cards stay still as they change. */
  readonly restRows: number;
  readonly children: ReactNode;
}

/** The felt's height in a terminal so tall that more rows would not make the cards any larger. */
function fixedFeltRows({ tall, large, huge }: Room): number | undefined {
  if (huge) return 20;
  return tall && !large ? 13 : undefined;
}

/** The felt, with what there is to say of its cards: below, or beside them in a short and wide terminal. */
export function Stage({ underCards, restRows, children, ...felt }: StageProps): ReactNode {
  const room = useRoom();
  const { medium, columns, full, large } = room;
  const isBeside = columns && !medium;
  const feltRows = fixedFeltRows(room);
  // A panel without a frame is one row shorter.
  const usualRest = medium ? restRows - Number(!full) : 0;
  return (
    <Box flexDirection={isBeside ? 'row' : 'column'} flexGrow={1} flexShrink={0} columnGap={2}>
      <Box
        flexDirection="column"
        flexGrow={feltRows ? 0 : 1}
        flexShrink={0}
        flexBasis={isBeside ? 4 : undefined}
        paddingX={Number(full)}
      >
        <Felt {...felt} minHeight={feltRows} />
        {underCards}
      </Box>
      <Box
        flexDirection="column"
        flexGrow={isBeside || feltRows ? 1 : 0}
        flexShrink={0}
        flexBasis={isBeside ? 0 : undefined}
        minHeight={large ? 16 : usualRest}
      >
        {children}
      </Box>
    </Box>
  );
}
