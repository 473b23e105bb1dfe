import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect } from 'vitest';
import { scratchFolder } from '#test/support/folders.ts';
import { PAGES } from '#test/support/pages.ts';
import { posixTest } from '#test/support/posix.ts';
import { inTerminal } from '#test/support/program.ts';
import { BIN, plainEnvironment } from '#test/support/terminal.ts';

/** The lines of a page's `sh` blocks that run Parlor, and the commands in its text that have an option and no blank to fill in. */
function commandsOn(page) {
  const found = readFileSync(page, 'utf8').matchAll(/^```(\w*)\n([^`]*)^```|`(parlor [^`]*--[^`]*)`/gm);
  return [...found].flatMap(([, language, block, inText]) => {
    if (inText)
      return /…|\b[A-Z]{3,}\b/.test(inText) ? [] : [inText.replaceAll('\\|', '|').replaceAll('\n', ' ')];
    const lines = language === 'sh' ? block.replaceAll('\\\n', '').split('\n') : [];
    return lines.filter((line) => /(^|[ (])parlor( |$)/.test(line.replace(/(^| )#.*/, '')));
  });
}

const pages = PAGES.filter((page) => commandsOn(page).length > 0);

posixTest('the commands of the manual are found', () => {
  expect(commandsOn('README.md')).toContain('parlor hand Kc Jc 7c 8d 4h');
  expect(pages).toContain('docs/guide/lessons.md');
});

/** Whether a command opens the dashboard or a prompt when it is given a terminal. */
function opensInTerminal(command, home, PATH) {
  const terminal = inTerminal('sh', ['-c', `exec ${command}`], { home, env: { PATH } });
  return terminal.until(/Exit|^\w*>|\? \(/m).then(
    () => true,
    () => false,
  );
}

/** What a page says that a command prints: the `text` block straight after an `sh` block that ends with it. */
function outputShownFor(command, page) {
  const pairs = readFileSync(page, 'utf8').matchAll(/^```sh\n([^`]*)\n```\n+```text\n([^`]*)```/gm);
  return [...pairs].find(([, commands]) => commands.endsWith(command))?.[2];
}

posixTest('the output that the manual shows is found', () => {
  expect(outputShownFor('parlor plans', 'docs/guide/invest.md')).toContain('early: You can retire');
});

// A page's commands share a data folder and run in order, as for a reader who tries them all.
posixTest.each(pages)(
  'every command of %s runs with no complaint, and prints what is shown',
  async (page) => {
    const cwd = scratchFolder();
    const home = scratchFolder();
    writeFileSync(join(cwd, 'parlor'), `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`, {
      mode: 0o755,
    });
    const env = plainEnvironment({ PARLOR_HOME: home, PATH: cwd + delimiter + process.env.PATH });
    const complaints = [];
    for (const command of new Set(commandsOn(page))) {
      const { status, stdout, stderr } = spawnSync('sh', ['-c', command], {
        cwd,
        env,
        input: '',
        encoding: 'utf8',
      });
      const works = status === 0 ? stderr === '' : await opensInTerminal(command, home, env.PATH);
      if (!works) complaints.push({ command, status, stderr });
      const shownLines = outputShownFor(command, page)?.split('\n') ?? [];
      if (shownLines.some((line) => !stdout.includes(line))) complaints.push({ command, stdout });
    }
    expect(complaints).toEqual([]);
  },
);
