import type { Notice } from '#core/model.ts';
import type { Size } from '#lib/size.ts';
import type { Tool } from '#tool.ts';
import type { Binding, Control } from '#ui/binding.ts';
import type { Layer, Tab, TabLayer, TabState } from '#ui/tab.ts';

/** A dialog of whichever tab is in front. */
export type TabDialog = TabLayer<unknown, unknown, unknown>;

/** Where the menu stands. */
export interface MenuState {
  readonly filter: string;
  readonly selected: number;
  /** The binding whose choices it lists, in place of everything. */
  readonly choosing: Binding | undefined;
}

/** Everything on screen that belongs to no tool. */
export interface Shell {
  readonly tools: readonly Tool[];
  readonly active: Tool;
  readonly size: Size;
  /** What the tab in front has opened over itself, the topmost last. */
  readonly dialogs: readonly TabDialog[];
  /** The shell's own layer over all those, such as help or the menu. */
  readonly overlay: ShellLayer | undefined;
  readonly menu: MenuState;
  /** About the last key; the next one clears it. */
  readonly notice: Notice | undefined;
  /** About the saved data; it stays until the tab changes. */
  readonly journalNotice: string | undefined;
}

/** Everything that can happen to the shell. */
export type ShellAction =
  | { readonly type: 'show'; readonly tool: Tool }
  | { readonly type: 'open-dialog'; readonly dialog: TabDialog }
  | { readonly type: 'open-overlay'; readonly overlay: ShellLayer; readonly menu?: Partial<MenuState> }
  | { readonly type: 'close' }
  | { readonly type: 'menu'; readonly change: Partial<MenuState> }
  | { readonly type: 'resize'; readonly size: Size }
  | { readonly type: 'notify'; readonly notice: Notice | undefined }
  | { readonly type: 'report-journal'; readonly text: string };

/** What the shell's bindings ask for: a change of its state, or something that only its owner can do. */
export type ShellIntent =
  | ShellAction
  | { readonly type: 'scroll'; readonly key: string }
  /** Closes the top layer, and then does what was picked in it. */
  | { readonly type: 'close-and-run'; run(): void }
  | { readonly type: 'quit' | 'suspend' | 'repaint' };

/** What an overlay can see of the screen under it. */
export interface OverlayState {
  readonly shell: Shell;
  readonly tab: Tab;
  readonly tabState: TabState<unknown, unknown>;
  /** What can be done on the tab, or in its topmost dialog. */
  readonly localControls: readonly Control[];
  readonly globalControls: readonly Control[];
  readonly hasField: boolean;
}

/** A layer that belongs to the shell. */
export type ShellLayer = Layer<OverlayState, ShellIntent>;

/** The smallest terminal in which the tools can be used. */
export const LEAST_SIZE: Size = { width: 40, height: 12 };

const FRESH_MENU: MenuState = { filter: '', selected: 0, choosing: undefined };

/** Whether there is no room for the tools. */
export function isTooSmall({ width, height }: Size): boolean {
  return width < LEAST_SIZE.width || height < LEAST_SIZE.height;
}

/** Whether anything lies over the tab. */
export function isCovered({ dialogs, overlay }: Shell): boolean {
  return overlay !== undefined || dialogs.length > 0;
}

/** The shell with a tool in front, and nothing over it. */
export function startShell(tools: readonly Tool[], active: Tool, size: Size): Shell {
  return {
    tools,
    active,
    size,
    dialogs: [],
    overlay: undefined,
    menu: FRESH_MENU,
    notice: undefined,
    journalNotice: undefined,
  };
}

/** The shell's reducer. */
export function reduceShell(shell: Shell, action: ShellAction): Shell {
  switch (action.type) {
    case 'show':
      return startShell(shell.tools, action.tool, shell.size);
    case 'open-dialog':
      return { ...shell, dialogs: [...shell.dialogs, action.dialog] };
    case 'open-overlay':
      return { ...shell, overlay: action.overlay, menu: { ...FRESH_MENU, ...action.menu } };
    case 'close':
      return shell.overlay
        ? { ...shell, overlay: undefined }
        : { ...shell, dialogs: shell.dialogs.slice(0, -1) };
    case 'menu':
      return { ...shell, menu: { ...shell.menu, ...action.change } };
    case 'resize':
      return { ...shell, size: action.size };
    case 'notify':
      return action.notice === shell.notice ? shell : { ...shell, notice: action.notice };
    case 'report-journal':
      return { ...shell, journalNotice: action.text };
  }
}
