import type { Task } from '../lib/task.ts';
import { Interrupted } from './exit.ts';
import type { Host } from './host.ts';

const QUIET_MS = 400;
const TURN_MS = 50;

/** Runs a task to its end, or until Ctrl+C. Once it has lasted a moment, a terminal shows its progress. */
export async function runTask<Value>(label: string, task: Task<Value>, host: Host): Promise<Value> {
  const start = host.now();
  let isInterrupted = false;
  let shown = '';
  // A carriage return and spaces rewrite the line on any terminal, with no escape codes.
  const show = (text: string): void => {
    if (text === shown) return;
    host.sink(2, text ? `\r${text}` : `\r${' '.repeat(shown.length + '^C'.length)}\r`);
    shown = text;
  };
  const release = host.onInterrupt(() => {
    isInterrupted = true;
  });
  try {
    for (let turnStart = start; !isInterrupted; ) {
      const step = task.next();
      if (step.done) return step.value;
      const now = host.now();
      if (now - turnStart < TURN_MS) continue;
      turnStart = now;
      if (label && now - start >= QUIET_MS && host.isTerminal(2))
        show(`${label}: ${Math.floor(100 * step.value)}%`);
      // A signal is only delivered between turns of the event loop.
      await new Promise(setImmediate);
    }
    throw new Interrupted();
  } finally {
    release();
    show('');
  }
}
