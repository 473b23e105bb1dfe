/** The bytes that a terminal sends for named keys. */
export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  delete: '\x1b[3~',
  backspace: '\x7f',
  pageUp: '\x1b[5~',
  pageDown: '\x1b[6~',
  shiftTab: '\x1b[Z',
  escape: '\x1b',
  wheelUp: '\x1b[<64;5;5M',
  wheelDown: '\x1b[<65;5;5M',
};

/** The byte for Ctrl and a letter. */
export const ctrl = (letter) => String.fromCharCode(letter.charCodeAt(0) & 31);

/** The bytes of a bracketed paste. */
export const paste = (text) => `\x1b[200~${text}\x1b[201~`;

/** The bytes of a click on a cell, counted from 0. */
export const clickAt = (x, y) => `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;

/** The bytes of a click on the first place where a screen shows some text. */
export function clickOn(screen, text) {
  const lines = screen.split('\n');
  const y = lines.findIndex((line) => line.includes(text));
  if (y < 0) throw new Error(`"${text}" is not on this screen:\n${screen}`);
  return clickAt(lines[y].indexOf(text), y);
}
