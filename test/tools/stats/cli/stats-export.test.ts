import { appendFileSync, copyFileSync, mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { csvLine } from '#lib/csv.ts';
import { fixturePath, journalIn, scratchFolder } from '#test/support/folders.ts';
import { parlor } from '#test/support/line-mode.ts';
import { act, appendRecords, openSession, recordsIn } from '#test/support/sessions.ts';
import { guessing } from '#tools/guess/model/model.ts';

const HEADER = 'time_utc,max,secret,result,guesses,hints,perfect_average,skill,luck';

const linesOf = async (home, table = 'guess') =>
  (await parlor(`stats --csv ${table}`, '', { home })).stdout.split('\n').slice(0, -1);

const play = (home, ...texts) =>
  act(
    openSession(home, { seed: '1', clock: () => Date.UTC(2026, 2, 1, 18, 5, 9) }),
    guessing,
    ...texts.map((text) =>
      Number(text) ? { type: 'guess', value: Number(text) } : { type: text.replace(' ', '-') },
    ),
  );

test('it gives a header, and a row for each result since the last reset', async () => {
  const home = scratchFolder();
  expect(await linesOf(home)).toEqual([HEADER]);
  play(home, '281').resetStatistics();
  play(home, 'give up').resetStatistics();
  play(home, '500', 'hint', '700', '281');
  play(home, '1', 'give up');
  expect(await linesOf(home)).toEqual([
    HEADER,
    '2026-03-01 18:05:09,1000,281,won,3,1,8.987,-1.05,7.037',
    '2026-03-01 18:05:09,1000,281,gave up,1,0,8.987,,',
  ]);
});

test('a reset far into the journal leaves out everything before it', async () => {
  const home = scratchFolder();
  appendFileSync(journalIn(home), '\n'.repeat(100_000));
  play(home, '281').resetStatistics();
  expect(await linesOf(home)).toEqual([HEADER]);
});

test('a game that ended twice, or before a reset, has one row at most', async () => {
  const home = scratchFolder();
  play(home, '281');
  const [ending] = recordsIn(home);
  const late = { ...ending, tool: 'uncounted', of: 'guess', game: { ...ending.game, id: 'late' } };
  appendRecords(home, ending, late);
  expect(await linesOf(home)).toHaveLength(2);
});

test.each([
  ['rpsls', 9],
  ['guess', 2],
  ['practice', 1],
])('the frozen journal has as many rows of %s as Stats counts, with no time', async (table, count) => {
  const home = scratchFolder();
  copyFileSync(fixturePath('journal-v1.jsonl'), journalIn(home));
  const [, ...rows] = await linesOf(home, table);
  expect(rows.map((row) => row[0])).toEqual(Array(count).fill(','));
});

test('rows are printed while the journal is read', async () => {
  const home = scratchFolder();
  play(home, ...Array(500).fill(['give up', 'new']).flat());
  const writes = [];
  await parlor('stats --csv guess', '', { home, host: { sink: (_, text) => writes.push(text) } });
  expect([writes.length > 1, writes.join('').split('\n').length]).toEqual([true, 502]);
});

test('damage is reported beside the rows, and an unreadable journal in place of them', async () => {
  const damaged = scratchFolder();
  const blocked = scratchFolder();
  appendFileSync(journalIn(damaged), 'rubbish\n');
  mkdirSync(journalIn(blocked));
  expect(
    await parlor('stats --csv guess', '', { home: damaged }).then(({ outcome, stderr }) => [outcome, stderr]),
  ).toEqual([0, 'parlor: Skipped 1 damaged line in the journal.\n']);
  for (const command of ['stats', 'stats --csv guess']) {
    const { outcome, stdout, stderr } = await parlor(command, '', { home: blocked });
    expect([outcome, stdout, stderr]).toEqual([
      1,
      '',
      `Cannot read saved data: the journal is a folder (EISDIR), in ${blocked}.\n`,
    ]);
  }
});

test.each(['--csv', '--csv invest', '--csv guess --json', '--csv guess --reset --yes'])(
  'stats %s is a misuse',
  async (flags) => {
    const { outcome, stdout } = await parlor(`stats ${flags}`);
    expect([outcome, stdout]).toEqual([2, '']);
  },
);

test('text stays text', () => {
  expect(csvLine(['=1+1', '@a', '-2', -2, '-2+A1', 'a,"b"', 'a\n\x1b', Number.NaN])).toBe(
    `'=1+1,'@a,-2,-2,'-2+A1,"a,""b""",a??,\n`,
  );
});

test('--decimal-comma gives semicolons and decimal commas, and needs --csv', async () => {
  const home = scratchFolder();
  await parlor('guess --save --seed 1', '281\n', { home });
  const { stdout } = await parlor('stats --csv guess --decimal-comma', '', { home });
  expect(stdout).toMatch(/^time_utc;max;.*\n[\d :-]{19};1000;281;won;1;0;8,987;-0,208;8,195\n$/);
  expect(await parlor('stats --decimal-comma')).toMatchObject({ outcome: 2, stdout: '' });
});
