import type { Input } from '../../lib/input.ts';
import type { Size } from '../../lib/size.ts';
import type { Appearance } from '../appearance.ts';
import { createKeyboard } from './keyboard.ts';
import { Painter } from './painter.ts';

/** What a terminal tells its owner. */
export interface TerminalListener {
  onInput(inputs: Input[]): void;
  /** The screen has to be drawn again, perhaps at a new size. */
  onExpose(): void;
}

/** Whether this system can stop a job and continue it, which Windows cannot. */
export const CAN_SUSPEND: boolean = process.platform !== 'win32';

const ALTERNATE_SCREEN = 1049;
const BRACKETED_PASTE = 2004;
const MOUSE = [1000, 1006];
const CURSOR = 25;
const WRAPPING = 7;

const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const FALLBACK_SIZE: Size = { width: 80, height: 24 };

function setModes(modes: readonly number[], isOn: boolean): string {
  return modes.map((mode) => `\x1b[?${mode}${isOn ? 'h' : 'l'}`).join('');
}

/** The real terminal: borrowed whole, and handed back whole however the process ends. */
export class Terminal {
  readonly #painter: Painter;
  readonly #modes: readonly number[];
  #listener: TerminalListener | undefined;
  #isEntered = false;

  constructor(appearance: Appearance, hasMouse: boolean) {
    this.#painter = new Painter(appearance);
    this.#modes = [ALTERNATE_SCREEN, BRACKETED_PASTE, ...(hasMouse ? MOUSE : [])];
  }

  get size(): Size {
    const { columns, rows } = process.stdout;
    return columns > 0 && rows > 0 ? { width: columns, height: rows } : FALLBACK_SIZE;
  }

  /** Takes over the screen and the keyboard. */
  open(listener: TerminalListener): void {
    this.#listener = listener;
    const hangUp = (): void => this.#die('SIGHUP');
    process.on('exit', () => this.leave());
    process.on('uncaughtExceptionMonitor', () => this.leave());
    this.#catchSignals();
    process.on('SIGCONT', () => this.#resume());
    process.stdout.on('error', hangUp).on('resize', () => this.#expose(true));
    process.stdin.on('error', hangUp).on('end', hangUp);
    this.#enter();
    process.stdin.on('data', createKeyboard(listener.onInput));
  }

  /** Shows a frame. */
  paint(frame: string): void {
    const update = this.#isEntered ? this.#painter.paint(frame) : '';
    if (update !== '') process.stdout.write(update);
  }

  /** Repairs a screen that something else has written to or reset: sets the modes again, and draws it whole. */
  repaint(): void {
    this.#expose(true);
  }

  /** Does what Ctrl+Z does outside raw mode: stops the whole job, with `npm start` if that is the parent. */
  suspend(): void {
    if (CAN_SUSPEND) this.#stop(0);
  }

  /** Puts everything back as it was. Calling it again does nothing. */
  leave(): void {
    if (!this.#isEntered) return;
    this.#isEntered = false;
    process.stdout.write(
      `\x1b[m${setModes([CURSOR, WRAPPING], true)}${setModes(this.#modes.toReversed(), false)}`,
    );
    process.stdin.setRawMode(false);
  }

  #enter(): void {
    if (this.#isEntered) return;
    this.#isEntered = true;
    process.stdin.setRawMode(true);
    process.stdout.write(setModes(this.#modes, true) + setModes([CURSOR, WRAPPING], false));
  }

  #catchSignals(): void {
    for (const signal of FATAL_SIGNALS) process.on(signal, () => this.#die(signal));
    process.on('SIGTSTP', () => this.#stop(process.pid));
  }

  #expose(isResized: boolean): void {
    this.#painter.forget(isResized);
    this.#listener?.onExpose();
  }

  // Raising the signal again gives the conventional status, and Node 20 aborts if it exits on a closed terminal.
  #die(signal: NodeJS.Signals): void {
    this.leave();
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  }

  #stop(target: number): void {
    this.leave();
    // With no handlers in the way, a stopped job can be killed.
    for (const signal of [...FATAL_SIGNALS, 'SIGTSTP']) process.removeAllListeners(signal);
    // This returns when the job is continued, or at once where no shell could continue it.
    process.kill(target, 'SIGTSTP');
    this.#resume();
    this.#catchSignals();
  }

  #resume(): void {
    this.#enter();
    // A stopped job is not told of a resize, so have Node look again.
    process.kill(process.pid, 'SIGWINCH');
    this.#expose(false);
  }
}
