import { Box, type DOMElement } from 'ink';
import { type Context, createContext, type ReactNode, useContext, useRef } from 'react';
import { rectangleOf, sizeOf } from './ink-internals.ts';
import { useMeasured } from './measure.ts';
import { Scrollbar } from './scrollbar.tsx';
import { hiddenRowsOf, offsetAfter, offsetWithin } from './scrolling.ts';
import { targetsIn, useTarget } from './targets.ts';

/** Counts the inputs other than scrolling. After each of them, scroll views return to the focus. */
export const InputCountContext: Context<{ readonly count: number }> = createContext({ count: 0 });

interface ScrollViewProps {
  /** The rows that it always gets; it takes spare room too. With `'content'` it is as tall as its content, if that fits. */
  readonly minHeight?: number | 'content';
  /** Whether the scrollbar covers its last column. Otherwise it stands in the padding beside it. */
  readonly hasInnerScrollbar?: boolean;
  /** Whether it leaves scroll keys to others, and takes only the wheel above it. */
  readonly isPassive?: boolean;
  readonly children: ReactNode;
}

const UNMEASURED = {
  offset: 0,
  count: 0,
  room: 0,
  width: 0,
  hiddenAbove: 0,
  hiddenBelow: 0,
  isOutOfSight: false,
};

/** The offset nearest to `offset` that has the focus in sight. */
function followFocus(content: DOMElement, offset: number, room: number): number {
  const found = targetsIn(content).find(({ target }) => target.focus);
  if (!found?.target.focus) return offset;
  const box = rectangleOf(found.node);
  const { top: row, height = box.height } = found.target.focus;
  const top = box.top + row - rectangleOf(content).top;
  return Math.min(top, Math.max(offset, top + height - room));
}

/** A column that scrolls when its content is too tall. It owns its offset, and keeps the focus in sight. */
export function ScrollView({
  minHeight = 1,
  hasInnerScrollbar,
  isPassive,
  children,
}: ScrollViewProps): ReactNode {
  const viewport = useRef<DOMElement>(null);
  const content = useRef<DOMElement>(null);
  const inputs = useContext(InputCountContext);
  const scrolled = useRef<{ readonly to: number; readonly atInput: number }>(undefined);

  const { offset, count, room, width, hiddenAbove, hiddenBelow, isOutOfSight } = useMeasured(
    UNMEASURED,
    (current) => {
      if (!viewport.current || !content.current) return current;
      const hidden = hiddenRowsOf(viewport.current);
      const { width, height: room } = sizeOf(viewport.current);
      // Content that is wholly out of sight is not laid out, so what was known of it stands.
      if (current.isOutOfSight) return { ...current, ...hidden };
      const count = sizeOf(content.current).height;
      const byHand = scrolled.current?.atInput === inputs.count ? scrolled.current.to : undefined;
      const wanted = count <= room ? 0 : (byHand ?? followFocus(content.current, current.offset, room));
      // Without an overflow the sizes are not needed, and leaving them out saves a render.
      const sizes = count <= room ? UNMEASURED : { count, room, width };
      return { ...sizes, offset: offsetWithin(wanted, count, room), ...hidden };
    },
  );

  useTarget(viewport, {
    isPassive,
    onScroll(key) {
      const to = offsetAfter(key, viewport.current, { offset, count, room });
      if (to !== offset) scrolled.current = { to, atInput: inputs.count };
      return to !== offset;
    },
  });

  const size = minHeight === 'content' ? {} : { flexGrow: 1, flexShrink: 0, flexBasis: minHeight };
  return (
    <Box ref={viewport} flexDirection="column" {...size}>
      {/* Ink clips by the innermost box alone, so this one has to leave out what an outer view hides. */}
      <Box
        display={isOutOfSight ? 'none' : 'flex'}
        flexDirection="column"
        flexGrow={1}
        overflowY="hidden"
        marginTop={hiddenAbove}
        marginBottom={hiddenBelow}
      >
        <Box
          ref={content}
          flexDirection="column"
          flexGrow={1}
          flexShrink={0}
          marginTop={-offset - hiddenAbove}
          marginBottom={offset - hiddenBelow}
        >
          {children}
        </Box>
      </Box>
      <Scrollbar count={count} room={room} offset={offset} left={hasInnerScrollbar ? width - 1 : width} />
    </Box>
  );
}
