import { readdirSync } from 'node:fs';

/** The path of every page of the manual. The pages that `npm run docs:api` makes are not among them. */
export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true })
    .map((name) => `docs/${name.replaceAll('\\', '/')}`)
    .filter((page) => page.endsWith('.md') && !page.startsWith('docs/api/')),
];
