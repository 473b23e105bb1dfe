import { type Context, createContext } from 'react';
import { capitalize } from '../lib/text.ts';
import type { Binding } from './tab.ts';

/** A binding as it stands just now. */
export interface Control extends Pick<Binding, 'id' | 'keys' | 'label' | 'help' | 'isHinted'> {
  readonly keysLabel: string;
  readonly isBlocked: boolean;
  /** Does it, or says why not. */
  run(key?: string): void;
}

/** The controls of the tab in front, for its buttons. */
export const ControlsContext: Context<readonly Control[]> = createContext<readonly Control[]>([]);

const KEY_NAMES: Record<string, string> = {
  escape: 'Esc',
  ' ': 'Space',
  pageup: 'PgUp',
  pagedown: 'PgDn',
  left: '←',
  right: '→',
  up: '↑',
  down: '↓',
};

/** A key as the user is shown it: `r`, `Ctrl+T`, `←`. */
export function keyName(key: string): string {
  return KEY_NAMES[key] ?? (key.length === 1 ? key : key.split('+').map(capitalize).join('+'));
}

/** A binding's keys in a few characters. */
export function keysLabelOf({ keys: [key = ''], keysLabel }: Binding): string {
  return keysLabel ?? keyName(key);
}
