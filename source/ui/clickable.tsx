import { Box, type DOMElement, Text } from 'ink';
import { memo, type ReactNode, type RefObject, useLayoutEffect, useRef } from 'react';
import { type Line, styled } from './line.ts';

interface ClickableProps {
  readonly lines: readonly Line[];
  /** Gets the column that was clicked, counted from the left edge of the lines. */
  onClick(column: number): void;
}

const handlers = new WeakMap<DOMElement, ClickableProps['onClick']>();

const Target = memo(
  ({ text, box }: { readonly text: string; readonly box: RefObject<DOMElement | null> }) => (
    <Box ref={box} flexShrink={0}>
      <Text>{text}</Text>
    </Box>
  ),
);

/** Text that answers to the mouse. A new handler alone does not draw it again. */
export function Clickable({ lines, onClick }: ClickableProps): ReactNode {
  const box = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    if (box.current) handlers.set(box.current, onClick);
  });
  return <Target text={styled(lines)} box={box} />;
}

/** Clicks whatever was laid out over a cell of a box. */
export function clickWithin(node: DOMElement, x: number, y: number): void {
  if (!node.yogaNode) return;
  const { left, top, width, height } = node.yogaNode.getComputedLayout();
  if (x < left || y < top || x >= left + width || y >= top + height) return;
  handlers.get(node)?.(x - left);
  for (const child of node.childNodes)
    if (child.nodeName === 'ink-box') clickWithin(child, x - left, y - top);
}
