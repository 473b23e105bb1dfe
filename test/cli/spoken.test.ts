import { expect, test } from 'vitest';
import { ProgressLine } from '#cli/progress.ts';
import { scratchFolder } from '#test/support/folders.ts';
import { parlor } from '#test/support/line-mode.ts';
import { GAME_IDS, gameOf } from '#tools/cards/model/poker/games.ts';
import { readPaysChange } from '#tools/cards/model/poker/read-pays.ts';

const said = async (command, input) =>
  (await parlor(`${command} --plain --seed 1`, input, { terminals: [0, 1] })).stdout;

test.each([
  ['rpsls', 'rules', /Rock/],
  ['guess --max 100', 'rules', /secret number from 1 to 100.*at most 7 guesses/s],
  ['guess', 'swap\nrules', /Say whether it is higher or lower/],
  ['cards', 'rules', /shuffled deck of 52/],
  ['cards --practice', 'rules', /Nothing is bet/],
  ['', 'stats\nrules', /kept on this computer only/],
  ['rpsls', 'opponent Learner\nscore', /> [^>]*Learner[^>]*> [^>]*Learner/],
  ['rpsls', 'opponent bob', /random.*learner.*mystery/],
  ['rpsls', 'xyzzy', /Type help to list the words\./],
  ['guess', 'xyzzy', /Type help to list the words\./],
  ['cards', 'xyzzy', /Type help to list the words\./],
  ['cards', 'pays royal 1,000\npays flush 5', /pays\s1000-50-25-9-5-4-3-2-1\./],
  ['cards', 'pays kind 5', /"kind" could be four of a kind or three of a kind\./],
  ['cards', 'pays royal', /as in pays royal flush 800\./],
  ['cards', 'pays royal -1', /"-1" is not a pay/],
  ['cards', 'pays yacht 5', /"yacht" is not a line of Jacks or Better/],
])('in %j, %j gets its answer', async (command, input, answer) => {
  expect(await said(command, `${input}\n`)).toMatch(answer);
});

test.each(GAME_IDS)('every pay of %s can be changed by its name', (id) => {
  const game = gameOf(id);
  for (const [line, { name }] of game.lines.entries())
    expect(readPaysChange(game, `${name} 777`).value?.pays, name).toEqual(game.pays.with(line, 777));
});

test('a practice hold starts no slow work, and the chart is checked on request', async () => {
  const tasksIn = async (input) => {
    let tasks = 0;
    const onInterrupt = (stop) => {
      // The first task reads the journal.
      if (tasks++ > 0) stop();
      return () => {};
    };
    await parlor('cards --practice --plain --seed 1', input, { terminals: [0, 1], host: { onInterrupt } });
    return tasks;
  };
  expect([await tasksIn('hold 1\nnext\n'), await tasksIn('hold 1\nexception\n')]).toEqual([1, 2]);
});

test('spoken progress comes after a second, and then every ten', async () => {
  let now = 0;
  const shown = [];
  const host = {
    now: () => now,
    isTerminal: () => true,
    onInterrupt: () => () => {},
    sink: (_, text) => shown.push(text.trim()),
  };
  function* work() {
    for (now = 0; now < 25_000; now += 250) yield now / 25_000;
  }
  await new ProgressLine(host, true).run('Work', work());
  expect(shown).toEqual(['Work: 4%', 'Work: 44%', 'Work: 84%', '']);
});

test('Stats gives a person words, and a pipe its initials', async () => {
  const home = scratchFolder();
  await parlor('rpsls --save --seed 1', 'r\n'.repeat(30), { home });
  const piped = (await parlor('stats', '', { home })).stdout;
  const [, won, lost, tied] = /Random: (\d+) W {2}(\d+) L {2}(\d+) T/.exec(piped);
  expect(piped).toContain('Luck or skill?\n');
  for (const command of ['stats --plain', '--plain']) {
    const { stdout } = await parlor(command, 'stats\n', { home, terminals: [0, 1] });
    expect(stdout).toContain(`Random: ${won} won, ${lost} lost, ${tied} tied`);
    expect(stdout).not.toMatch(/\d W|\?:|\d–/);
  }
});

test.each(['simulate cards', 'simulate guess', 'simulate rpsls', 'hand As Ks Qs 2d 3c'])(
  '%s --plain has no art',
  async (command) => {
    expect(await said(command, '')).toMatch(/^[^─-▟]+$/);
  },
);

test('progress that is seen waits 400 ms, is rounded down, and is wiped before other output', async () => {
  let now = 0;
  const shown = [];
  const sink = (_, text) => shown.push(text);
  const line = new ProgressLine(
    { now: () => now, isTerminal: () => true, onInterrupt: () => () => {}, sink },
    false,
  );
  function* work() {
    for (now of [350, 400, 449, 450]) yield now / 451;
    line.sink(1, 'row');
  }
  await line.run('Work', work());
  expect(shown).toEqual(['\rWork: 88%', '\rWork: 99%', `\r${' '.repeat(11)}\r`, 'row']);
});
