import { copyFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fixturePath, journalIn, scratchFolder } from '#test/support/folders.ts';
import { parlor } from '#test/support/line-mode.ts';
import { cards } from '../practice.ts';

// The first practice hands of seed 1, as the first release deals them.
const [FIRST, SECOND, THIRD] = ['Qs Ac 8c 6c Qd', 'Ad Ks 3d Jd Jc', 'Kc 5d 8c 7d Ah'].map(cards);

/** The replies to some lines, with a sentence that was wrapped on one line again. */
const atPrompt = async (flags, lines, home = scratchFolder()) =>
  (await parlor(`cards --plain ${flags}`, `${lines.join('\n')}\n`, { terminals: [0, 1], home })).stdout
    .split('cards> ')
    .map((reply) => reply.trim().replace(/(?<![.:])\n/g, ' '));

describe('cards --practice, for a script', () => {
  test('deals the hands of the seed, and judges each hold', async () => {
    const { json, outcome } = await parlor(
      'cards --practice --json --seed 1',
      'next\nhold none\nnext\nnext\n',
    );
    expect(json[0]).toEqual({ hand: FIRST });
    expect(json[1]).toEqual({
      ...{ dealt: FIRST, held: [], hand: cards('3s 7h 5c Ad 6s'), line: 'nothing', pays: 0 },
      ...{ isBest: false, grade: 'costly', best: ['Qs', 'Qd'], rule: 'high pair', cost: 1.2198770616041446 },
    });
    expect([json[2].hand, json[3].hand, outcome]).toEqual([SECOND, THIRD, 0]);
  });

  test('refuses a hold without a hand, and goes on', async () => {
    const lines = 'hold 1\nnext\nhold 6\ndraw\ndrill\ndrill mistakes\nhold all\nhold all\n';
    const { json, outcome } = await parlor('cards --practice --json --seed 1', lines);
    expect(json.map(({ error }) => error)).toEqual([
      'No hand has been dealt. Type next first.',
      undefined,
      'There is no card at position "6": the positions are 1 to 5.',
      expect.stringContaining('"draw" is not a command of practice'),
      'Say which drill: fair, mixed, mistakes or close.',
      'No mistakes are waiting in this game.',
      undefined,
      'This hand is over. Deal the next one.',
    ]);
    expect(outcome).toBe(1);
  });

  test('as text, gives a line for a line', async () => {
    const { stdout } = await parlor('cards --practice --seed 1', 'next\nhold none\n');
    expect(stdout).toMatch(/^\[.*\]\nA costly mistake\. .* After the draw, .*\n$/);
  });

  test('remembers the game and the mistakes, but a seed starts afresh', async () => {
    const home = scratchFolder();
    await parlor('cards --practice --game deuces --save --seed 1', 'next\nhold all\n', { home });
    const { json } = await parlor('cards --practice --json --save', 'drill mistakes\nhold none\n', { home });
    const ranks = (hand) => hand.map((card) => card[0]).sort();
    expect(ranks(json[0].hand)).toEqual(ranks(FIRST));
    expect((await parlor('stats --json', '', { home })).json[0].cards.games).toMatchObject([
      { game: 'deuces', hands: 2 },
    ]);
    const seeded = await parlor('cards --practice --json --seed 1', 'drill mistakes\n', { home });
    expect(seeded.json[0].error).toMatch(/No mistakes/);
  });

  test('without the flag, a script gets the dealer even if practice was left open', async () => {
    const home = scratchFolder();
    await parlor('cards --practice --save', 'next\n', { home });
    const { json } = await parlor('cards --json --save', 'draw 2\nnext\n', { home });
    expect(json).toMatchObject([{ deck: 50 }, { error: expect.stringContaining('is not a command.') }]);
  });

  test('gets a verdict for each hold, even if warnings were left on', async () => {
    const home = scratchFolder();
    await atPrompt('--practice --save --seed 1', ['warn on'], home);
    const { json } = await parlor('cards --practice --json --save', 'next\nhold none\n', { home });
    expect(json[1]).toMatchObject({ dealt: FIRST, grade: 'costly', hand: cards('3s 7h 5c Ad 6s') });
    // The mistake comes back, so the same hold is sure to be wrong again.
    const said = await atPrompt('--save', ['drill mistakes', 'hold none'], home);
    expect(said[2]).toContain('There is a better hold.');
  });

  test('gives the cost in money at a bet, in the game that is played', async () => {
    const { json } = await parlor(
      'cards --practice --game joker --bet 2.50 --json --seed 7',
      'next\nhold none\n',
    );
    expect(json[1]).toMatchObject({
      best: ['Ks', 'Jk', '9s'],
      costInMoney: expect.closeTo(2.5 * json[1].cost, 9),
    });
    expect(json[1].cost).toBeGreaterThan(1);
  });

  test('wrong pays are a wrong flag', async () => {
    const { outcome, stderr } = await parlor('cards --practice --pays 1-2-3');
    expect([outcome, stderr]).toEqual([2, expect.stringContaining('needs 9 pays')]);
  });
});

