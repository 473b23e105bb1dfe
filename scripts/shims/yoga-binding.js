// Calls Yoga's WebAssembly directly. Yoga's own binding, Emscripten's embind, builds itself at every start
// and checks every argument of every call. This one has only what Ink uses: numbers in, and numbers out.
import { importsFor, namedExports } from './yoga-names.js';

const PAGE_BYTES = 65_536;
/** Emscripten keeps the handles up to 4 for undefined, null, true and false. */
const FIRST_HANDLE = 5;
const NUMERIC_METHOD =
  /^(set(?!Measure|Dirtied)|getComputed(?!Layout)|getDisplay|getChildCount|markDirty|calculateLayout|unsetMeasureFunc)/;

function fail() {
  throw new Error('Yoga could not lay out the screen.');
}

/** Starts an image that scripts/yoga-image.js made, and gives its class of nodes. */
export function bindYoga(image) {
  /** The measure functions that Yoga holds, by handle, with a count of its references to each. */
  const held = new Map();
  let nextHandle = FIRST_HANDLE;

  const services = {
    retain: (handle) => held.has(handle) && ++held.get(handle).references,
    release: (handle) => held.has(handle) && --held.get(handle).references === 0 && held.delete(handle),
    prepareCall: () => 0,
    finishCall: () => {},
    // The only call that Yoga makes is to measure. Its arguments are 8 bytes apart, and its result is two doubles.
    call(_caller, handle, _name, _destructors, at) {
      const { measure } = held.get(handle);
      const [width, height] = [view.getFloat32(at, true), view.getFloat32(at + 16, true)];
      const size = measure(width, view.getInt32(at + 8, true), height, view.getInt32(at + 24, true));
      view.setFloat64(result, size.width, true);
      view.setFloat64(result + 8, size.height, true);
      return result;
    },
    growMemory(bytes) {
      memory.grow(Math.ceil((bytes - view.byteLength) / PAGE_BYTES));
      view = new DataView(memory.buffer);
      return true;
    },
    copyMemory: (to, from, length) => void new Uint8Array(memory.buffer).copyWithin(to, from, from + length),
  };

  const module = new WebAssembly.Module(Buffer.from(image.wasm, 'base64'));
  const { memory, malloc, table } = namedExports(
    new WebAssembly.Instance(module, importsFor(services, fail)),
  );
  for (const [address, bytes] of image.memory) Buffer.from(memory.buffer).write(bytes, address, 'base64');
  let view = new DataView(memory.buffer);
  const result = malloc(16);

  const bound = ([invoker, context]) => table.get(invoker).bind(undefined, context);
  const { createDefault, destroy, insertChild, removeChild, getChild, getChildCount, setMeasureFunc } =
    image.Node;
  const native = {
    createDefault,
    destroy,
    insertChild,
    removeChild,
    getChild,
    getChildCount,
    setMeasureFunc,
  };
  for (const name of Object.keys(native)) native[name] = bound(native[name]);
  const wrapHandle = bound(image.MeasureCallback.implement);

  function freeTree(pointer) {
    while (native.getChildCount(pointer) > 0) freeTree(native.getChild(pointer, 0));
    native.destroy(pointer);
  }

  class Node {
    pointer = native.createDefault();

    static create() {
      return new Node();
    }

    /** How many measure functions are held, which must fall as nodes are freed. */
    static get heldCount() {
      return held.size;
    }

    insertChild(child, index) {
      native.insertChild(this.pointer, child.pointer, index);
    }

    removeChild(child) {
      native.removeChild(this.pointer, child.pointer);
    }

    setMeasureFunc(measure) {
      held.set(nextHandle, { measure, references: 1 });
      native.setMeasureFunc(this.pointer, wrapHandle(nextHandle++));
    }

    free() {
      native.destroy(this.pointer);
    }

    freeRecursive() {
      freeTree(this.pointer);
    }
  }

  for (const name of Object.keys(image.Node).filter((each) => NUMERIC_METHOD.test(each))) {
    const [invoker, context] = image.Node[name];
    let invoke;
    Node.prototype[name] = function (first, second, third) {
      invoke ??= table.get(invoker);
      return invoke(context, this.pointer, first, second, third);
    };
  }
  return Node;
}
