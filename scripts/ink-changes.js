// Everything that the bundle changes in its dependencies, for speed. scripts/fast-ink.js applies it, and
// fails the build for any entry that is not used. docs/architecture.md says what each is for.

/** Packages swapped for a file of scripts/shims. A shim itself still gets the real one. */
export const ALIASES = {
  'node:crypto': 'crypto.js',
  'string-width': 'string-width.js',
  'widest-line': 'measured.js',
  'yoga-layout': 'yoga.js',
};

/** Modules that are not loaded until one of these functions of theirs is called. */
export const LAZY = {
  // It asks for the home folder as it loads, and throws if the user has none.
  'env-paths': ['default'],
  'wrap-ansi': ['default'],
  'cli-truncate': ['default'],
  'slice-ansi': ['default'],
  'terminal-size': ['default'],
  'patch-console': ['default'],
};

/** What Ink, chalk and commander load to look after a terminal or a subprocess that they are never given. */
export const STUBS = {
  'signal-exit': 'export default () => () => {}',
  'cli-cursor': 'export default { show() {}, hide() {} }',
  'node:child_process': 'module.exports = {}',
  '#supports-color': 'export default { stdout: false, stderr: false }',
};

/** Changes to the text of dependencies: what to find, and what to put there. */
export const PATCHES = {
  'ink/build/renderer.js': ["'./output.js'", "'shim:ink-output.js'"],
  'ink/build/squash-text-nodes.js': ["'./sanitize-ansi.js'", "'shim:ink-sanitize.js'"],
  // These two remember every text for ever.
  'ink/build/measure-text.js': [
    /^.*cache\.set\(.*$/s,
    "export { measureText as default } from 'shim:ink-text.js'",
  ],
  'ink/build/wrap-text.js': [
    /^.*cache\[cacheKey\] =.*$/s,
    "export { wrapText as default } from 'shim:ink-text.js'",
  ],
  // A new value at every render makes React render every Box and Text again, memoized or not.
  'ink/build/ink.js': [
    /(?<=value: )\{ isScreenReaderEnabled: this\.isScreenReaderEnabled \}/,
    '(this.accessibility ??= $&)',
  ],
  'ink/build/components/Box.js': [/^.*"ink-box".*$/s, "export { default } from 'shim:ink-box.js'"],
  // Parlor has its own error boundary.
  'ink/build/components/ErrorOverview.js': [/^.*new StackUtils.*$/s, 'export default () => null'],
  // The developer tools are behind a top-level await, which a cacheable script cannot have.
  'ink/build/reconciler.js': [/isDev\(\)/g, 'false'],
};
