// Ink imports yoga-layout's main entry, whose top-level await a cached script cannot have. This is its other entry.
import { loadYoga } from 'yoga-layout/load';

let yoga;

/** Resolves once Ink can lay things out. */
export const ready = loadYoga().then((loaded) => {
  yoga = loaded;
});

export { yoga as default };
