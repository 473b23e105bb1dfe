/** How far, in percent, V8 lets the heap outgrow what is in use before it collects. With 0 it decides for itself. */
const SMALL_GROWTH = 50;

/** The newest Node that is known to have this setting. V8 prints a complaint of one that it lacks. */
const NEWEST_NODE = 24;

/**
 * Has V8 collect garbage sooner, or puts it back to its default. Left alone on a large machine, it lets the
 * heap of a long sitting swell to several times what is in use. A code cache is good only under the settings
 * that it was made with, so this must be off while one is read or written.
 */
export function keepHeapSmall(isOn: boolean): void {
  if (Number.parseInt(process.versions.node, 10) > NEWEST_NODE) return;
  process.getBuiltinModule('node:v8').setFlagsFromString(`--heap-growing-percent=${isOn ? SMALL_GROWTH : 0}`);
}
