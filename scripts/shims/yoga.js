// Starts Yoga synchronously. Its own entry point awaits a `fetch`, which loads all of Node's HTTP client.
import bytes from 'yoga.wasm';
import loadYoga from '../../node_modules/yoga-layout/dist/binaries/yoga-wasm-base64-esm.js';
import wrapAssembly from '../../node_modules/yoga-layout/dist/src/wrapAssembly.js';

const assembly = {
  instantiateWasm(imports, accept) {
    const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), imports);
    accept(instance);
    return instance.exports;
  },
};
loadYoga(assembly);

export default wrapAssembly(assembly);
