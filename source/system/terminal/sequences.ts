import { type Input, isCharacter, type Point, shortcutOf } from '#lib/input.ts';

const BY_LETTER: Record<string, string> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  Z: 'shift+tab',
};

const BY_NUMBER: Record<string, string> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
};

const CONTROLS: Record<string, string> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '\x1b': 'escape',
  '\x1f': 'ctrl+_',
};

// In application mode the keypad sends ESC O and its character moved up by 64.
const KEYPAD = /^[Mj-y]$/;
const KEYPAD_OFFSET = 64;
const RXVT_KEYS: Record<string, string> = { c: 'ctrl+right', d: 'ctrl+left' };

// The kitty protocol gives keys that are not characters a code in Unicode's private use area.
const PRIVATE_USE = { first: 0xe000, last: 0xf8ff };
const KITTY_KEYPAD_START = 57399;
const KITTY_KEYPAD =
  '0 1 2 3 4 5 6 7 8 9 . / * - + enter = , left right up down pageup pagedown home end insert delete';
const KITTY_RELEASE = 3;
/** The first number of a key in xterm's modifyOtherKeys form. The key's own code is the third. */
const OTHER_KEY = 27;
const LAST_CODE_POINT = 0x10ffff;

const SHIFT = 1;
const ALT = 2;
const CTRL = 4;
const CAPS_LOCK = 64;
const NUM_LOCK = 128;

/** The keys that go by words with Ctrl or Alt held, as in a shell. Either way their names start `ctrl+`. */
const BY_WORD = ['left', 'right', 'delete', 'backspace'];

const LEFT_BUTTON = 0;
/** The X10 form has one code for the release of any button. */
const X10_RELEASE = 3;
const MOUSE_MODIFIERS = 4 | 8 | 16;
const WHEEL: Record<number, string> = { 64: 'wheelup', 65: 'wheeldown' };

/** The left mouse button going down or coming up. The two together make a click. */
export type ButtonReport = Point & ({ readonly type: 'press' } | { readonly type: 'release' });

function key(name: string | undefined): Input | undefined {
  return name === undefined ? undefined : { type: 'key', name };
}

function nameOf(character: string): string | undefined {
  const code = character.codePointAt(0) ?? 0;
  if (CONTROLS[character]) return CONTROLS[character];
  if (code >= 1 && code <= 26) return `ctrl+${String.fromCharCode(code + 96)}`;
  const isControl = code < 0x20 || (code >= 0x80 && code < 0xa0);
  return isControl || character === '\ufffd' ? undefined : character;
}

/** The key that one character stands for. Broken UTF-8 and unnamed control characters are no key. */
export function characterKey(character: string): Input | undefined {
  return key(nameOf(character));
}

/** What the character after `ESC O` stands for. */
export function keypadKey(final: string): Input | undefined {
  return KEYPAD.test(final)
    ? characterKey(String.fromCharCode(final.charCodeAt(0) - KEYPAD_OFFSET))
    : key(BY_LETTER[final] ?? RXVT_KEYS[final]);
}

/** What a report from the mouse stands for, at a column and a row counted from 1. */
export function mouseReport(
  code: number,
  column: number,
  row: number,
  isRelease = false,
): Input | ButtonReport | undefined {
  const button = code & ~MOUSE_MODIFIERS;
  const at = { x: column - 1, y: row - 1 };
  const name = WHEEL[button];
  if (at.x < 0 || at.y < 0) return undefined;
  if (button === X10_RELEASE) return { type: 'release', ...at };
  if (button === LEFT_BUTTON) return { type: isRelease ? 'release' : 'press', ...at };
  return name === undefined || isRelease ? undefined : { type: 'key', name, at };
}

