// Starts Yoga's WebAssembly at build time, and records what starting it leaves behind: some memory, and
// the address of each function. scripts/shims/yoga-binding.js picks up from there.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importsFor, namedExports } from './shims/yoga-names.js';

const LOADER = 'dist/binaries/yoga-wasm-base64-esm.js';
const WASM = /(?<=data:application\/octet-stream;base64,)[\w+/=]{1000,}/;
const YOGA_3_2_1 = '7ba9c9483c8c38a468e9aef4a95ed72fad8a43594be8e5123eb3bdb6479edf5b';

/** The runs of bytes that differ, as [address, base64]. */
function changesBetween(before, after) {
  const runs = [];
  after.forEach((byte, address) => {
    if (byte === before[address]) return;
    if (runs.length > 0 && address - runs.at(-1).end < 256) runs.at(-1).end = address + 1;
    else runs.push({ start: address, end: address + 1 });
  });
  return runs.map(({ start, end }) => [start, after.toString('base64', start, end)]);
}

/** The image of the yoga-layout package in a folder. */
export function yogaImage(folder) {
  const [wasm] = readFileSync(join(folder, LOADER), 'utf8').match(WASM);
  const bytes = Buffer.from(wasm, 'base64');
  if (createHash('sha256').update(bytes).digest('hex') !== YOGA_3_2_1)
    throw new Error('Yoga has changed: check scripts/shims/yoga-names.js against its loader.');

  const [classes, functions] = [{}, {}];
  const textAt = (address) => memory().toString('latin1', address, memory().indexOf(0, address));
  // To call a function, call its invoker with its context and then its arguments.
  const register = (type, name, _count, _types, _signature, invoker, context) => {
    functions[classes[type]] = { ...functions[classes[type]], [textAt(name)]: [invoker, context] };
  };
  const registerClass = (type, ...details) => {
    classes[type] = textAt(details[9]);
  };
  const module = new WebAssembly.Module(bytes);
  const imports = importsFor({ registerClass, registerMethod: register, registerStatic: register }, () => {});
  const yoga = namedExports(new WebAssembly.Instance(module, imports));
  const memory = () => Buffer.from(yoga.memory.buffer);

  const before = Buffer.from(memory());
  yoga.start();
  // Nothing lies far above the newest allocation.
  const used = yoga.malloc(1);
  const { Node, MeasureCallback } = functions;
  return { wasm, memory: changesBetween(before, memory().subarray(0, used + 1024)), Node, MeasureCallback };
}
