import { Box, type DOMElement } from 'ink';
import { type Context, createContext, type ReactNode, useContext, useRef } from 'react';
import { clamp } from '../lib/list.ts';
import { clipAround, rectangleOf, sizeOf } from './ink-internals.ts';
import { useMeasured } from './measure.ts';
import { Scrollbar } from './scrollbar.tsx';
import { offsetWithin, stepsOf } from './scrolling.ts';
import { targetsIn, useTarget } from './targets.ts';

/** Counts the inputs other than scrolling. After each of them, scroll views return to the focus. */
export const InputCountContext: Context<{ readonly count: number }> = createContext({ count: 0 });

interface ScrollViewProps {
  /** The rows that it always gets; it takes spare room too. With `'content'` it is as tall as its content, if that fits. */
  readonly minHeight?: number | 'content';
  /** Whether the scrollbar covers its last column. Otherwise it stands in the padding beside it. */
  readonly hasInnerScrollbar?: boolean;
  readonly children: ReactNode;
}

const UNMEASURED = { offset: 0, count: 0, room: 0, width: 0, hiddenAbove: 0, hiddenBelow: 0 };

/** The offset nearest to `offset` that has the focus in sight. */
function followFocus(content: DOMElement, offset: number, room: number): number {
  const found = targetsIn(content).find(({ target }) => target.focus);
  if (!found?.target.focus) return offset;
  const box = rectangleOf(found.node);
  const { top: row, height = box.height } = found.target.focus;
  const top = box.top + row - rectangleOf(content).top;
  return Math.min(top, Math.max(offset, top + height - room));
}

/** Ink clips by the innermost box alone, so a view inside another has to leave out what the outer one hides. */
function hiddenByOuterView(viewport: DOMElement): { hiddenAbove: number; hiddenBelow: number } {
  const [inner, outer] = [rectangleOf(viewport), rectangleOf(clipAround(viewport) ?? viewport)];
  const hiddenAbove = clamp(outer.top - inner.top, 0, inner.height);
  return {
    hiddenAbove,
    hiddenBelow: clamp(inner.top + inner.height - outer.top - outer.height, 0, inner.height - hiddenAbove),
  };
}

/** A column that scrolls when its content is too tall. It owns its offset, and keeps the focus in sight. */
export function ScrollView({ minHeight = 1, hasInnerScrollbar, children }: ScrollViewProps): ReactNode {
  const [viewport, content] = [useRef<DOMElement>(null), useRef<DOMElement>(null)];
  const inputs = useContext(InputCountContext);
  const scrolled = useRef<{ readonly to: number; readonly atInput: number }>(undefined);

  const { offset, count, room, width, hiddenAbove, hiddenBelow } = useMeasured(UNMEASURED, (current) => {
    if (!viewport.current || !content.current) return current;
    const [{ width, height: room }, { height: count }] = [sizeOf(viewport.current), sizeOf(content.current)];
    const byHand = scrolled.current?.atInput === inputs.count ? scrolled.current.to : undefined;
    const wanted = count <= room ? 0 : (byHand ?? followFocus(content.current, current.offset, room));
    // Without an overflow the sizes are not needed, and leaving them out saves a render.
    const sizes = count <= room ? UNMEASURED : { count, room, width };
    return { ...sizes, offset: offsetWithin(wanted, count, room), ...hiddenByOuterView(viewport.current) };
  });

  useTarget(viewport, {
    onScroll(key) {
      const to = offsetWithin(offset + stepsOf(key, room), count, room);
      if (to !== offset) scrolled.current = { to, atInput: inputs.count };
      return to !== offset;
    },
  });

  const size = minHeight === 'content' ? {} : { flexGrow: 1, flexShrink: 0, flexBasis: 0, minHeight };
  return (
    <Box ref={viewport} flexDirection="column" {...size}>
      <Box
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
