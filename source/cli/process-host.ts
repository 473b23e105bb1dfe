import { writeSync } from 'node:fs';
import { plainCause } from '#system/files.ts';
import { beforeEnding, dieOf, hangUp } from '#system/signals.ts';
import { EXIT } from './exit.ts';
import type { ProcessHost } from './host.ts';

let terminals: readonly number[] | undefined;

// Asked once, since a terminal that has closed no longer says that it is one, and no sooner than needed, since
// loading Node's streams takes a tenth of the time of a short command.
function isTerminal(stream: number): boolean {
  terminals ??= [0, 1, 2].filter(process.getBuiltinModule('node:tty').isatty);
  return terminals.includes(stream);
}

const streamOf = (stream: 1 | 2): NodeJS.WriteStream => (stream === 1 ? process.stdout : process.stderr);

function writeAll(stream: 1 | 2, text: string): void {
  let bytes = Buffer.from(text);
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(writeSync(stream, bytes));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      // The pipe is full and does not block, so wait a moment for its reader.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

// What a write fails with once its reader has gone. Windows reports a closed pipe as EOF.
const READER_GONE = ['EPIPE', 'ECONNRESET', 'EOF'];

function write(stream: 1 | 2, text: string): void {
  try {
    // Bytes written straight to a Windows console are read in its code page, where Node's own stream writes Unicode.
    if (process.platform === 'win32' && isTerminal(stream)) streamOf(stream).write(text);
    else writeAll(stream, text);
  } catch (error) {
    // A message that cannot be shown changes neither the answers nor the exit status.
    if (stream === 2) return;
    const { code = '' } = error as NodeJS.ErrnoException;
    if (READER_GONE.includes(code)) process.exit(EXIT.ok);
    if (code === 'EIO' && isTerminal(stream)) hangUp();
    write(2, `parlor: Cannot write the output: ${plainCause(error)}.\n`);
    process.exit(EXIT.refused);
  }
}

/** This process. It ends quietly once nobody reads its standard output. */
export const processHost: ProcessHost = {
  env: process.env,
  sink: write,
  isTerminal,
  input: () => (isTerminal(0) ? process.stdin.on('error', hangUp) : process.stdin),
  beforeEnding,
  dieOfInterrupt: () => dieOf('SIGINT'),
  columns: (stream) => (isTerminal(stream) && streamOf(stream).columns) || undefined,
  now: () => process.uptime() * 1000,
  onInterrupt(handler) {
    process.on('SIGINT', handler);
    return () => process.off('SIGINT', handler);
  },
  openEditor: async (words) => (await import('./prompt/readline-editor.ts')).openReadlineEditor(words),
};
