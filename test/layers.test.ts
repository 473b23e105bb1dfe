import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '#test/support/folders.ts';

// Each row is a folder of source/, what it may not import, and what it may.
const BORDERS = [
  ['lib', ['#core/model.ts', '../core/model.ts', 'react'], ['./text.ts']],
  ['core', ['#tools/guess/tool.ts', '#cli/run.ts', '#ui/panel.tsx', 'ink'], ['#system/files.ts']],
  ['system', ['#shell/store.ts', 'react'], ['node:fs']],
  ['cli', ['#tools/guess/tool.ts', '#ui/panel.tsx', 'react'], ['#core/session.ts']],
  ['ui', ['#tools/guess/model/game.ts', '#system/files.ts', '#shell/store.ts'], ['#core/model.ts', 'ink']],
  ['shell', ['#tools/guess/tool.ts', '../tools/guess/tool.ts'], ['#ui/panel.tsx']],
  [
    'tools/guess/model',
    [
      ...['react', 'ink', 'node:fs', '#system/files.ts', '#core/journal/journal.ts', '#core/session.ts'],
      ...['../tab/view.tsx', '../cli/run.ts', '#tools/cards/model/model.ts', '../../cards/model/model.ts'],
    ],
    ['./game.ts', '#core/model.ts', '#lib/text.ts'],
  ],
  [
    'tools/guess/tab',
    ['node:fs', '#shell/store.ts', '../cli/run.ts', '#tools/cards/tab/tab.tsx', '../../cards/tab/tab.tsx'],
    ['../model/game.ts', '#ui/panel.tsx', 'react'],
  ],
  [
    'tools/guess/cli',
    ['react', '../tab/view.tsx', '#tools/cards/model/model.ts', '../../cards/model/model.ts'],
    ['../model/game.ts', '#cli/command.ts'],
  ],
  ['tools/simulate/model', ['node:fs', '#tools/guess/tab/view.tsx'], ['#tools/guess/model/game.ts']],
  [
    'tools/simulate/cli',
    ['react', '#tools/guess/cli/run.ts'],
    ['#tools/guess/model/game.ts', '#cli/exit.ts'],
  ],
];

test('the linter refuses each import that crosses a layer, and no other', () => {
  const project = scratchFolder();
  const { vcs: _vcs, plugins: _plugins, ...settings } = JSON.parse(readFileSync('biome.json', 'utf8'));
  writeFileSync(join(project, 'biome.json'), JSON.stringify(settings));
  const probes = BORDERS.flatMap(([folder, forbidden, allowed]) =>
    [...forbidden, ...allowed].map((path, index) => ({
      file: `source/${folder}/probe-${index}.ts`,
      name: `${folder} imports ${path}`,
      path,
      isForbidden: forbidden.includes(path),
    })),
  );
  for (const { file, path } of probes) {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), `export * from '${path}';\n`);
  }

  const { stdout } = spawnSync(
    process.execPath,
    [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--reporter=github', '--max-diagnostics=none'],
    { cwd: project, encoding: 'utf8' },
  );
  const refusals = stdout.split('\n').filter((line) => line.includes('noRestrictedImports'));
  const refused = probes.filter(({ file }) => refusals.some((line) => line.includes(file)));

  expect(refused.map(({ name }) => name)).toEqual(
    probes.flatMap((probe) => (probe.isForbidden ? probe.name : [])),
  );
});
