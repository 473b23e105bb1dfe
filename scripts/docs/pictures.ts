// Makes the manual's pictures by playing the built program in a pty.
import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { ctrl, KEYS } from '../../test/support/keys.ts';
import { BIN, openTerminal } from '../../test/support/terminal.ts';
import { type Frame, screenElements, svgOf } from './svg.ts';

/** Keys to press, and how many seconds the screen is shown for after them. */
type Step = readonly [keys: string, seconds: number];

const { down } = KEYS;

/** Long enough for the work between keys, such as a strategy chart's, to go on to its end. */
const QUIET_MS = 4000;

const still = (keys: string): Step[] => [[keys, 1]];

/** Each picture's name, the tab that it opens on, and its steps. */
const PICTURES: readonly (readonly [name: string, tab: string, steps: readonly Step[]])[] = [
  [
    'play',
    'rpsls',
    [
      ['p', 1.4],
      ['k', 1.2],
      ['l', 1.2],
      ['s', 1.4],
      ['\tddd', 0.8],
      ['dd', 1.3],
      ['c', 1.8],
      ['\t500\r', 1.1],
      ['250\r', 1.1],
      ['281\r', 1.5],
      ['\t', 1],
      [`${down}30${down}7`, 0.9],
      [`${down}${down}500`, 2],
      [':', 1.5],
    ],
  ],
  ['rpsls', 'rpsls', still(`t${'rps'.repeat(3)}`)],
  ['cards', 'cards', still('p15\r')],
  ['guess', 'guess', still('500\r250\r400\r320\r270\r290\r281\r')],
  ['invest', 'invest', still(`60000${down}${down}6${down}${down}1500${ctrl('o')}retire\r35\r7000\r`)],
];

async function untilQuiet(terminal: { readonly raw: string }): Promise<void> {
  for (let seen = -1; seen !== terminal.raw.length; await setTimeout(QUIET_MS)) seen = terminal.raw.length;
}

for (const [name, tab, steps] of PICTURES) {
  const terminal = openTerminal(process.execPath, [BIN, tab, '--seed', '1']);
  await terminal.untilFrame();
  const frames: Frame[] = [];
  for (const [keys, seconds] of steps) {
    const framed = terminal.untilFrame(terminal.raw.length);
    terminal.write(keys);
    await framed;
    await untilQuiet(terminal);
    frames.push({ elements: screenElements(terminal.xterm), seconds });
  }
  writeFileSync(`docs/pictures/${name}.svg`, svgOf(terminal.xterm, frames));
  terminal.write(ctrl('c'));
  await terminal.exit;
}
