import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { keysPage } from '../../scripts/docs/keys.ts';
import { TOOLS } from '../../source/registry.ts';
import { TABS } from '../support/driver.ts';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

test('the page of keys is current; "npm run docs:keys" makes it so', () => {
  expect(readFileSync('docs/keys.md', 'utf8')).toBe(keysPage(TABS));
});

test('the page on the command line names every flag', () => {
  const page = readFileSync('docs/command-line.md', 'utf8');
  const flags = TOOLS.flatMap(({ command }) => command?.flags ?? []).map(
    ({ syntax }) => syntax.split(' ')[0],
  );
  expect(flags.filter((flag) => !page.includes(flag))).toEqual([]);
});

test('every link of the manual leads to a file', () => {
  const targets = PAGES.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) =>
      join(dirname(page), link),
    ),
  );
  expect(targets).toContain('docs/keys.md');
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
