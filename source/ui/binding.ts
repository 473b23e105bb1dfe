import { type Context, createContext } from 'react';
import { capitalize } from '#lib/text.ts';

/** One of the values that a binding picks among. */
export interface Choice<Intent> {
  readonly label: string;
  /** A few words beside it. */
  readonly note?: string;
  /** Other words that the filter finds it by. */
  readonly synonyms?: string;
  readonly isCurrent?: boolean;
  readonly intent: Intent;
}

/** One thing that the user can do. The same row drives the key, its button, the key bar, the menu, help and the manual. */
export interface Binding<State = never, Intent = unknown> {
  /** A click stands for the first. With none, it is reached by its button and the menu. */
  readonly keys: readonly string[];
  /** The keys as the user is shown them, where the first alone will not do. */
  readonly keysLabel?: string;
  /** A word or two, for a button. */
  readonly label: string;
  /** A few words, for the menu, help and the manual. */
  readonly help: string;
  /** Other words that people would type for it in the menu, with spaces between. */
  readonly synonyms?: string;
  /** Whether the key bar shows it. */
  readonly isHinted?: boolean;
  /** Whether the menu leaves it out: it only moves about, or depends on which key was pressed, as with digits. */
  readonly isNavigation?: boolean;
  /** Whether it belongs to the present mode. */
  when?(state: State): boolean;
  /** Why it cannot be done just now, if it cannot. */
  blocked?(state: State): string | undefined;
  /** What the menu and its button offer in a list. */
  choices?(state: State): readonly Choice<Intent>[];
  /** What its keys do. Without this, they open the list of choices. */
  intent?(state: State, key: string): Intent;
}

/** A binding as it stands just now. */
export interface Control {
  readonly binding: Binding;
  /** Why it is blocked, if it is. */
  readonly problem: string | undefined;
  choices(): readonly (Choice<unknown> & { run(): void })[];
  /** Does what a key of it does, or says why not. */
  press(key: string): void;
  /** Does what its button does, or says why not. */
  click(): void;
}

/** The controls of a layer, for its buttons. */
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
  if (key.length <= 1) return KEY_NAMES[key] ?? key;
  return key
    .split('+')
    .map((part) => KEY_NAMES[part] ?? capitalize(part))
    .join('+');
}

/** A binding's keys in a few characters. */
export function keysLabelOf({ keys: [key = ''], keysLabel }: Pick<Binding, 'keys' | 'keysLabel'>): string {
  return keysLabel ?? keyName(key);
}
