// Everything that Parlor needs of Ink beyond its documented interface is in this file.
import type { DOMElement } from 'ink';
import type { Size } from '#lib/size.ts';

/** Where a box was laid out. */
export interface Rectangle extends Size {
  readonly left: number;
  readonly top: number;
}

function required<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined) throw new Error(`This version of Ink has no ${name}.`);
  return value;
}

/** The size that a box was laid out at. */
export function sizeOf(node: DOMElement): Size {
  const yoga = required(node.yogaNode, 'yogaNode');
  return { width: yoga.getComputedWidth(), height: yoga.getComputedHeight() };
}

/** Where a box is on the screen. */
export function rectangleOf(node: DOMElement): Rectangle {
  let left = 0;
  let top = 0;
  for (let box: DOMElement | undefined = node; box; box = box.parentNode) {
    const yoga = required(box.yogaNode, 'yogaNode');
    left += yoga.getComputedLeft();
    top += yoga.getComputedTop();
  }
  return { left, top, ...sizeOf(node) };
}

/** The boxes directly inside a box, in the order in which they are drawn. */
export function boxesIn(node: DOMElement): DOMElement[] {
  return node.childNodes.filter((child): child is DOMElement => child.nodeName === 'ink-box');
}

/** The nearest box around a node that hides what overflows it. */
export function clipAround(node: DOMElement): DOMElement | undefined {
  const parent = node.parentNode;
  return !parent || parent.style.overflowY === 'hidden' ? parent : clipAround(parent);
}

/** Has Ink pass over a box when it draws a frame. Unlike `display: none`, this keeps the box's layout. */
export function setUndrawn(node: DOMElement, isUndrawn: boolean): void {
  node.internal_static = isUndrawn;
}

/**
 * Stops Ink from drawing a frame at every commit, and has it call `onCommit` instead. It gives the function
 * that draws a frame.
 */
export function takeOverDrawing(outermostBox: DOMElement | null, onCommit: () => void): () => void {
  const root = required(outermostBox?.parentNode, 'root node');
  const draw = required(root.onRender, 'onRender');
  root.onRender = onCommit;
  return draw;
}
