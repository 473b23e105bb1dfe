import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sum } from '#lib/list.ts';
import { scratchFolder } from '#test/support/folders.ts';
import { parlor } from '#test/support/line-mode.ts';
import { runText } from '#tools/simulate/cli/output.ts';

const rowsOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));

// A clock that moves 100 ms each time that it is read, and a Ctrl+C after so many readings.
function hostWithClock(interruptAt = Number.POSITIVE_INFINITY) {
  let readings = 0;
  let handler = () => {};
  return {
    now() {
      if (++readings === interruptAt) handler();
      return 100 * readings;
    },
    onInterrupt(given) {
      handler = given;
      return () => {};
    },
  };
}

test('JSON has the counts beside the exact expectation', async () => {
  const [run] = (await parlor('simulate guess --seed 1 --json')).json;
  expect(run).toMatchObject({ trials: 10_000, expectedMean: 8.987, seed: '1', test: 'chi-square' });
  expect(run.outcomes.map(({ outcome, expected }) => [outcome, expected])).toEqual(
    [10, 20, 40, 80, 160, 320, 640, 1280, 2560, 4890].map((expected, index) => [index + 1, expected]),
  );
  expect(sum(run.outcomes.map(({ outcome, count }) => outcome * count)) / 10_000).toBe(run.mean);
});

test('the text gives the average that was played beside the one expected', async () => {
  const command = 'simulate guess --strategy counting --max 9 --trials 8 --seed 1';
  const [, ...rows] = rowsOf(await parlor(`${command} --csv`));
  const mean = sum(rows.map((row) => Number(row[2]))) / 8;
  expect(mean).not.toBe(5);
  expect((await parlor(command)).stdout).toContain(
    `The average was ${mean.toFixed(3)}, where 5.000 is expected.`,
  );
});

test('where there is no formula, nothing is expected', async () => {
  const command = 'simulate rpsls --strategy rock --opponent learner --trials 50 --seed 1';
  const [{ outcomes }] = (await parlor(`${command} --json`)).json;
  expect(outcomes).toMatchObject(
    ['player', 'computer', 'tie'].map((outcome) => ({ outcome, expected: null })),
  );
  expect((await parlor(command)).stdout).toMatch(/Winner +Count\n.*The lead is more than chance\./s);
});

test.each(['--opponent random', '--opponent learner --classic', '--opponent mystery'])(
  'with %s, the rounds are those of real play',
  async (flags) => {
    const [header, ...rows] = rowsOf(await parlor(`simulate rpsls ${flags} --trials 30 --seed 7 --csv`));
    const { json } = await parlor(
      `rpsls ${flags} --seed 7 --json`,
      rows.map((row) => `${row[1]}\n`).join(''),
    );
    expect(header).toEqual(['Trial', 'Player', 'Computer', 'Winner']);
    expect(rows).toEqual(
      json.map(({ round, player, computer, winner }) => [`${round}`, player, computer, winner]),
    );
  },
);

test('against Mystery, the report names the habit that it played by', async () => {
  const command = 'simulate rpsls --opponent mystery --strategy rock --trials 2000 --seed 1';
  const [{ habit, outcomes, test }] = (await parlor(`${command} --json`)).json;
  expect([habit, test]).toEqual([{ name: 'it favours Rock' }, 'sign']);
  // Rock in three rounds of four, and in a fifth of the rest.
  expect(outcomes[2].count / 2000).toBeCloseTo(0.8, 1);
  expect((await parlor(command)).stdout).toMatch(/against Mystery.*Its habit: it favours Rock\./s);
});

test('a strategy keeps to the classic gestures, and a tie is then expected in one round of three', async () => {
  const command = 'simulate rpsls --classic --strategy cycle --trials 6 --seed 1';
  const [, ...rows] = rowsOf(await parlor(`${command} --opponent mystery --csv`));
  expect(rows.map((row) => row[1]).join()).toBe('rock,paper,scissors,rock,paper,scissors');
  expect((await parlor(`${command} --json`)).json[0].outcomes.map(({ expected }) => expected)).toEqual([
    2, 2, 2,
  ]);
});

test('--plain leaves out the bars, and nothing else', async () => {
  const command = 'simulate guess --strategy random --max 3 --trials 90 --seed 1';
  const { stdout } = await parlor(command);
  expect(stdout).toMatch(/█.*where 1\.889 is expected/s);
  expect((await parlor(`${command} --plain`)).stdout).toBe(stdout.replace(/ +█+/g, ''));
});

test('CSV is written as it is played', async () => {
  const writes = [];
  await parlor('simulate cards --trials 1000 --csv', '', { host: { sink: (_, text) => writes.push(text) } });
  expect(writes.length).toBeGreaterThan(3);
  expect(writes.join('')).toMatch(/^Trial,Cards,Category\n(\d+,(\w\w ){4}\w\w,[a-z ]+\n){1000}$/);
});

test('a run without a seed says how to repeat it, and saves nothing', async () => {
  const home = scratchFolder();
  const { stdout, stderr } = await parlor('simulate cards --trials 100 --save', '', { home });
  const [, report, seed] = /^(.*\n)To repeat this run, add --seed (\w+)\n$/s.exec(stdout);
  expect((await parlor(`simulate cards --trials 100 --seed ${seed}`)).stdout).toBe(report);
  expect([readdirSync(home), stderr]).toEqual([[], expect.stringContaining('--save does nothing')]);
});

