import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { fastInk } from '../../scripts/fast-ink.js';

async function bundleWith(changes) {
  const { plugin, checkAllUsed } = fastInk({ ALIASES: {}, LAZY: {}, STUBS: {}, PATCHES: {}, ...changes });
  const { outputFiles } = await build({
    stdin: { contents: "export { default } from 'ink:build/get-max-width.js'", resolveDir: '.' },
    bundle: true,
    external: ['yoga-layout'],
    write: false,
    logLevel: 'silent',
    plugins: [plugin],
  });
  checkAllUsed();
  return outputFiles[0].text;
}

test('a patch is applied, and one whose text is gone fails the build', async () => {
  const patching = (wanted) => bundleWith({ PATCHES: { 'ink/build/get-max-width.js': [wanted, 'patched'] } });
  expect(await patching('getComputedWidth')).toContain('.patched()');
  await expect(patching('getComputedDepth')).rejects.toThrow('no longer holds getComputedDepth');
});

test.each([
  ['PATCHES', ['a', 'b']],
  ['ALIASES', 'narrow.js'],
  ['LAZY', ['default']],
  ['STUBS', ''],
])('an entry of %s that is aimed at nothing fails the build', (table, change) =>
  expect(bundleWith({ [table]: { missing: change } })).rejects.toThrow('nothing in the bundle: missing.'),
);
