import { toAsciiDigits } from '../lib/digits.ts';
import { isCharacter } from '../lib/input.ts';

/** An edit in the only terms that ink-text-input knows: arrows, Backspace and text. */
export interface Edit {
  readonly strokes: readonly string[];
  /** Where the caret ends up. */
  readonly caret: number;
  /** How many characters the text gains. */
  readonly growth: number;
}

/** The keys of a text field, for help and the manual. */
export const FIELD_KEYS: readonly { keys: string[]; keysLabel: string; help: string }[] = [
  {
    keys: ['left', 'right', 'home', 'end', 'ctrl+a', 'ctrl+e'],
    keysLabel: '←→ Home',
    help: 'move the caret',
  },
  { keys: ['backspace', 'delete'], keysLabel: 'Delete', help: 'delete a character' },
];

const LEFT = '\x1b[D';
const RIGHT = '\x1b[C';
const BACKSPACE = '\x7f';

/** Moves the caret. */
export function move(from: number, to: number): Edit {
  return { strokes: Array(Math.abs(to - from)).fill(to < from ? LEFT : RIGHT), caret: to, growth: 0 };
}

/**
 * Inserts text, made safe to show and one code unit a character, as ink-text-input's caret assumes. A
 * line break stays visible, so that two pasted numbers are never read as one.
 */
export function insertion(typed: string, caret: number): Edit {
  const text = /^[ -~]*$/.test(typed)
    ? typed
    : typed
        .normalize('NFC')
        .replace(/[\u{10000}-\u{10ffff}]/gu, toAsciiDigits)
        .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
        .replace(/\r\n|[\r\n\t]/g, '↵')
        .replace(/[\p{C}\p{M}\p{Zl}\p{Zp}\u1100-\u11ff\u{10000}-\u{10ffff}]/gu, '?');
  return { strokes: text === '' ? [] : [text], caret: caret + text.length, growth: text.length };
}

/** What a key does in a field of some length, or nothing if it is not a field's key. */
export function editFor(key: string, caret: number, length: number): Edit | undefined {
  switch (key) {
    case 'left':
      return move(caret, Math.max(0, caret - 1));
    case 'right':
      return move(caret, Math.min(length, caret + 1));
    case 'home':
    case 'ctrl+a':
      return move(caret, 0);
    case 'end':
    case 'ctrl+e':
      return move(caret, length);
    case 'backspace':
      return caret === 0 ? move(caret, caret) : { strokes: [BACKSPACE], caret: caret - 1, growth: -1 };
    case 'delete':
      return caret === length ? move(caret, caret) : { strokes: [RIGHT, BACKSPACE], caret, growth: -1 };
    default:
      return isCharacter(key) ? insertion(key, caret) : undefined;
  }
}
