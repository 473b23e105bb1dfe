// Writes dist/parlor.1, the man page that the package installs.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';

const { outputFiles } = await build({
  stdin: {
    contents: `export { manPage } from './scripts/man/page.ts'; export { CATALOG } from './source/registry.ts';`,
    resolveDir: process.cwd(),
  },
  bundle: true,
  platform: 'node',
  format: 'cjs',
  // The page needs only the definitions of the commands.
  external: ['*/tab/tab.ts', '*/tab/tab.tsx'],
  write: false,
  logLevel: 'error',
});
const module = { exports: {} };
new Function('module', 'require', outputFiles[0].text)(module, createRequire(import.meta.url));
const { manPage, CATALOG } = module.exports;
mkdirSync('dist', { recursive: true });
writeFileSync('dist/parlor.1', manPage(CATALOG));
