import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../support/folders.ts';
import { parlor } from '../support/line-mode.ts';

describe('rpsls', () => {
  test.each(['random', 'learner'])(
    'against %s, each commitment is the hash of the next round',
    async (opponent) => {
      const { json, outcome } = await parlor(
        `rpsls --json --seed 1 --opponent ${opponent}`,
        'rock\nP\nnew\n Spock \nl\n',
      );
      expect(outcome).toBe(0);
      expect(json.map(({ round, player }) => [round, player])).toEqual([
        [1, 'rock'],
        [2, 'paper'],
        [0, undefined],
        [1, 'spock'],
        [2, 'lizard'],
      ]);
      for (const index of [1, 3, 4]) {
        const { computer, nonce } = json[index];
        expect(createHash('sha256').update(`${computer}:${nonce}`).digest('hex')).toBe(
          json[index - 1].nextCommitment,
        );
      }
    },
  );

  test('a refused line changes nothing, and play goes on', async () => {
    const clean = await parlor('rpsls --json --classic --seed 1', 'r\np\n');
    const { json, outcome, stderr } = await parlor('rpsls --json --classic --seed 1', 'r\nwell\nspock\np\n');
    expect([outcome, stderr]).toEqual([1, '']);
    expect(json).toEqual([
      clean.json[0],
      { error: expect.stringContaining('"well"') },
      { error: expect.stringContaining('classic') },
      clean.json[1],
    ]);
  });

  test('as text, each round reveals the nonce of the pick that was sealed', async () => {
    const [first, second] = (await parlor('rpsls --seed 1', 'r\np\n')).stdout.split('\n');
    const [, gesture, nonce] = /the computer (\w+)\..*Nonce (\w+)/.exec(second);
    const hash = createHash('sha256').update(`${gesture.toLowerCase()}:${nonce}`).digest('hex');
    expect(first).toContain(`sealed as ${hash.slice(0, 8)}.`);
  });

  test('without a seed, no two runs are alike', async () => {
    const [first, second] = await Promise.all([1, 2].map(() => parlor('rpsls --json', 'r\n')));
    expect(first.json[0].nonce).not.toBe(second.json[0].nonce);
  });
});

test('cards', async () => {
  const { json } = await parlor(
    'cards --json --seed 1',
    'draw 3\ndiscard 2\nundo\nsort\ndiscard 9\ndraw 0\nnew\n',
  );
  expect(json[0]).toMatchObject({
    hand: ['Kc', '5d', '2c'],
    text: '[king of clubs; 5 of diamonds; 2 of clubs]',
    deck: 49,
  });
  expect(json.slice(1).map((line) => line.hand?.join(' ') ?? line.error)).toEqual([
    'Kc 2c',
    'Kc 5d 2c',
    '2c 5d Kc',
    'There is no card at position 9: the hand has 3 cards.',
    '"0" is out of range: 1 to 52.',
    '',
  ]);
});

test('cards names the hand for a person, and gives a pipe the hand alone', async () => {
  const printed = async (terminals) =>
    (await parlor('cards --plain --seed 1', 'draw\n', { terminals })).stdout;
  expect(await printed([])).toBe('[king of clubs]\n');
  expect(await printed([0, 1])).toContain('[king of clubs]\nHigh card, king. Deck 51, discards 0.\n');
});

test('a lesser figure that is too large does not hide the answer', async () => {
  const command = 'invest --amount 1000 --years 100 --rate 35 --spread 10';
  expect((await parlor(command)).stdout).toMatch(/Future value +[\d,.]+\n.*At 45% +too large to print/s);
  expect((await parlor(`${command} --json`)).json[0].spread[1].futureValue).toBeNull();
});

describe('guess', () => {
  test('says that a game is resumed, and takes n once it is over', async () => {
    const home = scratchFolder();
    await parlor('guess --save --seed 1', '500\n', { home });
    const { stdout, outcome } = await parlor('guess --plain', '281\nn\n', { home, terminals: [0, 1] });
    expect(stdout).toMatch(
      /^Back to your game from 1 to 1,000, after 1 guess\..*Correct.*Guess a number from 1 to 1,000/s,
    );
    expect(outcome).toBe(0);
  });

  test('as JSON', async () => {
    const { json } = await parlor('guess --json --seed 1', '500\nhint\n250\n281\n5\nnew\ngive up\n');
    expect(json).toMatchObject([
      { guess: 500, result: 'high', guesses: 1, low: 1, high: 499 },
      { hint: 250 },
      { guess: 250, result: 'low', guesses: 2, low: 251, high: 499 },
      { guess: 281, result: 'correct', guesses: 3, review: [{ best: 500 }, { best: 250 }, { best: 375 }] },
      { error: expect.stringContaining('over') },
      { guesses: 0, low: 1, high: 1000 },
      { secret: expect.any(Number) },
    ]);
  });

  test('as text, with refusals on standard error', async () => {
    const { stdout, stderr } = await parlor('guess --seed 1', '500\nab\x1b[31mc\n281\n');
    expect(stdout).toMatch(/^Too high\. Left: 1 to 499\.\nCorrect! Found in 2 guesses\./);
    expect(stderr).toBe('"ab?[31mc" is not a whole number.\n');
  });

  test('with the roles swapped', async () => {
    const { stdout } = await parlor('guess --swap --max 10', 'higher\nl\nlower\nundo\ncorrect\n');
    expect(stdout).toMatch(
      /Is it 5\?.*Is it 8\?.*Is it 6\?.*No number is higher than 5.*Is it 6\?.*Found 6 in 3 guesses/s,
    );
  });
});

