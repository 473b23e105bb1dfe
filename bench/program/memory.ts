import { setTimeout as pause } from 'node:timers/promises';
import { ctrl, KEYS } from '../../test/support/keys.ts';
import { report } from '../figures.ts';
import { pressMany } from './keys.ts';
import { open } from './running.ts';

/** Measures memory over 20,000 keys across all tabs, and wake-ups while idle. */
export async function benchMemory(): Promise<void> {
  const keys = [...'rpslk\tddxx\t12x\r', ctrl('g'), '\r', '\t', '5', KEYS.backspace, '\t', '\t'];
  const [running] = await open('rpsls --opponent learner');
  const megabytes = (): number => running.status('VmRSS') / 1024;
  await pause(500);
  const rows: (string | number)[][] = [['at start', megabytes()]];
  for (const total of [10_000, 20_000]) {
    await pressMany(running, keys, keys.length * Math.ceil(10_000 / keys.length));
    rows.push([`after ${total} keys`, megabytes()]);
  }
  await running.quit();
  report('Resident memory, in MB', rows);

  const [idle] = await open('rpsls');
  await idle.press('r');
  // V8 tidies its heap a few times after any start, and then stops.
  await pause(20_000);
  const wakeUps = (): number =>
    idle.status('voluntary_ctxt_switches') + idle.status('nonvoluntary_ctxt_switches');
  const before = wakeUps();
  await pause(10_000);
  report('Idle', [['wake-ups in 10 s', wakeUps() - before]]);
  await idle.quit();
}
