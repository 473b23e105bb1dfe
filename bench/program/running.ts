import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import pty, { type IPty } from '@lydell/node-pty';
import { ctrl } from '../../test/support/keys.ts';
import { BIN, plainEnvironment } from '../../test/support/terminal.ts';

const END_OF_FRAME = '\x1b[?2026l';

const scratch = mkdtempSync(join(tmpdir(), 'parlor-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A new, empty data folder. */
export function newHome(): string {
  return mkdtempSync(join(scratch, 'home-'));
}

/** Node running in a pty, in a bare environment, timed from its spawn. */
export class Running {
  readonly startedAt: number;
  /** Resolves to the milliseconds from spawn to exit. */
  readonly ended: Promise<number>;
  readonly #child: IPty;
  readonly #command: string;
  #lastKeys = '';
  #output = '';
  #onOutput = (): void => {};

  constructor(args: readonly string[], home = newHome(), [cols, rows] = [80, 24]) {
    this.#command = args.join(' ');
    this.startedAt = performance.now();
    this.#child = pty.spawn(process.execPath, [...args], {
      cols,
      rows,
      env: plainEnvironment({ PARLOR_HOME: home }),
    });
    this.#child.onData((data) => {
      this.#output += data;
      this.#onOutput();
    });
    this.ended = new Promise((resolve) =>
      this.#child.onExit(() => resolve(performance.now() - this.startedAt)),
    );
  }

  /** Waits for some output, by default the end of a frame, and gives all output since the last wait. */
  until(marker = END_OF_FRAME): Promise<string> {
    return new Promise((resolve, reject) => {
      const patience = setTimeout(
        () =>
          reject(new Error(`No frame came from ${this.#command} after ${JSON.stringify(this.#lastKeys)}.`)),
        20_000,
      );
      this.#onOutput = (): void => {
        if (!this.#output.includes(marker)) return;
        clearTimeout(patience);
        resolve(this.#output);
        this.#output = '';
        this.#onOutput = (): void => {};
      };
      this.#onOutput();
    });
  }

  /** Sends keys, and waits until no more frames come. */
  async prepare(keys: string): Promise<void> {
    await this.press(keys);
    do this.#output = '';
    while (await pause(200).then(() => this.#output !== ''));
  }

  /** Sends keys, and measures the frame that answers them. */
  async press(keys: string): Promise<{ time: number; bytes: number }> {
    // A frame that no key asked for, such as a step of some slow work, is not this key's.
    this.#output = '';
    this.#lastKeys = keys;
    const start = performance.now();
    this.#child.write(keys);
    const frame = await this.until();
    return { time: performance.now() - start, bytes: Buffer.byteLength(frame) };
  }

  /** A figure from Linux's account of the process, such as `VmRSS` in kB. */
  status(name: string): number {
    return Number(
      new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(
        readFileSync(`/proc/${this.#child.pid}/status`, 'utf8'),
      )?.[1],
    );
  }

  async quit(): Promise<void> {
    this.#child.write(ctrl('c'));
    await this.ended;
  }
}

/** The time that Node takes to start and stop, which every start-up is measured against. */
export function bareNode(): Promise<number> {
  return new Running(['-e', '0']).ended;
}

/** Opens the dashboard, and gives it with the time to its first frame. */
export async function open(
  command: string,
  home?: string,
  size?: [number, number],
  bin = BIN,
): Promise<[Running, number]> {
  const running = new Running([bin, ...command.split(' ')], home, size);
  await running.until();
  return [running, performance.now() - running.startedAt];
}

/** The time to the dashboard's first frame. */
export async function firstFrame(command: string, home?: string, bin = BIN): Promise<number> {
  const [running, time] = await open(command, home, undefined, bin);
  await running.quit();
  return time;
}
