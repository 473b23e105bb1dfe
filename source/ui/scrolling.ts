import type { DOMElement } from 'ink';
import type { Point } from '#lib/input.ts';
import { clamp } from '#lib/list.ts';
import { clipAround, rectangleOf } from './ink-internals.ts';
import { targetsAt, targetsIn } from './targets.ts';

const WHEEL_ROWS = 3;

/** The keys that go to whatever can scroll, where no binding takes them. */
export const SCROLL_KEYS: readonly string[] = [
  'down',
  'up',
  'home',
  'end',
  'pagedown',
  'pageup',
  'wheeldown',
  'wheelup',
];

/** How far a key moves through a list of which `room` rows are in sight. */
export function stepsOf(key: string, room = 1): number {
  const direction = key.endsWith('up') || key === 'left' || key === 'home' ? -1 : 1;
  if (key === 'home' || key === 'end') return direction * Number.MAX_SAFE_INTEGER;
  if (key.startsWith('page')) return direction * Math.max(1, room - 1);
  return direction * (key.startsWith('wheel') ? clamp(room - 1, 1, WHEEL_ROWS) : 1);
}

/** The first row in sight, held within `count` rows of which `room` can be seen. */
export function offsetWithin(offset: number, count: number, room: number): number {
  return clamp(offset, 0, Math.max(0, count - room));
}

/** How many rows of a box the scroll view around it hides, at each end. */
export function hiddenRowsOf(node: DOMElement): {
  hiddenAbove: number;
  hiddenBelow: number;
  isOutOfSight: boolean;
} {
  const inner = rectangleOf(node);
  const outer = rectangleOf(clipAround(node) ?? node);
  const hiddenAbove = clamp(outer.top - inner.top, 0, inner.height);
  const hiddenBelow = clamp(
    inner.top + inner.height - outer.top - outer.height,
    0,
    inner.height - hiddenAbove,
  );
  return {
    hiddenAbove,
    hiddenBelow,
    isOutOfSight: inner.height > 0 && hiddenAbove + hiddenBelow === inner.height,
  };
}

/** A box's offset after a key. A page is only the part of it that is in sight, so that no row is passed over. */
export function offsetAfter(
  key: string,
  node: DOMElement | null,
  { offset, count, room }: Record<'offset' | 'count' | 'room', number>,
): number {
  if (!node) return offset;
  const { hiddenAbove, hiddenBelow } = hiddenRowsOf(node);
  const inSight = room - hiddenAbove - hiddenBelow;
  return inSight > 0 ? offsetWithin(offset + stepsOf(key, inSight), count, room) : offset;
}

/** Gives a key to the first widget in a box that it moves: the one under the wheel, or else the next in reading order. */
export function scrollWithin(node: DOMElement, key: string, pointer: Point | undefined): void {
  const inOrder = targetsIn(node).filter(({ target }) => !target.isPassive);
  const candidates = [
    ...(pointer ? targetsAt(node, pointer) : []),
    ...(stepsOf(key) < 0 ? inOrder.reverse() : inOrder),
  ];
  candidates.some(({ target }) => target.onScroll?.(key));
}
