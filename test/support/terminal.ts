import { join } from 'node:path';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';

/** The built program. */
export const BIN = join(process.cwd(), 'dist/parlor.cjs');

const END_OF_FRAME = '\x1b[?2026l';

// Node cannot start on Windows without this.
const WINDOWS_NEEDS = process.env.SystemRoot ? { SystemRoot: process.env.SystemRoot } : {};

/** The environment of a plain UTF-8 terminal. */
export function plainEnvironment(more = {}) {
  return { PATH: process.env.PATH, ...WINDOWS_NEEDS, TERM: 'xterm-256color', LANG: 'C.UTF-8', ...more };
}

/** Runs a program in a real pty, read through a headless xterm. */
export function openTerminal(
  file,
  args,
  { env = {}, width = 80, height = 24, hasAlternateScreen = true } = {},
) {
  const screen = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true });
  const child = pty.spawn(file, args, { cols: width, rows: height, env: plainEnvironment(env) });
  const waiting = new Set();
  const linesOf = (buffer, from) =>
    Array.from({ length: buffer.length - from }, (_, row) =>
      buffer
        .getLine(from + row)
        .translateToString(true)
        .trimEnd(),
    );

  const terminal = {
    child,
    xterm: screen,
    /** Everything that the program has written and the screen has taken in. */
    raw: '',
    exit: new Promise((resolve) => child.onExit((result) => screen.write('', () => resolve(result)))),
    write: (text) => child.write(text),
    get screen() {
      return linesOf(screen.buffer.active, screen.buffer.active.baseY).join('\n');
    },
    get scrollback() {
      return linesOf(screen.buffer.normal, 0).join('\n');
    },
    resize(columns, rows) {
      screen.resize(columns, rows);
      child.resize(columns, rows);
    },
    /** Resolves once a frame has been painted since the output was some length. */
    untilFrame: (from = 0) => terminal.until(() => terminal.raw.includes(END_OF_FRAME, from)),
    /** Resolves once the screen shows some text, matches a pattern, or passes a check, between frames. */
    until(wanted) {
      const check =
        typeof wanted === 'function'
          ? wanted
          : (text) => (wanted.test ? wanted.test(text) : text.includes(wanted));
      return new Promise((resolve, reject) => {
        const look = () => {
          const isMidFrame = terminal.raw.lastIndexOf('\x1b[?2026h') > terminal.raw.lastIndexOf(END_OF_FRAME);
          if (isMidFrame || !check(terminal.screen)) return;
          waiting.delete(look);
          resolve(terminal.screen);
        };
        waiting.add(look);
        look();
        terminal.exit.then(() => reject(new Error(`It ended before showing ${wanted}:\n${terminal.screen}`)));
      });
    },
  };
  child.onData((data) =>
    screen.write(hasAlternateScreen ? data : data.replace(/\x1b\[\?1049[hl]/g, ''), () => {
      terminal.raw += data;
      for (const look of waiting) look();
    }),
  );
  return terminal;
}
