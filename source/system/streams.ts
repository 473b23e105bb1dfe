import { fstatSync } from 'node:fs';

/** The major device number of the pseudo-terminals that terminal emulators, tmux and ssh use on Linux. */
const LINUX_PTY_MAJOR = 136;

/** Whether standard input (0), output (1) or error (2) is a terminal. */
export function isTerminal(stream: 0 | 1 | 2): boolean {
  // Node takes milliseconds to set up a standard stream, which the usual cases can be spared.
  const stats = fstatSync(stream);
  if (stats.isFIFO() || stats.isFile() || stats.isSocket()) return false;
  if (
    process.platform === 'linux' &&
    stats.isCharacterDevice() &&
    ((stats.rdev >> 8) & 0xfff) === LINUX_PTY_MAJOR
  )
    return true;
  return process[(['stdin', 'stdout', 'stderr'] as const)[stream]].isTTY === true;
}

/**
 * Writes text if the stream is a Windows console, and says whether it did. Bytes written straight to a
 * console are read in its code page, where Node's own stream writes Unicode.
 */
export function writeToWindowsConsole(stream: 1 | 2, text: string): boolean {
  if (process.platform !== 'win32' || !isTerminal(stream)) return false;
  (stream === 1 ? process.stdout : process.stderr).write(text);
  return true;
}