describe('a person at the prompt', () => {
  test('has the odds and the coach, and can play a hold and take it back', async () => {
    const lines = [
      'odds',
      'draw 4',
      'coach',
      'odds',
      'draw',
      'coach',
      'outcomes',
      'hold 1',
      'undo',
      'discard 1',
      'deck',
    ];
    expect((await atPrompt('--seed 1', lines)).join('\n\n')).toMatchSnapshot();
  });

  test.each([
    [['deck'], 'The deck has 52 cards. Discarded: none.'],
    [['rarity'], /flush: .*Four of a kind: .*Full house: .*Two pair: .*High card: /s],
    [['draw 5', 'outcomes 33'], 'out of range: 1 to 32'],
    [['draw 5', 'outcomes 2'], /\(king of clubs, 5 of diamonds, 5 of hearts\), .* over 1,081 draws/],
    [['draw 4', 'hold 6'], 'The coach needs five cards, and this hand has 4.'],
    [['draw 5', 'hold 6'], 'There is no card at position "6"'],
  ])('who types %j hears %s', async (lines, answer) => {
    expect((await atPrompt('--seed 1', lines))[lines.length]).toMatch(answer);
  });

  test('can list all 32 holds', async () => {
    expect((await atPrompt('--seed 1', ['draw 5', 'coach all']))[2].split('\n')).toHaveLength(33);
  });

  test('can practise, drill and go back', async () => {
    const lines = [
      'practice',
      'holds',
      'hold 5',
      'holds',
      'next',
      'verdict',
      'score',
      'drill mistakes',
      'back',
    ];
    // A verdict gives its rule at once if any test has derived the chart, so these pays are its own.
    expect((await atPrompt('--seed 1 --pays 9/5', lines)).join('\n\n')).toMatchSnapshot();
  });

  test('hears the cards numbered wherever a position is asked for', async () => {
    const said = await atPrompt('--seed 1', ['draw 2', 'discard 1', 'practice', 'next', 'hand']);
    expect(said[1]).toContain('1: king of clubs; 2: 5 of diamonds.');
    expect(said[2]).toContain('1: 5 of diamonds.');
    expect(said[3]).toContain('1: queen of spades; 2: ace of clubs; 3: 8 of clubs; 4: 6 of clubs; 5: queen');
    for (const reply of said.slice(4, 6)) expect(reply).toContain('1: ace of diamonds; 2: king of spades;');
    expect(said.join('')).not.toMatch(/[[\]]/);
  });

  test('can be warned, and try again', async () => {
    const said = await atPrompt('--practice --seed 1', [
      'warn on',
      'hold 2',
      'hold 1 5',
      'warn off',
      'next',
      'hold 1',
    ]);
    expect(said[2]).toMatch(/^There is a better hold\..*1: queen of spades/s);
    expect(said[3]).toMatch(
      /You first chose one high card .*jacks or better, which pays 1 a coin\..* 0 of 1 hand/s,
    );
    expect(said[6]).toContain('After the draw');
  });

  test('can ask about any hand, and keep their own', async () => {
    const said = await atPrompt('--seed 1', [
      'draw',
      'hand Qc Jc Kd Td Th',
      'hand As Ah',
      'hand As As',
      'hand',
    ]);
    const holds = said[2].split('\n').filter((line) => /^\d/.test(line));
    expect(holds.map((line) => line.endsWith('It ties for best.'))).toEqual([
      false,
      true,
      false,
      false,
      false,
    ]);
    expect(said[3]).toBe('Pair of aces.\nThe coach needs five cards, and this hand has 2.');
    expect(said[4]).toMatch(/ace of spades/);
    expect(said[5]).toContain('Your hand. 1: king of clubs.');
  });
});

test('the frozen journal with a joker, a meter, a bet and fewer coins opens whole', async () => {
  const home = scratchFolder();
  copyFileSync(fixturePath('journal-joker.jsonl'), journalIn(home));
  expect((await parlor('stats --json', '', { home })).json[0]).toMatchObject({
    cards: {
      games: [
        { game: 'joker', hands: 1, best: 0, mistakesKept: 1 },
        { game: 'tens', hands: 1, best: 1 },
      ],
    },
    skipped: { damaged: 0, newer: 0 },
  });
  const said = (await atPrompt('--save', ['bet'], home)).join(' ');
  expect(said).toMatch(
    /Joker Poker, 4,683-coin royal.*A hand that you once missed.*joker.*Your bet is 1\.25/s,
  );
});
