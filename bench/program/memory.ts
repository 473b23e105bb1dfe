import { setTimeout as pause } from 'node:timers/promises';
import { ctrl, KEYS } from '../../test/support/keys.ts';
import { BIN } from '../../test/support/terminal.ts';
import { report } from '../figures.ts';
import { pressMany } from './keys.ts';
import { open, Running } from './running.ts';

const KEYS_A_STEP = 5000;

/** What the manual offers to a user who wants Node to take less memory. */
const SMALL_HEAP = ['--max-semi-space-size=2', '--max-old-space-size=256'];

async function memoryRows(nodeOptions: readonly string[]): Promise<(string | number)[][]> {
  const keys = [...'rpslk\tddxx\t12x\r', ctrl('g'), 'y', '\r', '\t', '5', KEYS.backspace, '\t', '\t'];
  const running = new Running([...nodeOptions, BIN, 'rpsls', '--opponent', 'learner']);
  await running.until();
  const megabytes = (): number => running.status('VmRSS') / 1024;
  await pause(500);
  const rows: (string | number)[][] = [['at start', megabytes()]];
  for (const step of [1, 2]) {
    await pressMany(running, keys, keys.length * Math.ceil(KEYS_A_STEP / keys.length));
    rows.push([`after ${step * KEYS_A_STEP} keys`, megabytes()]);
  }
  // Deriving a strategy chart is the most that any screen asks of memory. It is done within a few seconds.
  await running.prepare('\tg');
  await pause(8000);
  rows.push(['then, with a strategy chart', megabytes()]);
  // V8 gives memory back once a program has been idle for a while.
  await pause(40_000);
  rows.push(['then, after 40 s of rest', megabytes()]);
  await running.quit();
  return rows;
}

async function idleWakeUps(): Promise<number> {
  const [idle] = await open('rpsls');
  await idle.press('r');
  // V8 tidies its heap a few times after any start, and then stops.
  await pause(20_000);
  const wakeUps = (): number =>
    idle.status('voluntary_ctxt_switches') + idle.status('nonvoluntary_ctxt_switches');
  const before = wakeUps();
  await pause(10_000);
  const count = wakeUps() - before;
  await idle.quit();
  return count;
}

/** Measures memory over 10,000 keys across all tabs, and then the wake-ups of an idle copy. */
export async function benchMemory(): Promise<void> {
  const [usual, small] = await Promise.all([memoryRows([]), memoryRows(SMALL_HEAP)]);
  report('Resident memory, in MB', usual);
  report(`The same, with ${SMALL_HEAP.join(' ')}`, small);
  report('Idle', [['wake-ups in 10 s', await idleWakeUps()]]);
}
