import { ctrl, KEYS } from '../../test/support/keys.ts';
import { median, quantile, report } from '../figures.ts';
import { newHome, open, type Running } from './running.ts';

const { up, down, left, right, backspace } = KEYS;
const CENTURY = `${down}${ctrl('u')}100${down}${down}${left}${left}${down}500${down.repeat(3)}1${down}2${down}2`;

type Scenario = readonly [name: string, command: string, setup: string, keys: readonly string[]];

// Every key changes the screen, so each gets exactly one frame.
const SCENARIOS: readonly Scenario[] = [
  ['RPSLS', 'rpsls', 'r', [...'rpslk']],
  ['RPSLS, Learner', 'rpsls', 'o', [...'rpslkkps']],
  ['Cards', 'cards', 'dddd', [...'dddxxx']],
  ['Cards, coach', 'cards', 'ddddd', ['c', down, 'x', 'd']],
  ['Guess', 'guess', ctrl('r').repeat(3), [...'500\r12\r', ctrl('g'), '\r']],
  ['Invest', 'invest', down + up + 1, ['5', backspace]],
  ['Invest, 100 years daily, every option', 'invest', CENTURY + up.repeat(7), ['5', backspace]],
  [
    'Invest, the same, solving for the rate',
    'invest',
    `${CENTURY}${down}${left}${left}${down}900000`,
    ['5', backspace],
  ],
  ['Stats', 'rpsls', `${'rp'.repeat(50)}${KEYS.shiftTab}`, ['r', 'n']],
  ['Switching tabs', 'rpsls', 'r', ['\t']],
];

const SELECTIONS: readonly Scenario[] = [
  ['RPSLS', 'rpsls', 'r', [right]],
  ['Cards', 'cards', 'ddddd', [up, up, down, down]],
  ['Cards, practice', 'cards', 'p', [right, left]],
  ['Cards, coach', 'cards', 'dddddc', [down, down, down, up, up, up]],
  ['Invest', 'invest', '1', [down]],
];

async function measure(
  [, command, setup, keys]: Scenario,
  count: number,
  size?: [number, number],
): Promise<{ time: number; bytes: number }[]> {
  const [running] = await open(`${command} --seed 1 --save`, newHome(), size);
  await running.prepare(setup);
  const frames = await pressMany(running, keys, count);
  await running.quit();
  return frames;
}

/** Presses some keys in turn, one frame at a time. */
export async function pressMany(
  running: Running,
  keys: readonly string[],
  count: number,
): Promise<{ time: number; bytes: number }[]> {
  const frames = [];
  for (let index = 0; index < count; index++)
    frames.push(await running.press(keys[index % keys.length] ?? ''));
  return frames;
}

/** Times each tab from a key to its frame, and counts the bytes of moving a selection. */
export async function benchKeys(): Promise<void> {
  const rows = [];
  for (const scenario of SCENARIOS) {
    const times = async (size: [number, number]): Promise<number[]> => {
      const samples = (await measure(scenario, 200, size)).map(({ time }) => time);
      return [median(samples), quantile(samples, 0.95)];
    };
    rows.push([scenario[0], ...(await times([80, 24])), ...(await times([160, 48]))]);
  }
  report('Key to paint over the first 200 keys, saving on, in ms', [
    ['', '80x24 median', 'p95', '160x48 median', 'p95'],
    ...rows,
  ]);

  const sizes = [];
  for (const scenario of SELECTIONS) {
    const bytes = (await measure(scenario, 24)).map((frame) => frame.bytes);
    sizes.push([scenario[0], median(bytes), Math.max(...bytes)]);
  }
  report('Bytes written for moving a selection', [['', 'median', 'most'], ...sizes]);
}
