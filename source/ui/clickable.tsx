import { Box, type DOMElement } from 'ink';
import type { ReactNode } from 'react';

const handlers = new WeakMap<DOMElement, () => void>();

/** Makes whatever its children cover answer to the mouse. */
export function Clickable({
  onClick,
  children,
}: {
  onClick(): void;
  readonly children: ReactNode;
}): ReactNode {
  const register = (node: DOMElement | null): void => {
    if (node) handlers.set(node, onClick);
  };
  return (
    <Box ref={register} flexDirection="column" flexShrink={0}>
      {children}
    </Box>
  );
}

/** The handler of the innermost clickable box that was laid out over a cell. */
export function handlerAt(node: DOMElement, x: number, y: number): (() => void) | undefined {
  if (!node.yogaNode) return undefined;
  const { left, top, width, height } = node.yogaNode.getComputedLayout();
  if (x < left || y < top || x >= left + width || y >= top + height) return undefined;
  const inner = node.childNodes.map((child) =>
    child.nodeName === 'ink-box' ? handlerAt(child, x - left, y - top) : undefined,
  );
  return inner.find(Boolean) ?? handlers.get(node);
}
