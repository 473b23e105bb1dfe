import type { Input } from '../../lib/input.ts';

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
};

// In application mode the keypad sends ESC O and its character moved up by 64.
const KEYPAD = /^[Mj-y]$/;
const KEYPAD_OFFSET = 64;

const MODIFIER_BITS = 4 | 8 | 16;
const WHEEL: Record<number, string> = { 64: 'wheelup', 65: 'wheeldown' };

function key(name: string | undefined): Input | undefined {
  return name === undefined ? undefined : { type: 'key', name };
}

/** The key that one character stands for. Broken UTF-8 and unnamed control characters are no key. */
export function characterKey(character: string): Input | undefined {
  const code = character.codePointAt(0) ?? 0;
  if (CONTROLS[character]) return key(CONTROLS[character]);
  if (code >= 1 && code <= 26) return key(`ctrl+${String.fromCharCode(code + 96)}`);
  const isControl = code < 0x20 || (code >= 0x80 && code < 0xa0);
  return isControl || character === '\ufffd' ? undefined : key(character);
}

/** What the characters after `ESC O` stand for. */
export function keypadKey(final: string): Input | undefined {
  return KEYPAD.test(final)
    ? characterKey(String.fromCharCode(final.charCodeAt(0) - KEYPAD_OFFSET))
    : key(BY_LETTER[final]);
}

/** What the characters after `ESC [` stand for. */
export function controlSequence(parameters: string, final: string): Input | undefined {
  const mouse = /^<(\d+);(\d+);(\d+)$/.exec(parameters);
  if (mouse && final === 'M') {
    const button = Number(mouse[1]) & ~MODIFIER_BITS;
    const at = { x: Number(mouse[2]) - 1, y: Number(mouse[3]) - 1 };
    const name = WHEEL[button];
    if (button === 0) return { type: 'click', ...at };
    return name === undefined ? undefined : { type: 'key', name, at };
  }
  if (/^1;[35]$/.test(parameters) && 'CD'.includes(final)) return key(`ctrl+${BY_LETTER[final]}`);
  if (final === '~') return key(BY_NUMBER[/^(\d+)(;\d+)?$/.exec(parameters)?.[1] ?? '']);
  return /^(1(;\d+)?)?$/.test(parameters) ? key(BY_LETTER[final]) : undefined;
}
