// What the minified imports and exports of Yoga 3.2.1's WebAssembly are, as read from its own loader.

const IMPORTS = {
  a: 'registerMethod',
  d: 'registerStatic',
  f: 'registerClass',
  g: 'release',
  m: 'prepareCall',
  r: 'finishCall',
  s: 'call',
  w: 'growMemory',
  x: 'copyMemory',
  D: 'retain',
};

/** The imports for an instance: those given by name, and one function for all the rest. */
export function importsFor(given, otherwise) {
  return { a: new Proxy({}, { get: (_, letter) => given[IMPORTS[letter]] ?? otherwise }) };
}

/** The exports of an instance, by name. */
export function namedExports({ exports }) {
  return { memory: exports.E, start: exports.F, malloc: exports.I, table: exports.J };
}
