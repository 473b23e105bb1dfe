import { readSync, writeSync } from 'node:fs';
import type { Input } from '#lib/input.ts';
import type { Size } from '#lib/size.ts';
import type { Appearance } from '../appearance.ts';
import { dieOf, FATAL_SIGNALS, type FatalSignal } from '../signals.ts';
import { createKeyboard } from './keyboard.ts';
import { Painter } from './painter.ts';

/** What a terminal tells its owner. */
export interface TerminalListener {
  onInput(inputs: Input[]): void;
  /** The screen has to be drawn again, perhaps at a new size. */
  onExpose(): void;
  /** A signal, a closed terminal or a crash is ending the program. It returns any warnings to print. */
  onEnd(): readonly string[];
}

/** Whether this system can stop a job and continue it, which Windows cannot. */
export const CAN_SUSPEND: boolean = process.platform !== 'win32';

const ALTERNATE_SCREEN = 1049;
const BRACKETED_PASTE = 2004;
const MOUSE = [1000, 1006];
const CURSOR = 25;
const WRAPPING = 7;

/** Plain style, with the cursor at the top of an empty screen. */
const BLANK_SCREEN = '\x1b[m\x1b[H\x1b[J';
/** Selects the ordinary character set and the whole screen to scroll, which stray output may have changed. */
const NORMAL_DRAWING = '\x0f\x1b(B\x1b[r';

/** Asks the terminal what it is. Every terminal with a mouse answers, after whatever it has sent already. */
const IDENTIFY = '\x1b[c';
const IDENTITY = /\x1b\[\?[\d;]*c/;
const IDENTIFY_WAIT_MS = 2000;

const FALLBACK_SIZE: Size = { width: 80, height: 24 };

function setModes(modes: readonly number[], isOn: boolean): string {
  return modes.map((mode) => `\x1b[?${mode}${isOn ? 'h' : 'l'}`).join('');
}

function attempt(step: () => void): void {
  try {
    step();
  } catch {
    // The terminal may be gone, and the other steps of leaving it must still run.
  }
}

/** Discards what the terminal sent before it stopped reporting the mouse, such as the rest of a double click over a slow link. */
function discardInputOnItsWay(): void {
  process.stdout.write(IDENTIFY);
  const byte = Buffer.alloc(1);
  const deadline = Date.now() + IDENTIFY_WAIT_MS;
  for (let seen = ''; !IDENTITY.test(seen) && Date.now() < deadline; ) {
    try {
      if (readSync(0, byte) === 0) return;
      seen += byte.toString('latin1');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** The real terminal, in full-screen mode. It is put back as it was, however the process ends. */
export class Terminal {
  readonly #painter: Painter;
  readonly #takeOver: string;
  readonly #handBack: string;
  #listener: TerminalListener | undefined;
  #isEntered = false;
  /** Whether the terminal's own screen is showing, though the keyboard is still taken. */
  #isPrinting = false;
  #isHandlingClick = false;

  constructor(appearance: Appearance, hasMouse: boolean) {
    const reports = [BRACKETED_PASTE, ...(hasMouse ? MOUSE : [])];
    this.#painter = new Painter(appearance);
    this.#takeOver = setModes([ALTERNATE_SCREEN, ...reports], true) + setModes([CURSOR, WRAPPING], false);
    // Where there is no alternate screen, the prompt would otherwise come back in the middle of the last frame.
    this.#handBack =
      BLANK_SCREEN + setModes([CURSOR, WRAPPING], true) + setModes([...reports, ALTERNATE_SCREEN], false);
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
    process.on('uncaughtExceptionMonitor', () => this.#end());
    this.#catchSignals();
    process.stdout.on('error', hangUp).on('resize', () => this.#expose());
    process.stdin.on('error', hangUp).on('end', hangUp);
    this.#enter();
    process.stdin.on(
      'data',
      createKeyboard((inputs) => {
        this.#isHandlingClick = inputs.some(({ type }) => type === 'click');
        listener.onInput(inputs);
        this.#isHandlingClick = false;
      }),
    );
  }

  /** Shows a frame. */
  paint(frame: string): void {
    if (!this.#isEntered || this.#isPrinting) return;
    const update = this.#painter.paint(frame);
    if (update !== '') process.stdout.write(update);
  }

  /**
   * Prints on the terminal's own screen, until `repaint`. There a drag selects, a long line wraps with no break in
   * it, and what does not fit can be scrolled back to.
   */
  print(text: string): void {
    this.#isPrinting = true;
    process.stdout.write(`${this.#handBack}\n${text}`.replaceAll('\n', '\r\n'));
  }

  /** Repairs a screen that something else has written to or reset: sets the modes again, and draws it whole. */
  repaint(): void {
    this.#enter();
    process.stdout.write(NORMAL_DRAWING);
    this.#expose();
  }

  /** Does what Ctrl+Z does outside raw mode: stops the whole job, with `npm start` if that is the parent. */
  suspend(): void {
    if (CAN_SUSPEND) this.#stop(0);
  }

  /** Puts everything back as it was. It never throws, and calling it again does nothing. */
  leave(): void {
    if (!this.#isEntered) return;
    this.#isEntered = false;
    if (!this.#isPrinting) attempt(() => process.stdout.write(this.#handBack));
    // A read from a Windows console could not be given up.
    if (this.#isHandlingClick && process.platform !== 'win32') attempt(discardInputOnItsWay);
    attempt(() => process.stdin.setRawMode(false));
  }

  #enter(): void {
    // A shell resets the terminal when a job stops, and Node skips a change to the mode that it last set.
    if (this.#isEntered) process.stdin.setRawMode(false);
    this.#isEntered = true;
    this.#isPrinting = false;
    process.stdin.setRawMode(true);
    process.stdout.write(this.#takeOver);
  }

  #catchSignals(): void {
    for (const signal of FATAL_SIGNALS) process.on(signal, () => this.#die(signal));
    if (!CAN_SUSPEND) return;
    process.on('SIGTSTP', () => this.#stop(process.pid));
    process.on('SIGCONT', () => this.#resume());
  }

  #expose(): void {
    this.#painter.forget();
    this.#listener?.onExpose();
  }

  #end(): void {
    const listener = this.#listener;
    this.#listener = undefined;
    this.leave();
    attempt(() => {
      for (const text of listener?.onEnd() ?? []) writeSync(2, `parlor: ${text}\n`);
    });
  }

  #die(signal: FatalSignal): void {
    this.#end();
    dieOf(signal);
  }

  #stop(target: number): void {
    this.leave();
    // With no handlers in the way, a stopped job can be killed.
    for (const signal of [...FATAL_SIGNALS, 'SIGTSTP', 'SIGCONT']) process.removeAllListeners(signal);
    // This returns when the job is continued, or at once where no shell could continue it.
    process.kill(target, 'SIGTSTP');
    this.#resume();
    this.#catchSignals();
  }

  #resume(): void {
    this.repaint();
    // A stopped job is not told of a resize, so have Node look again.
    process.kill(process.pid, 'SIGWINCH');
  }
}
