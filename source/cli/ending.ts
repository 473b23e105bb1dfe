import { constants } from 'node:os';
import { isTerminal } from '#system/streams.ts';

const IS_WINDOWS = process.platform === 'win32';
const FATAL_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGTERM', IS_WINDOWS ? 'SIGBREAK' : 'SIGQUIT'] as const;

type FatalSignal = (typeof FATAL_SIGNALS)[number];

let lastStep: (() => void) | undefined;

function takeLastStep(): void {
  const step = lastStep;
  lastStep = undefined;
  step?.();
}

function endBy(signal: FatalSignal): void {
  try {
    // A terminal that has gone reports an error here, which changes nothing.
    if (isTerminal(0))
      process.stdin
        .removeAllListeners('error')
        .on('error', () => {})
        .setRawMode?.(false);
    takeLastStep();
  } finally {
    if (IS_WINDOWS) process.exit(128 + constants.signals[signal]);
    // Raising the signal again gives the conventional status.
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  }
}

function onSignal(signal: FatalSignal): void {
  // Slow work has a listener of its own, and Ctrl+C then stops only that work.
  if (signal !== 'SIGINT' || process.listenerCount(signal) === 1) endBy(signal);
}

/** Ends the process as SIGHUP does. A read or a write can find the terminal closed before that signal arrives. */
export function hangUp(): void {
  endBy('SIGHUP');
}

/** As in `Host`. */
export function beforeEnding(step: () => void): void {
  lastStep = step;
  process.on('exit', takeLastStep);
  for (const signal of FATAL_SIGNALS) process.on(signal, () => onSignal(signal));
}
