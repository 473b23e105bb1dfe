import { once } from 'node:events';
import { appendFileSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { fixture, fixturePath, journalIn, scratchFolder } from '#test/support/folders.ts';
import { parlor } from '#test/support/line-mode.ts';

const statsOf = async (home) => (await parlor('stats --json', '', { home })).json[0];

async function homeWithRounds(count) {
  const home = scratchFolder();
  await parlor(`rpsls --save --seed ${count}`, 'r\n'.repeat(count), { home });
  return home;
}

test('an empty history has zeros, and says what to do', async () => {
  expect(await statsOf(scratchFolder())).toMatchObject({
    rpsls: { rounds: 0, wins: 0, losses: 0, ties: 0 },
    guess: { games: 0 },
  });
  expect((await parlor('stats')).stdout).toContain('Play a round');
});

test('with --no-save it writes nothing, not even its cache', async () => {
  const home = await homeWithRounds(2);
  rmSync(join(home, 'summary.cache'));
  await parlor('stats --no-save', '', { home });
  expect(readdirSync(home)).toEqual(['journal.jsonl']);
});

test('every tool counts, with opponents and ranges kept apart', async () => {
  const home = scratchFolder();
  const { json } = await parlor('rpsls --save --json', 'r\np\nk\n', { home });
  await parlor('rpsls --save --opponent learner', 'r\n', { home });
  await parlor('cards --save', 'draw 4\ndraw\n', { home });
  await parlor('guess --save --seed 1', '500\nhint\n281\nnew\ngive up\n', { home });
  await parlor('guess --save --max 1', '1\n', { home });
  const { player, computer, ties } = json[2].score;
  expect(await statsOf(home)).toMatchObject({
    rpsls: {
      rounds: 4,
      gestures: { rock: 2, spock: 1 },
      opponents: { random: { wins: player, losses: computer, ties }, learner: { rounds: 1 } },
    },
    cards: { drawn: 5 },
    guess: {
      games: 3,
      best: 2,
      average: 2,
      ranges: [
        { max: 1000, won: 1, gaveUp: 1, hints: 1 },
        { max: 1, best: 1 },
      ],
    },
  });
});

test('a seed starts fresh, even when it saves', async () => {
  const home = await homeWithRounds(5);
  const play = (flags, where) =>
    parlor(`rpsls --json --opponent learner --seed 7 ${flags}`, 'r\nr\nr\n', { home: where });
  expect((await play('--save', home)).json).toEqual((await play('', scratchFolder())).json);
  expect((await statsOf(home)).rpsls.rounds).toBe(8);
});

test('the Learner remembers earlier visits', async () => {
  const { json } = await parlor('rpsls --json --save --opponent learner', 'r\n', {
    home: await homeWithRounds(60),
  });
  expect(json[0]).toMatchObject({ round: 1, winner: 'computer' });
});

test('a reset appends, and keeps the match in progress', async () => {
  const home = await homeWithRounds(3);
  const before = readFileSync(journalIn(home), 'utf8');
  expect((await parlor('stats --reset', 'no\n', { home, terminals: [0] })).outcome).toBe(1);
  expect((await statsOf(home)).rpsls.rounds).toBe(3);
  await parlor('stats --reset --yes', '', { home });
  expect((await statsOf(home)).rpsls.rounds).toBe(0);
  expect(readFileSync(journalIn(home), 'utf8').startsWith(before)).toBe(true);
  expect((await parlor('rpsls --save --json', 'r\n', { home })).json[0].round).toBe(4);
});

test.each([
  ['yes\n', 0, 0],
  [' Y \n', 0, 0],
  ['yesterday\n', 1, 3],
  ['\nyes\n', 1, 3],
  ['', 1, 3],
])('answering %j to --reset exits with %i and leaves %i rounds', async (answer, outcome, rounds) => {
  const home = await homeWithRounds(3);
  expect(await parlor('stats --reset', answer, { home, terminals: [0] })).toMatchObject({
    outcome,
    stderr: expect.stringContaining('Type yes to confirm.'),
  });
  expect((await statsOf(home)).rpsls.rounds).toBe(rounds);
});

describe.each([
  ['a torn last line', (last) => `\n${last.slice(0, 90)}`, '1 damaged line'],
  ['a damaged line', () => '\n\0\0\xff{]\n', '1 damaged line'],
  ['a line of a million bytes', () => `\n${'x'.repeat(1e6)}\n`, '1 damaged line'],
  ['an invalid record', (last) => `\n${last.replace('"score":[', '"score":[-1,')}\n`, '1 damaged line'],
  [
    'a record of a newer version',
    (last) => `\n${last.replace('"v":1', '"v":2')}\n`,
    '1 record from a newer version',
  ],
  ['a record of an unknown tool', () => '\n{"v":1,"tool":"constructor"}\n', '1 record from a newer version'],
])('%s', (_, damage, report) => {
  test('is skipped, reported once, and never rewritten', async () => {
    const home = await homeWithRounds(3);
    appendFileSync(journalIn(home), damage(readFileSync(journalIn(home), 'utf8').trim().split('\n').at(-1)));
    const before = readFileSync(journalIn(home));

    const first = await parlor('stats --json', '', { home });
    expect([first.outcome, first.json[0].rpsls.rounds, first.stderr.split(report).length]).toEqual([0, 3, 2]);
    const next = await parlor('rpsls --save --json', 'p\n', { home });
    expect([next.json[0].round, next.stderr]).toEqual([4, '']);
    const { rpsls, skipped } = await statsOf(home);
    expect([rpsls.rounds, skipped.damaged + skipped.newer]).toEqual([4, 1]);
    expect(readFileSync(journalIn(home)).subarray(0, before.length).equals(before)).toBe(true);
  });
});

test('a record that was still being written counts once it is whole', async () => {
  const home = await homeWithRounds(1);
  const record = readFileSync(journalIn(home), 'utf8');
  appendFileSync(journalIn(home), record.slice(0, 50));
  await statsOf(home);
  appendFileSync(journalIn(home), record.slice(50));
  expect(await statsOf(home)).toMatchObject({ rpsls: { rounds: 2 }, skipped: { damaged: 0 } });
});

describe('the cached summary', () => {
  const cacheIn = (home) => join(home, 'summary.cache');
  test.each([
    ['missing', (home) => rmSync(cacheIn(home))],
    ['cut short', (home) => writeFileSync(cacheIn(home), readFileSync(cacheIn(home)).subarray(0, 200))],
    [
      'altered',
      (home) =>
        writeFileSync(cacheIn(home), readFileSync(cacheIn(home), 'utf8').replace('"player":', '"player":9')),
    ],
    ['of another journal', async (home) => copyFileSync(cacheIn(await homeWithRounds(4)), cacheIn(home))],
  ])('changes nothing when it is %s', async (_, spoil) => {
    const home = await homeWithRounds(9);
    const expected = await statsOf(home);
    await spoil(home);
    expect(await statsOf(home)).toEqual(expected);
  });

  test('does not outlive its journal', async () => {
    const home = await homeWithRounds(9);
    rmSync(journalIn(home));
    expect((await statsOf(home)).rpsls.rounds).toBe(0);
  });
});

test('the frozen journal of format 1 opens whole', async () => {
  const home = scratchFolder();
  copyFileSync(fixturePath('journal-v1.jsonl'), journalIn(home));
  const { stats, ...resumed } = fixture('journal-v1.expected.json');
  expect(await statsOf(home)).toMatchObject(stats);
  for (const [tool, { input, output }] of Object.entries(resumed)) {
    expect((await parlor(`${tool} --save --json`, input, { home })).json[0]).toMatchObject(output);
  }
});

test('the frozen journal with times, ids, abridged and uncounted records opens whole', async () => {
  const home = scratchFolder();
  copyFileSync(fixturePath('journal-abridged.jsonl'), journalIn(home));
  expect(await statsOf(home)).toMatchObject({
    rpsls: { rounds: 0 },
    guess: { games: 1, ranges: [{ max: 10, gaveUp: 1, hints: 1 }] },
    skipped: { damaged: 0, newer: 0 },
  });
  expect((await parlor('rpsls --save --json', 'r\n', { home })).json[0].round).toBe(3);
  const { json } = await parlor('guess --save --json --max 1000', '281\n', { home });
  expect(json[0]).toMatchObject({ result: 'correct', guesses: 203 });
});

test('the frozen journal with named plans, warnings and the mystery opponent opens whole', async () => {
  const home = scratchFolder();
  copyFileSync(fixturePath('journal-2.0.jsonl'), journalIn(home));
  expect(await statsOf(home)).toMatchObject({
    rpsls: { rounds: 6, matches: { byHabit: [{ name: expect.stringContaining('your last'), won: 1 }] } },
    cards: { games: [{ game: 'deuces-bonus', hands: 2, cost: expect.closeTo(0.713963, 6) }] },
    skipped: { damaged: 0, newer: 0 },
  });
  const answerTo = async (command, input) => (await parlor(`${command} --json`, input, { home })).json[0];
  expect(await answerTo('rpsls --save', 'r\n')).toMatchObject({ round: 3 });
  expect(await answerTo('guess --save', '281\n')).toMatchObject({ result: 'correct', guesses: 204 });
  expect((await answerTo('plans')).plans).toMatchObject([
    { name: 'retire ☀', command: expect.stringContaining('--until 90 --deposit "-2000 today"') },
  ]);
});

test('a record of 12 MB is skipped, and the rest is read', async () => {
  const home = await homeWithRounds(2);
  const record = { v: 1, tool: 'cards', deck: '2c'.repeat(6e6), hand: '', discards: '', isPractising: false };
  appendFileSync(journalIn(home), `${JSON.stringify(record)}\n`);
  expect((await parlor('rpsls --save --json', 'r\n', { home })).json[0].round).toBe(3);
  expect(await statsOf(home)).toMatchObject({ rpsls: { rounds: 3 }, skipped: { damaged: 1 } });
});

test("a script's Learner forgets when another copy resets", async () => {
  const home = await homeWithRounds(60);
  const input = new PassThrough();
  const replies = new PassThrough();
  const host = { input: () => input, sink: (_, text) => replies.write(text) };
  const run = parlor('rpsls --json --save --opponent learner', '', { home, host });
  const chanceOfRock = async (lines) => {
    input.write(lines);
    return JSON.parse(
      String(await once(replies, 'data'))
        .trim()
        .split('\n')
        .at(-1),
    ).forecast.rock;
  };
  expect(await chanceOfRock('r\n')).toBeGreaterThan(0.9);
  await parlor('stats --reset --yes', '', { home });
  expect(await chanceOfRock('r\nr\n')).toBeLessThan(0.5);
  input.end();
  await run;
});

describe('a person', () => {
  const talk = async (input, flags, home) =>
    (await parlor(`--plain ${flags}`, input, { home, terminals: [0, 1] })).stdout;

  test("hears this visit's results on top of the saved ones, for every tool or for one", async () => {
    const said = await talk('rpsls\nr\nstats\nshow guess\nshow x\n', '--no-save', await homeWithRounds(3));
    expect(said).toContain('Rounds: 4');
    expect([said.split('Find a number').length, said.split('Rounds: ').length]).toEqual([3, 2]);
    expect(said).toContain('"x" has no statistics. Try rpsls, cards or guess.');
  });

  test.each([
    ['y', '', 'Statistics reset.', 0],
    ['n', '', 'Nothing was reset.', 3],
    ['y', '--no-save', 'cannot reset', 3],
  ])('who answers %s to a reset %s hears %j', async (answer, flags, reply, rounds) => {
    const home = await homeWithRounds(3);
    expect(await talk(`stats\nreset\n${answer}\n`, flags, home)).toContain(reply);
    expect((await statsOf(home)).rpsls.rounds).toBe(rounds);
  });

  test('who runs `stats --plain` gets the figures and no prompt, as a script in a terminal needs', async () => {
    const { stdout } = await parlor('stats --plain', 'help\n', { terminals: [0, 1] });
    expect(stdout).toBe((await parlor('stats')).stdout);
  });
});
