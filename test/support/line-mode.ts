import { Readable } from 'node:stream';
import { run } from '#cli/run.ts';
import { CATALOG } from '#registry.ts';
import { scratchFolder } from './folders.ts';

/** Runs a command line in this process. `input` is text, or the chunks in which it arrives. */
export async function parlor(
  command,
  input = '',
  { home = scratchFolder(), env = {}, terminals = [], host = {}, catalog = CATALOG } = {},
) {
  const printed = { 1: '', 2: '' };
  const outcome = await run(Array.isArray(command) ? command : command.split(' ').filter(Boolean), catalog, {
    env: { PARLOR_HOME: home, ...env },
    sink: (stream, text) => {
      printed[stream] += text;
    },
    isTerminal: (stream) => terminals.includes(stream),
    now: () => 0,
    onInterrupt: () => () => {},
    beforeEnding: () => {},
    input: () => Readable.from([input].flat().map((chunk) => Buffer.from(chunk))),
    ...host,
  });
  return {
    outcome,
    stdout: printed[1],
    stderr: printed[2],
    get json() {
      return printed[1]
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line));
    },
  };
}
