import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { journalIn, scratchFolder } from '#test/support/folders.ts';
import { parlor } from '#test/support/line-mode.ts';

test('each line gets one answer, and a refused one changes nothing', async () => {
  const clean = await parlor('rpsls --json --seed 1', 'r\np\n');
  const { json, outcome, stderr } = await parlor('rpsls --json --seed 1', 'r\nwell\np\n');
  expect([outcome, stderr]).toEqual([1, '']);
  expect(json).toEqual([clean.json[0], { error: expect.stringContaining('"well"') }, clean.json[1]]);
});

test('as text, a refusal goes to standard error, with no control characters', async () => {
  const { stdout, stderr } = await parlor('guess --seed 1', '500\nab\x1b[31mc\n');
  expect([stdout, stderr]).toEqual(['Too high. Left: 1 to 499.\n', '"ab?[31mc" is not a whole number.\n']);
});

test('without a seed, no two runs are alike', async () => {
  const [first, second] = await Promise.all([1, 2].map(() => parlor('rpsls --json', 'r\n')));
  expect(first.json[0].nonce).not.toBe(second.json[0].nonce);
});

test('someone who types while the output is piped gets prompts, and a last newline', async () => {
  const { stdout } = await parlor('guess --seed 1', '500\n', { terminals: [0] });
  expect(stdout).toMatch(/^Guess a number.*\n> Too high\. Left: 1 to 499\.\n> \n$/);
});

describe.each([
  ['a script', []],
  ['a person', [0, 1]],
])('for %s', (_, terminals) => {
  test.each(['r\n', 'r\nquit\n'])('the round of %j is saved before it is shown', async (input) => {
    const home = scratchFolder();
    const savedWhenShown = [];
    const sink = (_, text) => {
      if (text.includes('Rock')) savedWhenShown.push(readFileSync(journalIn(home), 'utf8'));
    };
    await parlor('rpsls --plain --save --seed 1', input, { home, terminals, host: { sink } });
    expect(savedWhenShown).toEqual([expect.stringContaining('"played"')]);
  });

  test("another copy's reset is heard of before the next line is answered", async () => {
    async function answersAfter(isReset) {
      const home = scratchFolder();
      const model = {
        id: 'echo',
        start: () => 0,
        recall: () => 1,
        reduce: (recalls, more) => ({ state: recalls + more }),
      };
      const read = () => ({ ok: true, value: 0 });
      const text = (recalls) => `recalled ${recalls}`;
      const conversation = {
        opening: [0],
        script: { read, reply: (recalls) => ({ text: () => text(recalls) }) },
        person: { words: [], greet: () => '', read, reply: text },
      };
      const command = { summary: 'echo', flags: [], load: async () => ({ run: () => conversation }) };
      async function* input() {
        if (isReset) await parlor('stats --reset --yes', '', { home });
        yield Buffer.from('line\n');
      }
      const catalog = { tools: [{ id: 'echo', model, command }], standalone: [] };
      const { stdout } = await parlor('echo --plain --save', '', {
        home,
        terminals,
        catalog,
        host: { input },
      });
      return Number(/recalled (\d+)/.exec(stdout)[1]);
    }
    expect(await answersAfter(true)).toBe((await answersAfter(false)) + 1);
  });
});

describe('input', () => {
  const utf16 = Buffer.from('\ufeff500\r\n250\r\n', 'utf16le');
  test.each([
    ['CRLF', '500\r\n250\r\n'],
    ['a lone CR', '500\r250\r'],
    ['a byte-order mark', '\ufeff500\n250\n'],
    ['UTF-16', [utf16]],
    ['big-endian UTF-16', [Buffer.from(utf16).swap16()]],
    ['UTF-16 a byte at a time', [...utf16].map((byte) => Buffer.of(byte))],
    ['no last newline', '500\n250'],
    ['blank lines', '\n500\n \t\n250\n\n'],
    [
      'a character split across reads',
      [Buffer.from('500\n２５０').subarray(0, 5), Buffer.from('500\n２５０').subarray(5)],
    ],
    ['quit', '500\n250\nQuit\n100\n'],
  ])('takes %s', async (_, input) => {
    const { json, outcome } = await parlor('guess --json --seed 1', input);
    expect([outcome, json.map(({ guess }) => guess)]).toEqual([0, [500, 250]]);
  });

  test.each([
    [1024, { hint: 500 }],
    [1025, { error: expect.stringContaining('too long') }],
  ])('a line of %i characters gets %j', async (length, answer) => {
    expect((await parlor('guess --json --seed 1', `${'hint'.padEnd(length)}\n`)).json).toMatchObject([
      answer,
    ]);
  });

  test('a 1 MB line gets one short refusal', async () => {
    const { json } = await parlor('guess --json --seed 1', [
      ...Array(16).fill('9'.repeat(65_536)),
      '\n500\n',
    ]);
    expect(json).toMatchObject([
      { error: 'That line is too long: the limit is 1,024 characters.' },
      { guess: 500 },
    ]);
  });
});

