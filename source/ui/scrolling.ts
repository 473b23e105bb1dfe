import { clamp } from '../lib/list.ts';

const WHEEL_ROWS = 3;

/** The keys that scroll a list where the arrows are taken. */
export const PAGE_KEYS: readonly string[] = ['pagedown', 'pageup', 'wheeldown', 'wheelup'];

/** The keys that scroll a list, or move through it. */
export const SCROLL_KEYS: readonly string[] = ['down', 'up', 'home', 'end', ...PAGE_KEYS];

/** How far a key moves through a list of which `room` rows are in sight. */
export function stepsOf(key: string, room: number): number {
  const direction = key.endsWith('up') || key === 'left' || key === 'home' ? -1 : 1;
  if (key === 'home' || key === 'end') return direction * Number.MAX_SAFE_INTEGER;
  if (key.startsWith('page')) return direction * Math.max(1, room);
  return direction * (key.startsWith('wheel') ? clamp(room - 1, 1, WHEEL_ROWS) : 1);
}

/** The first row in sight, held within a list. */
export function scrollWithin(scroll: number, count: number, room: number): number {
  return clamp(scroll, 0, Math.max(0, count - room));
}

/** The first row in sight after a key. `page` is how many rows a page key moves. */
export function scrollAfter(key: string, scroll: number, count: number, room: number, page = room): number {
  return scrollWithin(scrollWithin(scroll, count, room) + stepsOf(key, page), count, room);
}
