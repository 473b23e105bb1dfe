// Widgets say here what they do with a click or a scroll key, and the shell finds them in the laid-out tree.
import type { DOMElement } from 'ink';
import { useLayoutEffect } from 'react';
import type { Point } from '#lib/input.ts';
import { boxesIn, rectangleOf } from './ink-internals.ts';
import type { BoxRef } from './measure.ts';

/** What a box answers to. */
export interface Target {
  /** Gets the cell that was clicked, counted from the box's own corner. */
  readonly onClick?: ((point: Point) => void) | undefined;
  /** What a click on it means. A double click acts once if this changes between its clicks. */
  readonly meaning?: string | ((point: Point) => string | undefined) | undefined;
  /** Scrolls by a key, and says whether anything moved. */
  readonly onScroll?: ((key: string) => boolean) | undefined;
  /** Whether it leaves scroll keys to others, and takes only the wheel above it. */
  readonly isPassive?: boolean | undefined;
  /** The rows of the box that hold the focus, which a scroll view keeps in sight. */
  readonly focus?: { readonly top: number; readonly height?: number } | undefined;
}

/** A box with what it answers to. */
interface Found {
  readonly node: DOMElement;
  readonly target: Target;
}

const targets = new WeakMap<DOMElement, Target>();

/** Makes a box answer to the mouse or to scroll keys. */
export function useTarget(box: BoxRef, target: Target): void {
  useLayoutEffect(() => {
    if (box.current) targets.set(box.current, target);
  });
}

/** Every target in a box, inner ones before those around them. */
export function targetsIn(node: DOMElement): Found[] {
  const target = targets.get(node);
  return [...boxesIn(node).flatMap(targetsIn), ...(target ? [{ node, target }] : [])];
}

/** The targets under a cell, the topmost first. What is scrolled out of its box is under nothing. */
export function targetsAt(node: DOMElement, point: Point): Found[] {
  const { left, top, width, height } = rectangleOf(node);
  if (point.x < left || point.y < top || point.x >= left + width || point.y >= top + height) return [];
  const target = targets.get(node);
  const inner = boxesIn(node)
    .reverse()
    .flatMap((child) => targetsAt(child, point));
  return target ? [...inner, { node, target }] : inner;
}

/** What a click on a cell would do, if anything. */
export function clickAt(
  root: DOMElement,
  { x, y }: Point,
): { readonly meaning: unknown; run(): void } | undefined {
  const found = targetsAt(root, { x, y }).find(({ target }) => target.onClick);
  if (!found) return undefined;
  const { left, top } = rectangleOf(found.node);
  const point = { x: x - left, y: y - top };
  const { meaning, onClick } = found.target;
  return {
    meaning: (typeof meaning === 'function' ? meaning(point) : meaning) ?? found.node,
    run: () => onClick?.(point),
  };
}
