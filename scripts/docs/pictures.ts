// Makes the manual's pictures by playing the built program in a pty.
import { writeFileSync } from 'node:fs';
import { ctrl, KEYS } from '../../test/support/keys.ts';
import { BIN, openTerminal } from '../../test/support/terminal.ts';
import { screenAsSvg } from './svg.ts';

const { down } = KEYS;

/** Each tab, the keys to press, and what the screen shows once they are all handled. */
const PICTURES = [
  ['rpsls', 'orkpkrklksksk', 'Round 12'],
  ['cards', 'dddddc', 'Best holds'],
  ['guess', '500\r250\r400\r320\r270\r290\r281\r', 'Review'],
  ['invest', `${down}${ctrl('u')}30${down}${ctrl('u')}7${down}${down}500`, 'Read as 500.00'],
];

for (const [tab, keys, lastSign] of PICTURES) {
  const terminal = openTerminal(process.execPath, [BIN, tab, '--seed', '1']);
  await terminal.until('quit');
  terminal.write(keys);
  await terminal.until(lastSign);
  writeFileSync(`docs/pictures/${tab}.svg`, screenAsSvg(terminal.xterm));
  terminal.write('q');
  await terminal.exit;
}
