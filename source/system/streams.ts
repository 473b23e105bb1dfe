import { fstatSync } from 'node:fs';

/** Whether standard input (0) or standard output (1) is a terminal. */
export function isTerminal(stream: 0 | 1): boolean {
  // Node takes milliseconds to set up a standard stream, which a pipe or a file can be spared.
  const stats = fstatSync(stream);
  if (stats.isFIFO() || stats.isFile() || stats.isSocket()) return false;
  return (stream === 0 ? process.stdin : process.stdout).isTTY === true;
}
