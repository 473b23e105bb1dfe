// Starts Yoga synchronously. Its own entry point awaits a `fetch`, which loads all of Node's HTTP client.

import loadYoga from 'yoga:dist/binaries/yoga-wasm-base64-esm.js';
import wrapAssembly from 'yoga:dist/src/wrapAssembly.js';
import bytes from 'yoga.wasm';

const assembly = {
  instantiateWasm(imports, accept) {
    const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), imports);
    accept(instance);
    return instance.exports;
  },
};
loadYoga(assembly);

export default wrapAssembly(assembly);