describe('input', () => {
  const utf16 = Buffer.from('\ufeff500\r\n250\r\n', 'utf16le');
  test.each([
    ['CRLF', '500\r\n250\r\n'],
    ['a lone CR', '500\r250\r'],
    ['a byte-order mark', '\ufeff500\n250\n'],
    ['UTF-16', [utf16]],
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

describe('hand', () => {
  test('ranks all 32 holds of five cards, the best first', async () => {
    const [{ category, holds }] = (await parlor('hand Kc Jc 7c 8d 4h --json')).json;
    expect([category, holds.length, holds[0]]).toMatchObject([
      'high card',
      32,
      { cards: ['Kc', 'Jc'], ev: 0.589639 },
    ]);
    expect(holds.map(({ ev }) => ev)).toEqual(holds.map(({ ev }) => ev).sort((a, b) => b - a));
  });

  test('names any other number of cards', async () => {
    expect((await parlor(['hand', '[4 of hearts; 4 of clubs]'])).stdout).toBe(
      '[4 of hearts; 4 of clubs]\nPair of fours\n',
    );
  });
});

describe('invest', () => {
  const example = 'invest --amount 10,000 --years 4 --rate 3,25%';

  test('answers at once, in a terminal too', async () => {
    expect((await parlor(example, '', { terminals: [0, 1] })).stdout).toMatch(/^Future value +11,386\.28\n/);
    expect((await parlor(`${example} --json`)).json).toMatchObject([
      { futureValue: '11386.28', amount: '10000.00', deposit: '0.00', rate: '3.250000', years: '4.000000' },
    ]);
  });

  test('takes negative values, and adds a field for each extra', async () => {
    const { json } = await parlor(
      'invest --amount 1000 --years 2 --rate -2 --deposit -100 --deposit-every year --compounding yearly --inflation 2 --spread 2 --json',
    );
    expect(json).toMatchObject([
      {
        futureValue: '762.40',
        realValue: '732.80',
        spread: [{ rate: '-4.000000' }, { futureValue: '800.00' }],
      },
    ]);
  });

  test('puts a solved figure in its own field', async () => {
    expect(
      (await parlor('invest --years 18 --rate 6 --target 50k --solve deposit --json')).json[0].deposit,
    ).toBe('129.08');
  });

  test('says so when there is no answer', async () => {
    const { outcome, json } = await parlor('invest --amount 1 --rate 0 --target 2 --solve years --json');
    expect([outcome, json]).toEqual([1, [{ error: expect.stringContaining('cannot be reached') }]]);
  });

  test('prints the table as CSV', async () => {
    expect(
      (await parlor('invest --amount 1000 --years 1.5 --rate 21 --compounding yearly --csv')).stdout,
    ).toBe('Year,Net paid in,Interest,Balance\n1,1000.00,210.00,1210.00\n1.5,0.00,121.00,1331.00\n');
  });
});

test.each([
  ['', 'These commands work without one: rpsls, cards, guess, invest, stats or hand'],
  ['poker', '"poker" is not a command'],
  ['rpsls --oponent learner', "unknown option '--oponent' (Did you mean --opponent?)"],
  ['rpsls --opponent \x1b[2J', "argument '?[2J' is invalid"],
  ['cards extra', 'too many arguments'],
  ['invest --amount --years 1 --rate 1', "'--amount <sum>' argument '--years' is invalid. Give it a value"],
  ['--plain', 'Line mode needs a command: rpsls'],
  ['cards --max 5', "unknown option '--max'"],
  ['guess --max 2b', '--max: "2b" is out of range'],
  ['hand', 'missing required argument'],
  ['hand As As --json', 'As (ace of spades) is there twice'],
  ['invest', 'needs --amount, --years, --rate'],
  ['invest --amount 1.000 --years 1 --rate 1', '--amount: "1.000" could mean 1 or 1,000'],
  ['invest --amount 1 --years 101 --rate 1', '--years: "101" is out of range: 0 to 100'],
  ['invest --amount 1 --years 1 --rate 1 --target 5', '--target needs --solve'],
  ['invest --amount 1 --years 1 --solve rate', 'needs --target'],
  ['invest --amount 1 --years 1 --rate 1 --target 5 --solve rate', 'leave --rate out'],
  ['stats --reset', 'add --yes'],
])('parlor %s exits 2 with a one-line cause', async (command, cause) => {
  const { outcome, stdout, stderr } = await parlor(command);
  expect([outcome, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
  expect(stderr).toContain(cause);
});

test.each(['--help', 'guess --help', '--version'])('parlor %s exits 0', async (command) => {
  expect(await parlor(command)).toMatchObject({
    outcome: 0,
    stdout: expect.stringMatching(/^(Usage: parlor|\d+\.\d+\.\d+)/),
  });
});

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
