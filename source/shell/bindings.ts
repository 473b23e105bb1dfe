import { cycle } from '../lib/list.ts';
import { SCROLL_KEYS } from '../ui/scrolling.ts';
import type { Binding, FocusedField } from '../ui/tab.ts';
import { isTooSmall, type Shell, type ShellAction } from './state.ts';

/** What the shell's keys ask for: a change of its state, or something that only its owner can do. */
export type ShellRequest =
  | ShellAction
  | { readonly type: 'scroll-help'; readonly key: string }
  | { readonly type: 'quit' }
  | { readonly type: 'suspend' };

const hasRoom = ({ size }: Shell): boolean => !isTooSmall(size);
const isHelping = (shell: Shell): boolean => hasRoom(shell) && shell.help !== undefined;

/** The keys that work on every tab, in a focused field too. */
export const SHELL_BINDINGS: readonly Binding<Shell, ShellRequest>[] = [
  {
    id: 'close-help',
    keys: ['escape'],
    label: 'Close',
    help: 'close help',
    when: isHelping,
    action: () => ({ type: 'help', scroll: undefined }),
  },
  {
    id: 'scroll-help',
    keys: SCROLL_KEYS,
    keysLabel: '↑↓',
    label: 'Scroll',
    help: 'scroll help',
    when: isHelping,
    action: (_shell, key) => ({ type: 'scroll-help', key }),
  },
  {
    id: 'next-tab',
    keys: ['tab'],
    label: 'Next',
    help: 'next tab',
    isHinted: true,
    when: hasRoom,
    action: ({ tabs, active }) => ({ type: 'show', tab: cycle(tabs, active) }),
  },
  {
    id: 'previous-tab',
    keys: ['shift+tab'],
    label: 'Previous',
    help: 'previous tab',
    when: hasRoom,
    action: ({ tabs, active }) => ({ type: 'show', tab: cycle(tabs, active, -1) }),
  },
  {
    id: 'help',
    keys: ['?'],
    label: 'Help',
    help: 'open or close help',
    isHinted: true,
    when: hasRoom,
    action: ({ help }) => ({ type: 'help', scroll: help === undefined ? 0 : undefined }),
  },
  {
    id: 'suspend',
    keys: ['ctrl+z'],
    label: 'Suspend',
    help: 'suspend; fg resumes',
    action: () => ({ type: 'suspend' }),
  },
  {
    id: 'quit',
    keys: ['q', 'ctrl+c'],
    label: 'Quit',
    help: 'quit; Ctrl+C does too',
    isHinted: true,
    action: () => ({ type: 'quit' }),
  },
];

/** The key that clears a field, whichever tab the field is on. */
export const CLEAR_FIELD: Binding<FocusedField> = {
  id: 'clear',
  keys: ['ctrl+u'],
  label: 'Clear',
  help: 'clear the field',
  isHinted: true,
  action: (field) => field.edit(''),
};
