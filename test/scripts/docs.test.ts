import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { keysPage } from '../../scripts/docs/keys.ts';

const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

test('the page of keys is current; "npm run docs:keys" makes it so', async () => {
  expect(readFileSync('docs/reference/keys.md', 'utf8')).toBe(await keysPage());
});

test('every link of the manual leads to a file', () => {
  const targets = PAGES.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) =>
      join(dirname(page), link),
    ),
  );
  expect(targets).toContain('docs/reference/keys.md');
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
