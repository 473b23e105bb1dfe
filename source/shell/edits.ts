import { toAsciiDigits } from '#lib/digits.ts';
import { isCharacter } from '#lib/input.ts';
import { graphemesOf, isPlainAscii, replaceStrays } from '#lib/text.ts';
import type { Binding } from '#ui/binding.ts';
import type { Editing } from '#ui/field.tsx';

/** A field after a key. */
export interface Edit {
  readonly text: string;
  readonly caret: number;
  /** What to send to ink-text-input, if it can make this edit itself. */
  readonly stroke?: string;
}

/** The keys of a text field, for help and the manual. */
export const FIELD_KEYS: readonly Pick<Binding, 'keys' | 'keysLabel' | 'help'>[] = [
  {
    keys: ['left', 'right', 'home', 'end', 'ctrl+a', 'ctrl+e'],
    keysLabel: '←→ Home',
    help: 'move the caret',
  },
  { keys: ['ctrl+left', 'ctrl+right', 'alt+b', 'alt+f'], keysLabel: 'Ctrl+←→', help: 'move by a word' },
  { keys: ['delete', 'backspace', 'ctrl+d'], help: 'delete a character' },
  { keys: ['ctrl+w', 'ctrl+backspace'], help: 'delete the word before' },
  { keys: ['alt+d', 'ctrl+delete'], help: 'delete the word after' },
  { keys: ['ctrl+k'], help: 'delete to the end' },
  { keys: ['ctrl+u'], help: 'clear the field' },
];

const BACKSPACE = '\x7f';

/** Text made safe to show. A line break stays visible, so that two pasted numbers are never read as one. */
function showable(typed: string): string {
  if (isPlainAscii(typed)) return typed;
  const text = typed
    .normalize('NFC')
    .replace(/[\u{10000}-\u{10ffff}]/gu, toAsciiDigits)
    .replace(/\r\n|[\r\n\t]/g, '↵');
  const visible = replaceStrays(text, /\p{Default_Ignorable_Code_Point}/gu, '');
  return replaceStrays(visible, /[\p{C}\p{Zl}\p{Zp}\u1100-\u11ff]/gu, '?');
}

/** What Backspace leaves. It takes an emoji whole, and a letter's marks one at a time, as they were typed. */
function backspaced(text: string): string {
  const last = graphemesOf(text).at(-1) ?? '';
  const isEmoji = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u.test(last);
  return isEmoji ? text.slice(0, -last.length) : text.replace(/.$/u, '');
}

/** Inserts text at the caret, or in place of the selection. */
export function insertion({ text, caret, isSelected }: Editing, typed: string): Edit {
  const added = showable(typed);
  if (added === '') return { text, caret };
  if (isSelected) return { text: added, caret: added.length };
  return {
    text: text.slice(0, caret) + added + text.slice(caret),
    caret: caret + added.length,
    stroke: added,
  };
}

/** What a key does in a field, or nothing if it is not a field's key. */
export function editFor(editing: Editing, key: string): Edit | undefined {
  const { text, caret } = editing;
  const before = text.slice(0, caret);
  const after = text.slice(caret);
  const moveTo = (place: number): Edit => ({ text, caret: place });
  const keep = (start: string, end: string): Edit => ({ text: start + end, caret: start.length });
  const beforeLetter = graphemesOf(before).slice(0, -1).join('');
  const afterLetter = graphemesOf(after).slice(1).join('');
  // As in a shell, Ctrl+W takes a word up to a space, and the other word keys stop at punctuation too.
  const beforeWord = before.replace(/[\p{L}\p{M}\p{N}]*[^\p{L}\p{M}\p{N}]*$/u, '');
  const afterWord = after.replace(/^[^\p{L}\p{M}\p{N}]*[\p{L}\p{M}\p{N}]*/u, '');
  switch (key.toLowerCase()) {
    case 'left':
      return moveTo(beforeLetter.length);
    case 'right':
      return moveTo(text.length - afterLetter.length);
    case 'home':
    case 'ctrl+a':
      return moveTo(0);
    case 'end':
    case 'ctrl+e':
      return moveTo(text.length);
    case 'ctrl+left':
    case 'alt+b':
      return moveTo(beforeWord.length);
    case 'ctrl+right':
    case 'alt+f':
      return moveTo(text.length - afterWord.length);
    case 'backspace':
      // ink-text-input deletes one code unit, which is only half of some characters.
      return beforeLetter.length === caret - 1
        ? { ...keep(beforeLetter, after), stroke: BACKSPACE }
        : keep(backspaced(before), after);
    case 'delete':
    case 'ctrl+d':
      return editing.isSelected ? keep('', '') : keep(before, afterLetter);
    case 'ctrl+w':
      return keep(before.replace(/\S*\s*$/, ''), after);
    case 'ctrl+backspace':
      return keep(beforeWord, after);
    case 'ctrl+delete':
    case 'alt+d':
      return editing.isSelected ? keep('', '') : keep(before, afterWord);
    case 'ctrl+k':
      return keep(before, '');
    case 'ctrl+u':
      return keep('', '');
    default:
      return isCharacter(key) ? insertion(editing, key) : undefined;
  }
}
