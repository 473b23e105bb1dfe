import { describe, expect, test } from 'vitest';
import { scratchFolder } from '#test/support/folders.ts';
import { parlor } from '#test/support/line-mode.ts';
import { cards } from '../practice.ts';

// The first practice hands of seed 1, as the first release deals them.
const [FIRST, SECOND, THIRD] = ['Qs Ac 8c 6c Qd', 'Ad Ks 3d Jd Jc', 'Kc 5d 8c 7d Ah'].map(cards);

const atPrompt = async (flags, lines, home = scratchFolder()) =>
  (await parlor(`cards --plain ${flags}`, `${lines.join('\n')}\n`, { terminals: [0, 1], home })).stdout
    .split('cards> ')
    .map((reply) => reply.trim());

describe('cards --practice, for a script', () => {
  test('deals the hands of the seed, and judges each hold', async () => {
    const { json, outcome } = await parlor(
      'cards --practice --json --seed 1',
      'next\nhold none\nnext\nnext\n',
    );
    expect(json[0]).toEqual({ hand: FIRST });
    expect(json[1]).toMatchInlineSnapshot(`
      {
        "best": [
          "Qs",
          "Qd",
        ],
        "cost": 1.2198770616041446,
        "dealt": [
          "Qs",
          "Ac",
          "8c",
          "6c",
          "Qd",
        ],
        "grade": "costly",
        "hand": [
          "3s",
          "7h",
          "5c",
          "Ad",
          "6s",
        ],
        "held": [],
        "isBest": false,
        "line": "nothing",
        "pays": 0,
        "rule": "high pair",
      }
    `);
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
    expect((await atPrompt('--seed 1', lines)).join('\n\n')).toMatchSnapshot();
  }, 60_000);

  test('can choose a game and its pays, and hear what they return', async () => {
    const said = await atPrompt('--seed 1', [
      'game bonus',
      'tables',
      'game jacks',
      'pays 8/5',
      'pays',
      'pays 1',
      'game gin',
    ]);
    expect(said.slice(1, 8)).toEqual([
      'The game is 8/5 Bonus Poker, paying 800-50-80-40-25-8-5-4-3-2-1.',
      expect.stringContaining('7/5 Bonus Poker: type pays 800-50-80-40-25-7-5-4-3-2-1'),
      expect.stringContaining('9/6 Jacks or Better'),
      expect.stringContaining('8/5 Jacks or Better'),
      expect.stringContaining('97.298'),
      expect.stringContaining('needs 9 pays'),
      expect.stringContaining('"gin" is not a game'),
    ]);
  }, 60_000);
});
