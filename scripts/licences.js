import { readdirSync, readFileSync } from 'node:fs';

function noticeFor(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const heading = `${name} ${version} (${license})`;
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (file) return `${heading}\n\n${readFileSync(`${folder}/${file}`, 'utf8').trim()}`;
  if (license !== 'MIT' || !author) throw new Error(`${name} is bundled, and has no licence text to ship.`);
  const terms = readFileSync('LICENSE', 'utf8').replace(
    /^Copyright .*$/m,
    `Copyright (c) ${author.name ?? author}`,
  );
  return `${heading}\n\n${terms.trim()}`;
}

/** The licence of every package that some esbuild bundles took code from. */
export function licenceNotices(metafiles) {
  const inputs = metafiles.flatMap((metafile) => Object.keys(metafile.inputs));
  const folders = new Set(
    inputs.flatMap((input) => input.match(/^[^:]*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  return `${[...folders]
    .sort()
    .map(noticeFor)
    .join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
}
