// Makes the manual's pictures by playing the built program in a pty: all of them, or those named.
import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { ctrl } from '../../test/support/keys.ts';
import { BIN, openTerminal } from '../../test/support/terminal.ts';
import { scenes as cards } from './scenes/cards.ts';
import { scenes as dashboard } from './scenes/dashboard.ts';
import { scenes as guess } from './scenes/guess.ts';
import { scenes as invest } from './scenes/invest.ts';
import { scenes as rpsls } from './scenes/rpsls.ts';
import { type Frame, screenElements, svgOf } from './svg.ts';

/** Long enough for the work between keys, such as a strategy chart's, to go on to its end. */
const QUIET_MS = 4000;

const names = process.argv.slice(2);
const scenes = [...dashboard, ...rpsls, ...cards, ...guess, ...invest].filter(
  ({ name }) => names.length === 0 || names.includes(name),
);

async function untilQuiet(terminal: { readonly raw: string }): Promise<void> {
  for (let seen = -1; seen !== terminal.raw.length; await setTimeout(QUIET_MS)) seen = terminal.raw.length;
}

for (const { name, args, steps } of scenes) {
  const terminal = openTerminal(process.execPath, [BIN, ...args, '--seed', '1']);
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
