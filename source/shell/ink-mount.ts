import { EventEmitter } from 'node:events';
import chalk from 'chalk';
import { render } from 'ink';
import type { Mount } from './renderer.tsx';

/** The little of a terminal's input that Ink's `useInput` needs, fed one stroke at a time. */
class StandInInput extends EventEmitter {
  readonly isTTY = true;
  readonly #strokes: string[] = [];

  write(stroke: string): void {
    this.#strokes.push(stroke);
    this.emit('readable');
  }

  read(): string | null {
    return this.#strokes.shift() ?? null;
  }

  setEncoding(): void {}
  setRawMode(): void {}
  ref(): void {}
  unref(): void {}
}

/** The little of a terminal's output that Ink needs. */
class StandInOutput extends EventEmitter {
  readonly write: (frame: string) => void;
  readonly #width: () => number;

  constructor(width: () => number, write: (frame: string) => void) {
    super();
    this.#width = width;
    this.write = write;
  }

  get columns(): number {
    return this.#width();
  }
}

/**
 * Mounts Ink on stand-in streams. In debug mode it hands over each frame whole, also under `CI=true`,
 * and leaves the real terminal alone.
 */
export function inkMount(width: () => number, onFrame: (frame: string) => void): Mount {
  return (tree) => {
    // Views always draw in 256 colours. The painter brings that down to what the terminal has.
    chalk.level = 2;
    const stdin = new StandInInput();
    const stdout = new StandInOutput(
      width,
      (frame) => frame && onFrame(frame),
    ) as unknown as NodeJS.WriteStream;
    const { rerender } = render(tree, {
      stdin: stdin as unknown as NodeJS.ReadStream,
      stdout,
      stderr: stdout,
      debug: true,
      exitOnCtrlC: false,
      patchConsole: false,
      isScreenReaderEnabled: false,
    });
    return { rerender, stdin };
  };
}
