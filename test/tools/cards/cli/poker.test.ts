import { expect, test } from 'vitest';
import { fixture } from '#test/support/folders.ts';
import { parlor } from '#test/support/line-mode.ts';
import { GAME_FLAGS, gameFromFlags } from '#tools/cards/cli/game-flags.ts';
import { GAME_IDS } from '#tools/cards/model/poker/games.ts';
import { commonTables, withPay, withShortBet } from '#tools/cards/model/poker/pays.ts';
import { flagsFor, readGame } from '#tools/cards/model/poker/read-game.ts';
import { bindings } from '#tools/cards/tab/bindings.ts';
import { cardsOf } from '../poker.ts';

test('hand ranks the holds under the game and pays that it is given', async () => {
  const [{ holds, line }] = (await parlor('hand Ah Ad As 9c 9d --game double-bonus --json')).json;
  expect(holds[0]).toMatchObject({
    cards: ['Ah', 'Ad', 'As'],
    ev: 10.114709,
    name: 'three aces',
    draws: 1081,
  });
  expect(holds[0].outcomes).toEqual({ 'three of a kind': 968, 'full house': 67, 'four aces': 46 });
  expect(line).toEqual({ name: 'full house', pays: 10 });
  const { stdout } = await parlor('hand Kh Th 4c 6d 8s --pays 8/5');
  expect(stdout).toMatch(/under 8\/5 Jacks or Better, best first:\nHold +Return\nKh Th +0.467653\n/);
});

test('hand names the holds for a person', async () => {
  const { stdout } = await parlor('hand 5d 5h Kc Jc 2s', '', { terminals: [0, 1] });
  expect(stdout).toMatch(/\n5d 5h +0.823682 {2}low pair\n/);
});

