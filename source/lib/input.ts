/** One thing that the user did. */
export type Input =
  /** `name` is a character, or a word such as `enter`, `shift+tab`, `ctrl+u` or `wheeldown`. */
  | { readonly type: 'key'; readonly name: string }
  | { readonly type: 'paste'; readonly text: string }
  /** A paste too long to keep. It is given as soon as that is known. */
  | { readonly type: 'overlong-paste' }
  /** Cells count from 0. */
  | { readonly type: 'click'; readonly x: number; readonly y: number };

// The letters of the Russian, Ukrainian and Belarusian layouts, and the Latin ones on the same keys.
const CYRILLIC = 'йцукенгшщзфывапролдячсмитьіў';
const LATIN = 'qwertyuiopasdfghjklzxcvbnmso';

/** Whether a key types a character. */
export function isCharacter(name: string): boolean {
  return [...name].length === 1;
}

/** The shortcut that a key stands for, whatever Caps Lock and the layout make of it. */
export function shortcutOf(name: string): string {
  const lower = name.toLowerCase();
  return (lower.length === 1 && LATIN[CYRILLIC.indexOf(lower)]) || lower;
}
