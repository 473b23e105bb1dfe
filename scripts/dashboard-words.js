// The launcher guesses from its arguments which bundle to load, before it can ask the registry.
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';

const DEFINITIONS = `
  export { TOOLS } from './source/registry.ts';
  export { COMMON_FLAGS } from './source/cli/common-flags.ts';`;
const LINE_MODE_FLAGS = ['--plain', '--json'];

/** The commands and the options that a command line for the dashboard can have. */
export async function dashboardWords() {
  const { outputFiles } = await build({
    stdin: { contents: DEFINITIONS, resolveDir: '.' },
    bundle: true,
    platform: 'node',
    format: 'cjs',
    external: ['*/tab/tab.ts', '*/tab/tab.tsx'],
    write: false,
  });
  const module = {};
  compileFunction(outputFiles[0].text, ['module', 'require'])(module, createRequire(import.meta.url));
  const { TOOLS, COMMON_FLAGS } = module.exports;
  const flags = [...COMMON_FLAGS, ...TOOLS.flatMap(({ command }) => (command.setup ? command.flags : []))];
  const options = flags.flatMap(({ syntax }) => syntax.match(/--[\w-]+/g));
  return [...TOOLS.map(({ id }) => id), ...options.filter((option) => !LINE_MODE_FLAGS.includes(option))];
}
