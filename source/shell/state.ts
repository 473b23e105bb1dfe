import type { Size } from '../lib/size.ts';
import type { Notice } from '../models/model.ts';
import type { Tab } from '../ui/tab.ts';

/** Everything on screen that belongs to no tool. */
export interface Shell {
  readonly tabs: readonly Tab[];
  readonly active: Tab;
  readonly size: Size;
  /** While help is open, its first line in sight. */
  readonly help: number | undefined;
  /** About the last key; the next one clears it. */
  readonly notice: Notice | undefined;
  /** About the saved data; it stays until the tab changes. */
  readonly bulletin: string | undefined;
}

/** Everything that can happen to the shell. */
export type ShellAction =
  | { readonly type: 'show'; readonly tab: Tab }
  | { readonly type: 'help'; readonly scroll: number | undefined }
  | { readonly type: 'resize'; readonly size: Size }
  | { readonly type: 'notify'; readonly notice: Notice | undefined }
  | { readonly type: 'announce'; readonly bulletin: string };

/** The smallest terminal in which the tools can be used. */
export const LEAST_SIZE: Size = { width: 40, height: 12 };

const LEAST_HEIGHT_FOR_STRIP = 15;

/** Whether there is no room for the tools. */
export function isTooSmall({ width, height }: Size): boolean {
  return width < LEAST_SIZE.width || height < LEAST_SIZE.height;
}

/** Whether there is a row to spare for the other tools' live state. */
export function hasStrip({ height }: Size): boolean {
  return height >= LEAST_HEIGHT_FOR_STRIP;
}

/** The room between the tab bar and the bars at the bottom. */
export function bodyOf(size: Size): Size {
  return { width: size.width, height: size.height - (hasStrip(size) ? 3 : 2) };
}

/** Whether the tab in front is on screen and takes keys. */
export function isTabInReach({ size, help }: Shell): boolean {
  return help === undefined && !isTooSmall(size);
}

/** The shell's reducer. */
export function reduceShell(shell: Shell, action: ShellAction): Shell {
  switch (action.type) {
    case 'show':
      return { ...shell, active: action.tab, help: undefined, bulletin: undefined };
    case 'help':
      return { ...shell, help: action.scroll };
    case 'resize':
      return { ...shell, size: action.size };
    case 'notify':
      return { ...shell, notice: action.notice };
    case 'announce':
      return { ...shell, bulletin: action.bulletin };
  }
}