test('hand names any number of cards with the deuces wild, where they are', async () => {
  const seven = 'hand 2s 2h Ad Kd Qd 9c 4h';
  expect(await parlor(`${seven} --game deuces`)).toMatchObject({
    stdout: expect.stringMatching(/\nWild royal flush\n$/),
    stderr: '',
  });
  expect((await parlor(`${seven} --game dw --json`)).json).toMatchObject([
    { category: 'royal flush', name: 'Wild royal flush', table: 'Full Pay Deuces Wild' },
  ]);
  expect((await parlor(seven)).stdout).toContain('\nPair of twos\n');
  expect((await parlor('hand W Ah Kh Qh Jh --game nsud')).stdout).toMatch(
    /^\[2 of clubs; .*\nWild royal flush\n\n.* under Not So Ugly Deuces Wild/,
  );
});

test('hand warns that a game does nothing for other than five cards', async () => {
  expect(await parlor('hand As Ks --game bonus')).toMatchObject({
    outcome: 0,
    stderr: expect.stringContaining('only five cards'),
  });
  expect((await parlor('hand As Ks')).stderr).toBe('');
});

test.each(['hand As Ks Qs Js Ts', 'paytable', 'strategy', 'bankroll'])(
  '%s refuses a wrong game or wrong pays',
  async (command) => {
    const refusal = (cause) => ({ outcome: 2, stdout: '', stderr: expect.stringContaining(cause) });
    expect(await parlor(`${command} --game deuces --pays 800-50`)).toMatchObject(
      refusal('natural royal flush, four deuces'),
    );
    expect(await parlor(`${command} --game stud`)).toMatchObject(refusal('double-double-bonus'));
  },
);

test('paytable gives the return, the variance and each line', async () => {
  const [answer] = (await parlor('paytable --json')).json;
  expect(answer).toMatchObject({
    return: expect.closeTo(0.995439044, 9),
    variance: expect.closeTo(19.5147, 4),
    chanceOfNothing: expect.closeTo(0.545435, 6),
    breakEvenRoyal: 976,
    table: '9/6 Jacks or Better',
  });
  expect(answer.lines.map(({ pays }) => pays)).toEqual([800, 50, 25, 9, 6, 4, 3, 2, 1]);
  expect(answer.lines[0]).toEqual({
    name: 'royal flush',
    pays: 800,
    probability: expect.closeTo(0.0000247583, 10),
  });

  const { stdout } = await parlor('paytable --pays 8/5');
  expect(stdout).toContain('8/5 Jacks or Better\nPerfect play returns 97.2984%');
  expect(stdout).toContain('19.3233, a standard deviation of 4.40');
  expect(stdout).toMatch(/\nRoyal flush +800 +4,000 +0.002489% +40,170 +1.9915%\n/);
  expect(stdout).toContain('royal of 1,734 a coin, or 8,670 for five coins');
});

test.each(fixture('machines.json'))(
  'paytable $flags returns $return',
  async ({ flags, holds = [], ...expected }) => {
    const { json, stderr } = await parlor(`paytable ${flags} --json`);
    const decimals = Math.min(9, `${expected.return}`.split('.')[1].length);
    expect([json[0].return, stderr]).toEqual([expect.closeTo(expected.return, decimals), '']);
    for (const { hand, hold, ev } of holds) {
      const [best] = (await parlor(`hand ${hand} ${flags} --json`)).json[0].holds;
      expect([best.cards.toSorted(), best.ev]).toEqual([cardsOf(hold).sort(), ev]);
    }
  },
);

test.each(['Jk', 'joker', 'W', '🃏'])('the joker may be typed as %s', async (joker) => {
  const [answer] = (await parlor(`hand ${joker} Kh 7c 4d 2s --game jw --json`)).json;
  expect(answer).toMatchObject({
    hand: cardsOf('Jk Kh 7c 4d 2s'),
    name: 'Pair of kings',
    line: { name: 'kings or better', pays: 1 },
  });
});

test('fewer than five coins lose the bonus on the royal, and cannot have a meter', async () => {
  expect((await parlor('paytable --coins 3 --json')).json).toMatchObject([
    { return: expect.closeTo(0.983734569, 9), table: '9/6 Jacks or Better, 1 to 4 coins' },
  ]);
  expect(await parlor('paytable --coins 3 --royal 4683')).toMatchObject({ outcome: 2 });
});

test.each(['paytable', 'bankroll --hands 5'])('%s questions a return of over 110%%', async (command) => {
  const { stderr, json } = await parlor(`${command} --royal 40000 --json`);
  expect([stderr, json[0].warning]).toEqual(Array(2).fill(expect.stringContaining('Are these pays right')));
});

test('the command that prints a chart chooses the same table again', () => {
  const common = GAME_IDS.flatMap((id) => commonTables(id));
  for (const game of common.flatMap((table) => [
    table,
    withShortBet(table),
    withPay(table, 0, 936.6),
    withPay(table, 3, 77),
  ])) {
    const flags = Object.fromEntries(flagsFor(game).map((flag) => flag.slice(2).split(' ')));
    expect(gameFromFlags(flags).value, flagsFor(game).join(' ')).toEqual(game);
  }
});

const BANKROLLS = fixture('bankrolls.json');

test.each(BANKROLLS.filter(({ start }) => start))('bankroll $flags is $start', async ({ flags, start }) => {
  expect((await parlor(`bankroll ${flags} --json`)).json).toMatchObject([{ start, risk: 5 }]);
});

test.each(BANKROLLS.filter(({ start }) => !start))('bankroll $flags', async (expected) => {
  const [answer] = (await parlor(`bankroll ${expected.flags} --json`)).json;
  for (const field of ['chanceOfBust', 'chanceAhead', 'riskOfRuin'])
    expect(answer[field]?.toFixed(6), field).toBe(expected[field]?.toFixed(6));
  expect(answer.expectedLoss).toBeCloseTo(expected.expectedLoss, 4);
});

test('bankroll words its answer, and a chance of 0.2% is not under 0.1%', async () => {
  const { stdout } = await parlor('bankroll --start $25 --hands 100');
  expect(stdout).toMatchSnapshot();
  expect((await parlor('bankroll --start 25 --hands 100 --json')).json).toMatchObject([
    { p10: 0, p50: 17.5, p90: 53.75, start: 25, bet: 1.25, hands: 100 },
  ]);
  const bustOf = async (flags) => /going broke +(.*)/.exec((await parlor(`bankroll ${flags}`)).stdout)[1];
  expect(await bustOf('--start 10 --bet 1 --hands 10')).toBe('0.2%');
  expect(await bustOf('--start 600 --bet 1')).toBe('<0.1%');
  expect(await bustOf('--start 601 --bet 1')).toBe('none');
  expect((await parlor('bankroll --game fpdw --start 1k --hands 100')).stdout).toMatch(
    /Expected gain +0\.95\n.*Playing for ever, the chance of going broke is 59\.3%\./s,
  );
});

test.each([
  ['--start 1', '--bet: A bet of 1.25 is more than the bankroll of 1.00.'],
  ['--hands 25001', '--hands: "25001" is out of range: 1 to 25,000.'],
  ['--risk 0', '--risk: "0" is out of range: 0.01% to 99%.'],
  ['--risk 5 --start 100', 'cannot go with --start'],
  ['--hands 0', '--hands: "0" is out of range'],
  ['--bet 0', '--bet: "0" is out of range: 0.01 to 1,000,000,000.'],
  ['--start 2b', '--start: "2b" is out of range'],
  ['--bet 0.0125', '--bet: "0.0125" has a fraction of a cent.'],
  ['--start lots', '--start: "lots" is not an amount'],
])('bankroll %s is refused by name', async (flags, cause) => {
  expect(await parlor(`bankroll ${flags}`)).toMatchObject({
    outcome: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test.each([
  ['game ddb', /The game is 9\/6 Double Double Bonus\. For each coin, with five played, it pays 800-50-400-/],
  ['game dw\npays nsud', /The game is Not So Ugly Deuces Wild/],
  [
    'pays 8/5\npays royal 1000\ntables',
    /7\/5 Jacks or Better: type pays 800-50-25-7-5.* 8\/5 Jacks or Better, 5,000-coin royal: type pays 1000-50-25-8-5/,
  ],
  ['pays 4683-250-125-40-25-20-15-10-5', /4,683-coin royal\..* returns 97\.6427%/],
  ['pays 40/25\nroyal 4683', /4,683-coin royal\..* returns 97\.6427%/],
  ['coins 1\npays 8/5', /8\/5 Jacks or Better, 1 to 4 coins\..* pays 250-50-25-8-5/],
  ['royal 40000', /Are these pays right.* returns 123\.0732%/],
  ['paytable 8/5', /returns 97\.2984%/],
  ['paytable --pays 8/5', /Flags are for your shell/],
  ['game joker\nprint', /parlor strategy --game joker > chart\.txt/],
  ['bring 5 1.25 2000', /Bring 252\.50\./],
  ['bankroll 200 2 10\npractice\nhold 1 2', /That costs 2\.27 on a bet of 2\.00\./],
  ['bet 2\nbet none', /Your bet is 2\.00 .* No bet is set/],
  ['next', /works in practice\. Type practice first/],
  ['practice\nundo', /works with the dealer\. Type back first/],
  ['pays', /returns 99\.5439% .* royal of 976 a coin/],
  ['game dw\nhand W W Ad Kd Qd', /Wild royal flush\. The best holds/],
  ['bankroll', /200\.00, at 1\.25 a hand, for 600 hands .* ahead 36\.6% .* Practise some fair deals/],
  ['bankroll $25, 1.25, 100', /going broke 28\.4%/],
  ['bankroll 1 2', /Bet: A bet of 2\.00 is more than the bankroll of 1\.00/],
  ['bankroll 200 1 600 4', /as in bankroll 200 1\.25 600/],
  // The hold gives up 1.5365 - 0.4036 of a bet.
  [
    'practice\nhold 1 2\nbankroll 200 2 10',
    /Going by 1 fair deal of practice, your mistakes would cost 22\.66 in 10 hands/,
  ],
])('at the prompt, %j gets its answer', async (input, answer) => {
  const { stdout } = await parlor('cards --plain --seed 1', `${input}\n`, { terminals: [0, 1] });
  expect(stdout.replace(/\s+/g, ' ')).toMatch(answer);
});

test("Tab offers players' names for games and tables, and each can be read", () => {
  const [games, tables] = GAME_FLAGS.map(({ suggestions }) => suggestions);
  expect(games).toEqual(
    expect.arrayContaining(['deuces-bonus', 'job', 'bp', 'db', 'ddb', 'tdb', 'dw', 'fpdw', 'nsud']),
  );
  expect(tables).toEqual(expect.arrayContaining(['9/6', '9/7/5', 'nsud', '20/12/10']));
  expect(games.filter((game) => !readGame(game).ok)).toEqual([]);
  expect(tables.filter((pays) => !games.some((game) => readGame(game, pays).ok))).toEqual([]);
});

test.each(['', '--practice'])(
  'at the prompt of "cards %s", every label of the tab works or leads on',
  async (flags) => {
    const ofForms = ['Row', 'Change'];
    const labels = [
      ...Object.values(bindings)
        .map(({ label }) => label)
        .filter((label) => !ofForms.includes(label)),
      ...['Game', 'Table', 'Coins', 'Return', 'Variance', 'Odds', 'Find', 'My chances', 'How much to bring'],
      ...['Risk', 'Bet a hand', 'Hands', 'Bring', 'Type a hand', 'paytable', 'hand'],
    ];
    for (const label of new Set(labels)) {
      const { stdout } = await parlor(`cards --plain --seed 1 ${flags}`.trim(), `${label}\n`, {
        terminals: [0, 1],
      });
      expect(stdout.split('cards> ')[1], label).toMatch(
        /^(?!.*(is not a|your shell\. Type quit|another tool)).*\w/s,
      );
    }
  },
);
