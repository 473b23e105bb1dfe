import { cycle } from '#lib/list.ts';
import { CAN_SUSPEND } from '#system/terminal/terminal.ts';
import type { Binding } from '#ui/binding.ts';
import { SCROLL_KEYS } from '#ui/scrolling.ts';
import { HELP } from './help.tsx';
import { MENU } from './menu.tsx';
import { isCovered, isTooSmall, type Shell, type ShellIntent } from './state.ts';

const hasRoom = ({ size }: Shell): boolean => !isTooSmall(size);

/** The keys that work on every tab and in every layer, unless the layer on top takes them. */
export const GLOBAL_BINDINGS = {
  close: {
    keys: ['escape'],
    label: 'Close',
    help: 'close what is on top',
    isNavigation: true,
    when: (shell) => hasRoom(shell) && isCovered(shell),
    intent: () => ({ type: 'close' }),
  },
  nextTab: {
    keys: ['tab'],
    label: 'Next',
    help: 'go to the next tab',
    isNavigation: true,
    when: hasRoom,
    intent: ({ tools, active }) => ({ type: 'show', tool: cycle(tools, active) }),
  },
  previousTab: {
    keys: ['shift+tab'],
    label: 'Previous',
    help: 'go to the previous tab',
    isNavigation: true,
    when: hasRoom,
    intent: ({ tools, active }) => ({ type: 'show', tool: cycle(tools, active, -1) }),
  },
  scroll: {
    keys: SCROLL_KEYS,
    keysLabel: 'PgUp PgDn',
    label: 'Scroll',
    help: 'scroll what does not fit',
    isNavigation: true,
    when: hasRoom,
    intent: (_shell, key) => ({ type: 'scroll', key }),
  },
  menu: {
    keys: [':'],
    label: 'Menu',
    help: 'open the menu of all actions',
    isNavigation: true,
    when: hasRoom,
    intent: ({ overlay }) => (overlay === MENU ? { type: 'close' } : { type: 'open-overlay', overlay: MENU }),
  },
  help: {
    keys: ['?'],
    label: 'Help',
    help: 'help: show the rules and keys',
    synonyms: 'how manual instructions shortcuts about',
    when: hasRoom,
    intent: ({ overlay }) => (overlay === HELP ? { type: 'close' } : { type: 'open-overlay', overlay: HELP }),
  },
  repaint: {
    keys: ['ctrl+l'],
    label: 'Repaint',
    help: 'repaint the screen',
    synonyms: 'refresh redraw',
    intent: () => ({ type: 'repaint' }),
  },
  suspend: {
    keys: ['ctrl+z'],
    label: 'Suspend',
    help: 'suspend until you type fg',
    when: () => CAN_SUSPEND,
    intent: () => ({ type: 'suspend' }),
  },
  quit: {
    keys: ['q', 'ctrl+c'],
    label: 'Exit',
    help: 'exit; Ctrl+C does too',
    synonyms: 'quit leave close stop bye',
    intent: () => ({ type: 'quit' }),
  },
} satisfies Record<string, Binding<Shell, ShellIntent>>;
