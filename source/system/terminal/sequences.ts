import { type Input, shortcutOf } from '#lib/input.ts';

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
};

// In application mode the keypad sends ESC O and its character moved up by 64.
const KEYPAD = /^[Mj-y]$/;
const KEYPAD_OFFSET = 64;
const RXVT_KEYS: Record<string, string> = { c: 'ctrl+right', d: 'ctrl+left' };

// The kitty protocol gives keys that are not characters a code in Unicode's private use area.
const PRIVATE_USE = { first: 0xe000, last: 0xf8ff };
const KITTY_KEYPAD_START = 57399;
const KITTY_KEYPAD = '0 1 2 3 4 5 6 7 8 9 . / * - + enter = , left right up down pageup pagedown home end';
const KITTY_RELEASE = 3;
const LAST_CODE_POINT = 0x10ffff;

const [SHIFT, ALT, CTRL, CAPS_LOCK, NUM_LOCK] = [1, 2, 4, 64, 128];

const MOUSE_MODIFIERS = 4 | 8 | 16;
const WHEEL: Record<number, string> = { 64: 'wheelup', 65: 'wheeldown' };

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

/** What a press of a mouse button stands for, at a column and a row counted from 1. */
export function mousePress(code: number, column: number, row: number): Input | undefined {
  const button = code & ~MOUSE_MODIFIERS;
  const at = { x: column - 1, y: row - 1 };
  const name = WHEEL[button];
  if (at.x < 0 || at.y < 0) return undefined;
  if (button === 0) return { type: 'click', ...at };
  return name === undefined ? undefined : { type: 'key', name, at };
}

/** A key that modifyOtherKeys or the kitty protocol reports by its code, named as it is without them. */
function codedKey(code: number, shifted: number, modifiers: number): string | undefined {
  if (code >= PRIVATE_USE.first && code <= PRIVATE_USE.last)
    return KITTY_KEYPAD.split(' ')[code - KITTY_KEYPAD_START];
  const held = modifiers & ~(CAPS_LOCK | NUM_LOCK);
  if (Math.max(code, shifted) > LAST_CODE_POINT || held > (SHIFT | ALT | CTRL)) return undefined;
  const plain = String.fromCodePoint(code);
  const name = nameOf(plain);
  if (name === 'tab') return held & SHIFT ? 'shift+tab' : name;
  if (name === 'backspace') return held & ALT ? 'alt+backspace' : name;
  if (name !== plain) return name;
  if (held & CTRL) {
    const letter = shortcutOf(plain);
    return /^[a-z[]$/.test(letter) ? nameOf(String.fromCharCode(letter.charCodeAt(0) & 0x1f)) : undefined;
  }
  const upper = shifted > 0 ? nameOf(String.fromCodePoint(shifted)) : [...plain.toUpperCase()][0];
  const typed = held & SHIFT ? upper : plain;
  return typed !== undefined && held & ALT ? `alt+${typed}` : typed;
}

/** What the characters after `ESC [` stand for. */
export function controlSequence(parameters: string, final: string): Input | undefined {
  const mouse = /^<(\d+);(\d+);(\d+)$/.exec(parameters);
  if (mouse)
    return final === 'M' ? mousePress(Number(mouse[1]), Number(mouse[2]), Number(mouse[3])) : undefined;
  if (!/^[\d;:]*$/.test(parameters)) return undefined;

  const fields = parameters.split(';').map((field) => field.split(':').map(Number));
  const [[number = 0, shifted = 0] = [], [modifierField = 0, event] = [], [third = 0] = []] = fields;
  const modifiers = Math.max(0, modifierField - 1);
  if (event === KITTY_RELEASE) return undefined;
  if (final === 'u') return key(codedKey(number, shifted || third, modifiers));
  if (final === '~') return key(number === 27 ? codedKey(third, 0, modifiers) : BY_NUMBER[number]);
  const name = number <= 1 ? BY_LETTER[final] : undefined;
  // Shells move by words with Alt as well as with Ctrl.
  const isByWord = modifiers & (CTRL | ALT) && (name === 'left' || name === 'right');
  return key(isByWord ? `ctrl+${name}` : name);
}
