import { toAsciiDigits } from './digits.ts';

/** A cell of the screen, counted from 0. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One thing that the user did. */
export type Input =
  /**
   * `name` is a character, or a word such as `enter`, `shift+tab`, `ctrl+u` or `wheeldown`.
   * A turn of the wheel says where the pointer was.
   */
  | { readonly type: 'key'; readonly name: string; readonly at?: Point }
  | { readonly type: 'paste'; readonly text: string }
  /** A paste too long to keep. It is given as soon as that is known. */
  | { readonly type: 'overlong-paste' }
  | ({ readonly type: 'click' } & Point);

/** The letters of other layouts, and the Latin ones on the same keys. */
const LAYOUTS: readonly (readonly [letters: string, latin: string])[] = [
  // Russian, Ukrainian and Belarusian
  ['йцукенгшщзфывапролдячсмитьіў', 'qwertyuiopasdfghjklzxcvbnmso'],
  // Greek
  ['ςερτυθιοπασδφγηξκλζχψωβνμ', 'wertyuiopasdfghjklzxcvbnm'],
  // Hebrew
  ['קראטוןםפשדגכעיחלךזסבהנמצ', 'ertyuiopasdfghjklzxcvbnm'],
  // Korean, with its shifted letters
  ['ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ', 'qwertyuiopasdfghjklzxcvbnmqwertop'],
];

const FULL_WIDTH = /^[！-～]$/;
const FULL_WIDTH_OFFSET = 0xfee0;
const IDEOGRAPHIC_SPACE = '\u3000';

/** Whether a key types a character. */
export function isCharacter(name: string): boolean {
  return [...name].length === 1;
}

/** The shortcut that a key stands for, whatever Caps Lock, the layout and an input method make of it. */
export function shortcutOf(name: string): string {
  const key = name.toLowerCase();
  if (key < '\x80' || !isCharacter(key)) return key;
  if (key === IDEOGRAPHIC_SPACE) return ' ';
  if (FULL_WIDTH.test(key)) return String.fromCharCode(key.charCodeAt(0) - FULL_WIDTH_OFFSET);
  const [letters, latin] = LAYOUTS.find(([layout]) => layout.includes(key)) ?? [];
  return (letters && latin?.[letters.indexOf(key)]) ?? toAsciiDigits(key);
}

/** What to say of an unbound key if it is a letter whose place on the keyboard cannot be told. */
export function layoutProblem(key: string): string | undefined {
  const shortcut = shortcutOf(key);
  const isForeign = shortcut >= '\x80' && /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(shortcut);
  return isForeign ? 'Shortcuts need a Latin keyboard layout: switch to one.' : undefined;
}
