const IS_WINDOWS = process.platform === 'win32';
const NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15, SIGBREAK: 21 } as const;

/** A signal that ends a program. */
export type FatalSignal = keyof typeof NUMBERS;

/** The signals that end a program on this system. */
export const FATAL_SIGNALS: readonly FatalSignal[] = [
  'SIGHUP',
  'SIGINT',
  'SIGTERM',
  IS_WINDOWS ? 'SIGBREAK' : 'SIGQUIT',
];

/** Ends the process as a signal does when nothing catches it, so that its parent can tell why it ended. */
export function dieOf(signal: FatalSignal): void {
  // Windows cannot raise a signal. Elsewhere an exit would not do: Node 20 aborts if it exits on a closed terminal.
  if (IS_WINDOWS) process.exit(128 + NUMBERS[signal]);
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

/** Sends SIGINT to the rest of the job, such as the script that runs Parlor, as Ctrl+C does outside raw mode. */
export function interruptJob(): void {
  if (IS_WINDOWS) return;
  // This process has yet to save, and dies of the signal after that.
  process.on('SIGINT', () => {});
  process.kill(0, 'SIGINT');
}

let lastStep: (() => void) | undefined;

function takeLastStep(): void {
  const step = lastStep;
  lastStep = undefined;
  step?.();
}

function endBy(signal: FatalSignal): void {
  try {
    // A terminal that has gone reports an error here, which changes nothing.
    if (process.getBuiltinModule('node:tty').isatty(0))
      process.stdin
        .removeAllListeners('error')
        .on('error', () => {})
        .setRawMode?.(false);
    takeLastStep();
  } finally {
    dieOf(signal);
  }
}

/** Ends the process as SIGHUP does. A read or a write can find the terminal closed before that signal arrives. */
export function hangUp(): void {
  endBy('SIGHUP');
}

/** Has `step` run before line mode exits, or ends by a signal or a closed terminal. Call it at most once. */
export function beforeEnding(step: () => void): void {
  lastStep = step;
  process.on('exit', takeLastStep);
  for (const signal of FATAL_SIGNALS) {
    process.on(signal, () => {
      // Slow work has a listener of its own, and Ctrl+C then stops only that work.
      if (signal !== 'SIGINT' || process.listenerCount(signal) === 1) endBy(signal);
    });
  }
}
