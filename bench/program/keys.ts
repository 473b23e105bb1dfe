import { range } from '#lib/list.ts';
import { ctrl, KEYS } from '../../test/support/keys.ts';
import { BIN } from '../../test/support/terminal.ts';
import { median, quantile, report } from '../figures.ts';
import { type BenchOptions, freshCopy } from './builds.ts';
import { firstFrame, newHome, open, type Running } from './running.ts';

const { up, down, left, right, backspace, shiftTab } = KEYS;

type Scenario = readonly [name: string, command: string, setup: string, keys: readonly string[]];
type Frame = { time: number; bytes: number };

// Every key changes the screen, also in a build that is compared, so each is answered by a frame.
const SCENARIOS: readonly Scenario[] = [
  ['RPSLS', 'rpsls', 'r', [...'rpslk']],
  ['RPSLS, Learner', 'rpsls --opponent learner', 'r', [...'rpslkkps']],
  ['Cards', 'cards', 'dddd', [...'dddxxx']],
  ['Cards, coach', 'cards', 'ddddd', ['c', down, 'c', 'x', 'd']],
  [
    'Guess',
    'guess --max 10000',
    '1\r',
    [
      ...range(50)
        .map((index) => `${100 + index}\r`)
        .join(''),
    ],
  ],
  ['Invest', 'invest', `${ctrl('u')}2500`, ['5', backspace]],
  ['Stats', 'rpsls', `${'rp'.repeat(50)}${shiftTab}`, ['r', 'n']],
  ['Switching tabs', 'rpsls', 'r', ['\t']],
];

const SELECTIONS: readonly Scenario[] = [
  ['RPSLS', 'rpsls', 'r', [right]],
  ['Cards', 'cards', 'ddddd', [up, up, down, down]],
  ['Cards, practice', 'cards', 'p', [right, left]],
  ['Cards, coach', 'cards', 'dddddc', [down, down, down, up, up, up]],
  ['Invest', 'invest', '1', [down, down, up, up]],
];

const SIZES: readonly [number, number][] = [
  [80, 24],
  [160, 48],
];

/** One process can be a tenth faster than the next throughout, so the keys of several are pooled. */
export const PROCESSES = 3;

/** The frames of each build. The builds are open together and take each key in turn, so noise falls on all alike. */
async function measure(
  [, command, setup, keys]: Scenario,
  builds: readonly string[],
  count: number,
  size?: [number, number],
): Promise<Frame[][]> {
  const players: { running: Running; frames: Frame[] }[] = [];
  for (const bin of builds) {
    // This start leaves the code cache for the next.
    await firstFrame(`${command} --seed 1`, undefined, bin);
    const [running] = await open(`${command} --seed 1 --save`, newHome(), size, bin);
    await running.prepare(setup);
    players.push({ running, frames: [] });
  }
  for (let index = 0; index < count; index++) {
    for (const { running, frames } of players)
      frames.push(await running.press(keys[index % keys.length] ?? ''));
  }
  for (const { running } of players) await running.quit();
  return players.map(({ frames }) => frames);
}

/** Presses some keys in turn, one frame at a time. */
export async function pressMany(running: Running, keys: readonly string[], count: number): Promise<Frame[]> {
  const frames = [];
  for (let index = 0; index < count; index++)
    frames.push(await running.press(keys[index % keys.length] ?? ''));
  return frames;
}

/** Times each tab from a key to its frame, and counts the bytes of moving a selection. */
export async function benchKeys({ other }: BenchOptions): Promise<void> {
  const builds = [BIN, ...(other ? [other] : [])].map(freshCopy);
  for (const size of SIZES) {
    const rows = [];
    for (const scenario of SCENARIOS) {
      const runs: Frame[][][] = [];
      while (runs.length < PROCESSES) runs.push(await measure(scenario, builds, 200, size));
      const [own = [], theirs] = builds.map((_, build) =>
        runs.flatMap((run) => run[build] ?? []).map(({ time }) => time),
      );
      const compared = theirs ? [median(theirs), quantile(theirs, 0.95), median(own) / median(theirs)] : [];
      rows.push([scenario[0], median(own), quantile(own, 0.95), ...compared]);
    }
    report(
      `Key to paint at ${size.join('x')} over the first 200 keys of ${PROCESSES} processes, saving on, in ms`,
      [['', 'median', 'p95', ...(other ? ['other, median', 'p95', 'times other'] : [])], ...rows],
    );
  }

  const sizes = [];
  for (const scenario of SELECTIONS) {
    const bytes = (await measure(scenario, [BIN], 24)).flat().map((frame) => frame.bytes);
    sizes.push([scenario[0], median(bytes), Math.max(...bytes)]);
  }
  report('Bytes written for moving a selection', [['', 'median', 'most'], ...sizes]);
}
