import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { entriesOf } from '#cli/catalog.ts';
import { COMMON_FLAGS, longName } from '#cli/common-flags.ts';
import { CATALOG } from '#registry.ts';
import { parlor } from '#test/support/line-mode.ts';
import { posixTest } from '#test/support/posix.ts';
import { isInstalled, runInShell } from '#test/support/shell.ts';

const ENTRIES = entriesOf(CATALOG);
const FLAGS = [...COMMON_FLAGS, ...ENTRIES.flatMap(({ command }) => command.flags)].map(longName);
const flagsMissingFrom = (text) => FLAGS.filter((flag) => !new RegExp(`${flag}(?![\\w-])`).test(text));

describe.each(ENTRIES)('$id', ({ id, command: { example, flags } }) => {
  test('ends its help with an example', async () => {
    expect(example).toContain(`parlor ${id}`);
    expect((await parlor(`${id} --help`)).stdout.endsWith(`\nExample:\n  ${example}\n`)).toBe(true);
  });

  test.each([40, 80])('has help that fits %i columns, with each of its options', async (width) => {
    const { stdout } = await parlor(`help ${id}`, '', { host: { columns: () => width } });
    const prose = stdout.slice(0, stdout.indexOf('Example:')).split('\n');
    expect(prose.filter((line) => line.length > width)).toEqual([]);
    expect(flags.filter(({ syntax }) => !stdout.includes(`\n  ${syntax}`))).toEqual([]);
  });
});

test.each([
  [80, '  --size <name>  how big: small or large (default: small)\n  --now          at once\n'],
  [40, '  --size <name>\n    how big: small or large (default:\n    small)\n  --now\n    at once\n'],
])('at %i columns, options are listed as %j', async (width, list) => {
  const flags = [
    { syntax: '--size <name>', description: 'how big (default: small)', choices: ['small', 'large'] },
    { syntax: '--now', description: 'at once' },
  ];
  const catalog = { tools: [], standalone: [{ id: 'go', command: { summary: '', manual: '', flags } }] };
  expect((await parlor('go -h', '', { catalog, host: { columns: () => width } })).stdout).toContain(list);
});

test('parlor manual has every option and example, in lines that fit a page', async () => {
  const { stdout } = await parlor('manual');
  const examples = ENTRIES.map(({ command }) => command.example);
  expect([flagsMissingFrom(stdout), examples.filter((example) => !stdout.includes(example))]).toEqual([
    [],
    [],
  ]);
  expect(stdout.split('\n').filter((line) => line.length > 80 && !line.includes('parlor '))).toEqual([]);
});

describe('the man page', () => {
  const manPage = async () => (await parlor('manual --man')).stdout;

  test('is built where the package installs it from', async () => {
    // Installed from a tarball, npm links a man page only if this is a list.
    const { man, files } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect([man, files]).toEqual([['dist/parlor.1'], expect.arrayContaining(man)]);
    expect(readFileSync(man[0], 'utf8')).toBe(await manPage());
  });

  test.runIf(isInstalled('groff'))(
    'is set without a warning, with every option, and examples that can be pasted',
    async () => {
      const { stdout, stderr } = spawnSync('groff', ['-man', '-ww', '-Tutf8', '-P-cbou'], {
        input: await manPage(),
        encoding: 'utf8',
      });
      expect([stderr, flagsMissingFrom(stdout)]).toEqual(['', []]);
      expect(
        ENTRIES.map(({ command }) => command.example).filter((example) => !stdout.includes(example)),
      ).toEqual([]);
    },
  );
});

posixTest('the starter bot plays the rounds asked for, and loses to the Learner', () => {
  const { status, stdout } = runInShell('node examples/bot.js 60 7');
  const [bot, learner, ties] = /^After 60 rounds: bot (\d+), Learner (\d+), ties (\d+)\.\n$/
    .exec(stdout)
    .slice(1)
    .map(Number);
  expect([status, bot + learner + ties, learner > bot]).toEqual([0, 60, true]);
});
