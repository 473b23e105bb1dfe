/** V8's settings for a small heap, each with its default. */
const SETTINGS = [
  ['semi-space-growth-factor', 1, 2],
  ['heap-growing-percent', 50, 0],
] as const;

/** The newest Node that is known to have these settings. V8 prints a complaint of one that it lacks. */
const NEWEST_NODE = 24;

/**
 * Has V8 collect garbage sooner, or puts it back to its defaults. Left alone on a large machine, it lets the
 * heap of a long sitting swell to six times what is in use. A code cache is good only under the settings
 * that it was made with, so this must be off while one is read or written.
 */
export function keepHeapSmall(isOn: boolean): void {
  if (Number.parseInt(process.versions.node, 10) > NEWEST_NODE) return;
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  for (const [name, small, usual] of SETTINGS) setFlagsFromString(`--${name}=${isOn ? small : usual}`);
}