test.each([
  ['', 'These commands work without one: rpsls, cards, guess, invest, stats, hand'],
  ['poker', '"poker" is not a command. Try rpsls, cards'],
  ['crads', '"crads" is not a command. Did you mean cards?'],
  ['Guess', 'Did you mean guess?'],
  ['help crads', '"crads" is not a command. Did you mean cards?'],
  ['help \x1b[2J', '"?[2J" is not a command'],
  ['completion tcsh', '"tcsh" is not a choice. Try bash, zsh or fish.'],
  ['rpsls --oponent learner', '"--oponent" is not an option of rpsls. Did you mean --opponent?'],
  ['rpsls --opponent \x1b[2J', '--opponent: "?[2J" is not a choice. Try random'],
  ['rpsls --opponent lerner', 'Did you mean learner?'],
  ['rpsls --oponent=learner', 'Did you mean --opponent?'],
  ['rpsls --what', '"--what" is not an option of rpsls. See parlor rpsls --help.'],
  ['--amount 5', '"--amount" is not an option. It goes after invest.'],
  ['guess --swap=1', '--swap takes no value.'],
  ['guess --JSON', 'Did you mean --json?'],
  ['guess --max', '--max needs a value.'],
  ['--seed', '--seed needs a value.'],
  ['guess -x', '"-x" is not an option of guess.'],
  ['hand As Ks --wild', '"--wild" is not an option of hand.'],
  ['guess -5', 'guess did not expect "-5".'],
  ['invest --amount 050 --years 1 --rate 1', '--amount: "050" seems to have lost its first digit.'],
  ['cards extra', 'cards did not expect "extra". Put a value after its option'],
  ['guess max 5', 'guess did not expect "max". Did you mean --max?'],
  ['simulate guess 5', 'simulate did not expect "5"'],
  ['guess —maxx 5', 'Did you mean --max?'],
  ['guess --max --swap', '--max needs a value before the next option.'],
  ['--plain', 'Line mode needs a command: rpsls'],
  ['cards --max 5', '"--max" is not an option of cards. It goes after guess or simulate.'],
  ['guess --max 2b', '--max: "2b" is out of range'],
  ['hand', 'hand needs <cards...>, as in: parlor hand '],
  ['stats --reset', 'add --yes'],
])('parlor %s exits 2 with a one-line cause', async (command, cause) => {
  const { outcome, stdout, stderr } = await parlor(command);
  expect([outcome, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
  expect(stderr).toContain(cause);
});

test.each([
  ['--max 10 rpsls', 'parlor: --max does nothing in rpsls: it is an option of guess.\n'],
  [
    '--no-classic --no-classic hand As',
    'parlor: --no-classic does nothing in hand: it is an option of rpsls.\n',
  ],
  ['--max 10 guess', ''],
  ['--max 10 simulate guess --trials 1', ''],
  ['--ascii --seed 1 rpsls', ''],
  [
    'rpsls --seed --json',
    'parlor: --seed took "--json" as the seed. Give it a text before the next option.\n',
  ],
  ['rpsls --seed=--json', ''],
  ['rpsls --seed -1', ''],
])('parlor %s goes on, and warns of %j', async (command, warning) => {
  expect(await parlor(command)).toMatchObject({ outcome: 0, stderr: warning });
});

test.each(['—first-to 1', '–first–to=1', '––first‑to 1', '-–first-to 1', '−−first-to 1', '-first-to 1'])(
  '%s, as a word processor or a web page gives it, is read as meant',
  async (option) => {
    expect(await parlor(`rpsls --seed 1 ${option}`, 'r\nr\nr\n')).toMatchObject({
      stdout: (await parlor('rpsls --seed 1 --first-to 1', 'r\nr\nr\n')).stdout,
    });
  },
);

test.each(['rpsls --opponent LEARNER', 'simulate Guess --trials 5'])(
  '%s takes its choice in any case',
  async (command) => {
    const [typed, plain] = [command, command.toLowerCase()].map((words) =>
      parlor(`${words} --seed 1`, 'r\n'),
    );
    expect(await typed).toMatchObject({ outcome: 0, stdout: (await plain).stdout });
  },
);

test('a seed keeps its dashes', async () => {
  const dealt = async (seed) => (await parlor(`cards ${seed}`, 'draw 5\n')).stdout;
  expect(await dealt('--seed —max')).toBe(await dealt('--seed=—max'));
});

test.each([
  ['a sentence', 'One two three four five.', 'One two\nthree four\nfive.'],
  ['an indented one', '  ab: cd ef gh', '  ab: cd\n    ef gh'],
  ['a row of a chart', 'a bar of ━━━━ here', 'a bar of ━━━━ here'],
  ['a long word', 'a 0123456789abc b', 'a\n0123456789abc\nb'],
  ['a row of a table', 'Paid in    10,000.00', 'Paid in    10,000.00'],
  ['a command', 'Try parlor guess --max 5', 'Try parlor guess --max 5'],
])('in a terminal of 10 columns, %s wraps as it should, and in a pipe never', async (_, text, wrapped) => {
  const run = ({ output }) => {
    output.assumedWidth = 0;
    return output.reply({ text: () => text }) ?? output.refuse(text);
  };
  const command = { summary: 'say', flags: [], load: async () => ({ run }) };
  const catalog = { tools: [], standalone: [{ id: 'say', command }] };
  const columns = (stream) => (stream === 1 ? 10 : undefined);
  expect(await parlor('say', '', { catalog, host: { columns } })).toMatchObject({
    stdout: `${wrapped}\n`,
    stderr: `${text}\n`,
  });
});

test.each([
  ['a long answer', 'invest --amount 1 --years 1 --rate 1 --deposit 1', ''],
  ['the prompt', 'rpsls --plain --seed 1', 'rock\n'],
])('%s wraps in a narrow terminal', async (_, command, input) => {
  const { stdout } = await parlor(command, input, { terminals: [0, 1], host: { columns: () => 40 } });
  expect(Math.max(...stdout.split('\n').map((line) => line.replace(/^\w+> /, '').length))).toBeLessThan(41);
});

test('a command gets its flags in order, with repeats, and the last of each by name', async () => {
  let given = {};
  const command = {
    summary: 'walk',
    flags: [{ syntax: '--next' }, { syntax: '--step-size <size>' }],
    operands: { syntax: '[words...]' },
    load: async () => ({
      run({ flags, flagsInOrder, operands }) {
        given = { flags, operands, order: flagsInOrder.map(({ name, value }) => `${name}=${value}`) };
        return 0;
      },
    }),
  };
  const catalog = { tools: [], standalone: [{ id: 'walk', command }] };
  await parlor('--no-save walk --step-size -1 --next far --step-size 2 --next', '', { catalog });
  expect(given).toEqual({
    flags: { save: false, stepSize: '2', next: true },
    operands: ['far'],
    order: ['save=false', 'stepSize=-1', 'next=true', 'stepSize=2', 'next=true'],
  });
});

test.each(['--help', 'help', 'guess --help', 'help guess', 'help help', '--version'])(
  'parlor %s exits 0',
  async (command) => {
    expect(await parlor(command)).toMatchObject({
      outcome: 0,
      stdout: expect.stringMatching(/^(Usage: parlor|\d+\.\d+\.\d+)/),
    });
  },
);

test.each([
  ['cards', [0, 1], {}, true],
  ['--seed 1 cards', [0, 1], {}, true],
  ['cards --plain', [0, 1], {}, false],
  ['cards --json', [0, 1], {}, false],
  ['cards', [0], {}, false],
  ['cards', [1], {}, false],
  ['cards', [0, 1], { TERM: 'dumb' }, false],
])(
  'parlor %s with terminals on %j and %j opens the dashboard: %s',
  async (command, terminals, env, opens) => {
    expect((await parlor(command, '', { terminals, env })).outcome).toEqual(
      opens ? expect.objectContaining({ tab: 'cards' }) : 0,
    );
  },
);

test.each([
  ['', [0], true],
  ['', [], false],
  ['--seed 1', [0], false],
  ['--no-save', [0], false],
  ['--save', [], true],
  ['--save --seed 1', [], true],
])('parlor rpsls %s with terminals on %j saves: %s', async (flags, terminals, saves) => {
  const home = scratchFolder();
  await parlor(`rpsls ${flags}`, 'r\n', { home, terminals });
  expect(readdirSync(home).includes('journal.jsonl')).toBe(saves);
});

test('a save that fails is warned of once, and the moves that it lost are counted at the end', async () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  const home = join(file, 'home');
  const { stderr } = await parlor('rpsls --save', ['r\n', 'r\n', 'r\n'], { home });
  const cause = `a file blocks the path (ENOTDIR), in ${home}.`;
  expect(stderr).toBe(
    `parlor: Not saving: ${cause}\nparlor: 3 moves of this visit could not be saved: ${cause}\n`,
  );
});

test('with --ascii, JSON escapes what is not ASCII, and text has stand-ins', async () => {
  const answerTo = (flags) => parlor(`guess --ascii ${flags}`, 'é→\n');
  expect((await answerTo('--json')).stdout).toContain('\\u00e9\\u2192');
  expect((await answerTo('')).stderr).toContain('"?>"');
});

test.each([
  [
    '',
    { hasMouse: true, appearance: { isAscii: false }, settings: { journal: { saves: true, resumes: true } } },
  ],
  ['--no-mouse --ascii', { hasMouse: false, appearance: { isAscii: true } }],
  ['--seed 1 --save', { settings: { seed: '1', journal: { saves: true, resumes: false } } }],
])('parlor %s opens the dashboard with %j', async (flags, launch) => {
  expect((await parlor(flags, '', { terminals: [0, 1] })).outcome).toMatchObject(launch);
});
