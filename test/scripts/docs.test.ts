import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { VERSION } from '#lib/version.ts';
import { PAGES } from '#test/support/pages.ts';
import { commandsPage } from '../../scripts/docs/commands.ts';
import { keysPage } from '../../scripts/docs/keys.ts';

const withoutCodeBlocks = (page) => readFileSync(page, 'utf8').replace(/^```[\s\S]*?^```/gm, '');

/** The anchors that GitHub makes of a page's headings. */
function anchorsOn(page) {
  return [...withoutCodeBlocks(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

const LINKS = PAGES.flatMap((page) =>
  [...withoutCodeBlocks(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(
    ([, path, anchor]) => ({
      page,
      target: path ? posix.join(posix.dirname(page), path) : page,
      anchor,
    }),
  ),
);

test.each([
  ['keys', keysPage],
  ['commands', commandsPage],
])('the page of %s is current; "npm run docs:reference" makes it so', async (name, make) => {
  expect(readFileSync(`docs/reference/${name}.md`, 'utf8')).toBe(await make());
});

test('every link of the manual leads to a file', () => {
  expect(LINKS.map(({ target }) => target)).toContain('docs/reference/keys.md');
  expect(LINKS.filter(({ target }) => !existsSync(target))).toEqual([]);
});

test('every link to a heading finds it', () => {
  const links = LINKS.filter(({ anchor }) => anchor !== undefined);
  expect(links.map(({ anchor }) => anchor)).toContain('what-has-been-tested');
  expect(links.filter(({ target, anchor }) => !anchorsOn(target).includes(anchor))).toEqual([]);
});

test('every page and picture is linked from another page', () => {
  const pictures = readdirSync('docs/pictures').map((name) => `docs/pictures/${name}`);
  const isLinked = (file) => LINKS.some(({ page, target }) => target === file && page !== file);
  expect([...PAGES, ...pictures].filter((file) => !isLinked(file))).toEqual(['README.md']);
});

test('the README installs this version', () => {
  const packages = readFileSync('README.md', 'utf8').match(/parlor-[\d.]+tgz/g);
  expect(new Set(packages)).toEqual(new Set([`parlor-${VERSION}.tgz`]));
});