describe('the report', () => {
  const textOf = (pValue, test = 'chi-square') =>
    runText({
      trials: 40,
      counts: [30, 10],
      experiment: {
        noun: 'flip',
        setting: 'of a coin',
        heading: 'Side',
        bins: ['heads', 'tails'].map((outcome) => ({ outcome, chance: 0.5 })),
        test: () => pValue && { test, pValue },
      },
    });

  test('draws bars to scale', () => {
    expect(textOf(0.5).split('\n').slice(2, 5)).toEqual([
      'Side   Count  Expected',
      `heads     30      20.0  ${'█'.repeat(40)}`,
      `tails     10      20.0  ${'█'.repeat(13)}`,
    ]);
  });

  test('names spans, keeps two digits of a small expectation, and rounds a bar to the nearest cell', () => {
    const bins = [
      { span: { low: 1, high: 1 }, chance: 0.01 },
      { span: { low: 2, high: 1000 }, chance: 0.00123 },
      { span: { low: 1001, high: 2000 }, chance: 0.0000009 },
    ];
    const experiment = { noun: 'game', heading: 'Guesses', bins, test: () => undefined };
    const rows = runText({ trials: 100, counts: [60, 39, 1], experiment })
      .split('\n')
      .slice(3, 6);
    expect(rows.map((row) => row.split(/ +/))).toEqual([
      ['1', '60', '1.0', '█'.repeat(40)],
      ['2-1,000', '39', '0.12', '█'.repeat(26)],
      ['1,001-2,000', '1', '<0.0001', '█'],
    ]);
  });

  test('of a single outcome has no test', async () => {
    const command = 'simulate guess --max 1 --trials 5';
    expect((await parlor(command)).stdout).toContain('There is only one outcome');
    expect((await parlor(`${command} --json`)).json).toMatchObject([{ test: null, pValue: null }]);
  });

  test.each([
    ['sign', 0.05, /lead is no more than chance\.\n.* in 5\.0% of runs/],
    ['sign', 0.049, /lead is more than chance\.\n.* in 4\.9% of runs/],
    ['sign', 0.002, / in 0\.2% of runs/],
    ['sign', 0.3, /one side or the other such a lead in 30\.0% of runs\.\n.* under 5% counts/],
    ['chi-square', 0.05, /is no more than chance\.\n.* in 5\.0% of runs\.\n.* under 5% counts/],
    ['chi-square', 0.049, /is unusual, as it is in one fair run out of 20\.\n.* in 4\.9% of runs/],
    ['chi-square', 0.0009, /is unusual.*\n.* in less than 0\.1% of runs/],
    ['chi-square', undefined, /too few trials to tell/],
  ])('words a %s test with a p-value of %s', (test, pValue, words) => {
    expect(textOf(pValue, test)).toMatch(words);
  });
});

describe('a long run', () => {
  const command = 'simulate guess --seed 1 --trials 8000';

  test('shows its progress on a terminal after a moment, and clears it', async () => {
    const { stderr } = await parlor(command, '', { terminals: [2], host: hostWithClock() });
    expect(stderr).toMatch(/^\rSimulating: 50%(\rSimulating: \d+%){4}\r {16,}\r$/);
  });

  test('shows none through a pipe', async () => {
    expect((await parlor(command, '', { host: hostWithClock() })).stderr).toBe('');
  });

  test('never leaves progress among rows on the same terminal', async () => {
    let shown = '';
    const sink = (_, text) => {
      shown += text;
    };
    await parlor(`${command} --csv`, '', { terminals: [1, 2], host: { ...hostWithClock(), sink } });
    expect(shown).toContain('%');
    expect(shown).not.toMatch(/%[^\r]/);
  });

  test('stops at Ctrl+C with what it has', async () => {
    const { outcome, json, stderr } = await parlor('simulate guess --trials 100m --json', '', {
      host: hostWithClock(3),
    });
    expect([outcome, stderr]).toEqual([130, 'parlor: Stopped after 2,000 of 100,000,000 trials.\n']);
    expect([json[0].trials, sum(json[0].outcomes.map(({ expected }) => expected))]).toEqual([2000, 2000]);
  });
});

test.each([
  ['', 'simulate needs <game>'],
  ['invest', 'Try guess, cards or rpsls'],
  ['cards --trials 0', '--trials: "0" is out of range: 1 to 100,000,000'],
  ['cards --trials 100000001', 'out of range: 1 to 100,000,000'],
  ['guess --max 0', '--max: "0" is out of range'],
  ['guess --strategy rock', 'guess is played by halving, random or counting, not by rock'],
  ['rpsls --strategy halving', 'not by halving'],
  ['cards --strategy random', '--strategy does not go with simulate cards'],
  ['guess --classic', '--classic does not go with simulate guess'],
  ['cards --csv --json', 'cannot be used together'],
])('simulate %s exits 2', async (flags, cause) => {
  expect(await parlor(`simulate ${flags}`)).toMatchObject({
    outcome: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('--decimal-comma puts semicolons between the columns', async () => {
  const { stdout } = await parlor('simulate guess --max 1 --trials 1 --csv --decimal-comma');
  expect(stdout).toBe('Trial;Secret;Guesses\n1;1;1\n');
});