/** The name of a key with Alt held, which most terminals send as an ESC and then the key. */
export function withAlt(name: string): string {
  // The Linux console sends Shift+Tab this way.
  if (name === 'tab') return 'shift+tab';
  if (BY_WORD.includes(name)) return `ctrl+${name}`;
  // Ctrl+C always gets through.
  return isCharacter(name) || /^(enter|ctrl\+[^c])$/.test(name) ? `alt+${name}` : name;
}

/** The key that a character stands for after an ESC. */
export function altKey(character: string): Input | undefined {
  const name = nameOf(character);
  return key(name && withAlt(name));
}

function withModifiers(name: string | undefined, modifiers: number): string | undefined {
  if (name === undefined) return undefined;
  if (name === 'tab') return modifiers & SHIFT ? 'shift+tab' : name;
  if (modifiers & CTRL && BY_WORD.includes(name)) return `ctrl+${name}`;
  return modifiers & ALT ? withAlt(name) : name;
}

/** A key that modifyOtherKeys or the kitty protocol reports by its code, named as it is without them. */
function codedKey(code: number, shifted: number, modifiers: number): string | undefined {
  if (code >= PRIVATE_USE.first && code <= PRIVATE_USE.last)
    return KITTY_KEYPAD.split(' ')[code - KITTY_KEYPAD_START];
  if (Math.max(code, shifted) > LAST_CODE_POINT || modifiers > (SHIFT | ALT | CTRL)) return undefined;
  const plain = String.fromCodePoint(code);
  if (nameOf(plain) !== plain) return nameOf(plain);
  const upper = shifted > 0 ? nameOf(String.fromCodePoint(shifted)) : [...plain.toUpperCase()][0];
  const typed = modifiers & SHIFT ? upper : plain;
  if (typed === undefined || !(modifiers & CTRL)) return typed;
  // Without these protocols, all three send the byte of Ctrl+_.
  const letter = '/-_'.includes(typed) ? '_' : shortcutOf(plain);
  return /^[a-z[_]$/.test(letter) ? nameOf(String.fromCharCode(letter.charCodeAt(0) & 0x1f)) : undefined;
}

/** The numbers in a key's sequence, which has the form `number:shifted;modifiers:event;character`. */
interface KeyParameters {
  readonly number: number;
  /** The code of the character that the key gives with Shift, or 0. */
  readonly shifted: number;
  readonly modifiers: number;
  readonly isRelease: boolean;
  /** The code of the character that was typed, or 0. */
  readonly character: number;
}

function keyParameters(parameters: string): KeyParameters {
  const fields = parameters.split(';').map((field) => field.split(':').map(Number));
  const [number = 0, shifted = 0] = fields[0] ?? [];
  const [modifiersPlusOne = 0, event] = fields[1] ?? [];
  const [character = 0] = fields[2] ?? [];
  const modifiers = Math.max(0, modifiersPlusOne - 1) & ~(CAPS_LOCK | NUM_LOCK);
  return { number, shifted, modifiers, isRelease: event === KITTY_RELEASE, character };
}

/** What the characters after `ESC [` stand for. */
export function controlSequence(parameters: string, final: string): Input | ButtonReport | undefined {
  const mouse = /^<(\d+);(\d+);(\d+)[Mm]$/.exec(parameters + final);
  if (mouse) return mouseReport(Number(mouse[1]), Number(mouse[2]), Number(mouse[3]), final === 'm');
  if (!/^[\d;:]*$/.test(parameters)) return undefined;

  const { number, shifted, modifiers, isRelease, character } = keyParameters(parameters);
  const held = (name: string | undefined): Input | undefined => key(withModifiers(name, modifiers));
  if (isRelease) return undefined;
  if (final === 'u') return held(codedKey(number, shifted || character, modifiers));
  if (final === '~')
    return held(number === OTHER_KEY ? codedKey(character, 0, modifiers) : BY_NUMBER[number]);
  // rxvt ends a key with a caret where Ctrl is held.
  if (final === '^') return key(withModifiers(BY_NUMBER[number], CTRL));
  return held(number <= 1 ? BY_LETTER[final] : undefined);
}
