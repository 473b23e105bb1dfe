import type { Task } from '#lib/task.ts';
import { Interrupted } from './exit.ts';
import type { ProcessHost, Sink } from './host.ts';

/** How long work goes on before it first shows progress, and between updates. A screen reader speaks each one. */
const PACES = { seen: { quietMs: 400, updateMs: 0 }, spoken: { quietMs: 1000, updateMs: 10_000 } };
/** How long work goes on before it looks for Ctrl+C. */
const TURN_MS = 50;

/** Runs slow work, with a line of progress on standard error if that is a terminal. */
export class ProgressLine {
  readonly #host: ProcessHost;
  readonly #pace: typeof PACES.seen;
  #shown = '';

  constructor(host: ProcessHost, isSpoken: boolean) {
    this.#pace = isSpoken ? PACES.spoken : PACES.seen;
    this.#host = host;
  }

  /** The host's sink, but it first takes the progress out of the way of anything bound for the terminal. */
  readonly sink: Sink = (stream, text) => {
    if (this.#shown && this.#host.isTerminal(stream)) this.#show('');
    this.#host.sink(stream, text);
  };

  /** Runs a task to its end, or until Ctrl+C rejects with `Interrupted`. */
  async run<Value>(label: string, task: Task<Value>): Promise<Value> {
    const host = this.#host;
    const start = host.now();
    let nextUpdate = start + this.#pace.quietMs;
    let isInterrupted = false;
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
        if (now >= nextUpdate && host.isTerminal(2)) {
          this.#show(`${label}: ${Math.floor(100 * step.value)}%`);
          nextUpdate = now + this.#pace.updateMs;
        }
        // A signal is only delivered between turns of the event loop.
        await new Promise(setImmediate);
      }
      throw new Interrupted();
    } finally {
      release();
      this.#show('');
    }
  }

  // A carriage return and spaces rewrite the line on any terminal, with no escape codes.
  #show(text: string): void {
    if (text === this.#shown) return;
    this.#host.sink(2, text ? `\r${text}` : `\r${' '.repeat(this.#shown.length + '^C'.length)}\r`);
    this.#shown = text;
  }
}
