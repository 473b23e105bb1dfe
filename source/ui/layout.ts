import { clamp } from '../lib/list.ts';
import type { Size } from '../lib/size.ts';

/** The least room in which a tab draws its framed layout. */
export const FULL_SIZE: Size = { width: 80, height: 20 };

/** Whether a tab has to use its compact, frameless layout. */
export function isCompact({ width, height }: Size): boolean {
  return width < FULL_SIZE.width || height < FULL_SIZE.height;
}

/** The room inside a panel of some size. */
export function inside({ width, height }: Size): Size {
  return { width: width - 4, height: height - 2 };
}

/** The room inside a compact layout's margins. */
export function withinMargins({ width, height }: Size): Size {
  return { width: width - 2, height };
}

/** The first item in sight when a list turns by pages to keep `selected` there. */
export function pageStart(count: number, selected: number, room: number): number {
  return clamp(selected - (selected % Math.max(1, room)), 0, Math.max(0, count - room));
}

/** Which items are in sight, such as `14–26 of 52`; nothing when all are. */
export function extentLabel(count: number, start: number, room: number): string | undefined {
  return count > room ? `${start + 1}–${Math.min(count, start + room)} of ${count}` : undefined;
}
