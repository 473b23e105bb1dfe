import { type Line, readLines } from '#system/lines.ts';
import type { Host, LineEditor } from '../host.ts';

/** Reads lines as the terminal's own driver gives them, for a terminal that cannot move its cursor. */
export function openPlainEditor(host: Host): LineEditor {
  const batches = readLines(host.input());
  const typedAhead: Line[] = [];
  return {
    async read(prompt) {
      host.sink(1, prompt);
      while (typedAhead.length === 0) {
        const { value, done } = await batches.next();
        if (done) {
          host.sink(1, '\n');
          return undefined;
        }
        for (const line of value) typedAhead.push(line);
      }
      return typedAhead.shift();
    },
    close: () => void batches.return(undefined),
  };
}
