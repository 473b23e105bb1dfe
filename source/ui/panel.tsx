import { Box, type BoxProps } from 'ink';
import { memo, type ReactNode, useCallback } from 'react';
import stringWidth from 'string-width';
import { Canvas, type Surface } from './canvas.tsx';
import { shortened } from './cells.ts';
import { type Need, useRoom } from './room.ts';
import { COLOURS, type Colour, inkColour, paint, styled } from './theme.ts';

interface HeadingProps {
  readonly title: string;
  /** Stands at the right end, where there is room. */
  readonly note?: string | undefined;
  readonly colour?: Colour | undefined;
}

function headingRow(
  { title, note, colour = COLOURS.grey }: HeadingProps,
  hasFrame: boolean,
  width: number,
): string {
  const open = hasFrame ? '╭─ ' : '';
  const close = hasFrame ? '─╮' : '';
  const inner = width - open.length - close.length;
  const name = shortened(title, inner - 1);
  const spare = Math.max(0, inner - stringWidth(name) - 1);
  const remark = note && stringWidth(note) + 3 <= spare ? ` ${note}${hasFrame ? ' ' : ''}` : '';
  const line = (text: string): string => styled({ colour }, text);
  return (
    line(open) +
    paint.strong(name) +
    line(` ${'─'.repeat(spare - stringWidth(remark))}`) +
    paint.muted(remark) +
    line(close)
  );
}

/** A title on a rule, or on the top edge of a frame. */
export const Heading = memo(
  ({ title, note, colour, hasFrame = false }: HeadingProps & { readonly hasFrame?: boolean }): ReactNode => {
    const draw = useCallback(
      ({ width }: Surface) => [headingRow({ title, note, colour }, hasFrame, width)],
      [title, note, colour, hasFrame],
    );
    return <Canvas draw={draw} minHeight={1} grow={false} />;
  },
);

interface PanelProps extends HeadingProps {
  /** Whether it takes the spare rows. Let one panel of a column do so: Yoga misplaces rows in a share that is a fraction. */
  readonly grow?: boolean;
  /** The room without which its title is left out. */
  readonly titleNeeds?: Need;
  /** Whether its content stands in the middle of its height. */
  readonly isCentred?: boolean;
  readonly children?: ReactNode;
}

/** A titled frame. In a small terminal it drops the frame, and keeps the title on a rule. */
export function Panel({ grow = false, titleNeeds, isCentred, children, ...heading }: PanelProps): ReactNode {
  const room = useRoom();
  return (
    <Box flexDirection="column" flexGrow={Number(grow)} flexShrink={0}>
      {(room.full || !titleNeeds || room[titleNeeds]) && <Heading {...heading} hasFrame={room.full} />}
      <Box
        flexDirection="column"
        flexGrow={1}
        flexShrink={0}
        justifyContent={isCentred ? 'center' : 'flex-start'}
        {...(room.full && frameOf(heading.colour))}
      >
        {children}
      </Box>
    </Box>
  );
}

/** The sides and the bottom of a frame, as the props of a `Box` under a `Heading`. */
export function frameOf(colour: Colour = COLOURS.grey): BoxProps {
  return { borderStyle: 'round', borderTop: false, borderColor: inkColour(colour), paddingX: 1 };
}
