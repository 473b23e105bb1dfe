import { describe, expect, test } from 'vitest';
import { scratchFolder } from '#test/support/folders.ts';
import { parlor } from '#test/support/line-mode.ts';

const talk = async (input, flags = '--seed 1', options = {}) =>
  (await parlor(`guess --plain ${flags}`, input, { terminals: [0, 1], ...options })).stdout;

test("a script's review keeps `best` a number, and gives the band beside it", async () => {
  const { json } = await parlor('guess --seed 1 --json', '500\n100\n281\n');
  expect(json[2].review[2]).toMatchObject({ low: 101, high: 499, best: 281, bestLow: 244, bestHigh: 356 });
});

test('through a pipe, a won game asks nothing', async () => {
  const { stdout, outcome } = await parlor('guess --seed 1 --max 1', 'hint\n1\ny\n');
  expect([stdout.endsWith('Perfect play averages 1.000. A perfect search, with 1 hint.\n'), outcome]).toEqual(
    [true, 1],
  );
});

test('a script gives up and starts again with no question', async () => {
  const { json } = await parlor('guess --seed 1 --json', 'give up\nnew\n500\nnew\n');
  expect(json).toMatchObject([{ secret: 281 }, { guesses: 0 }, { guesses: 1 }, { guesses: 0 }]);
});

describe('a person', () => {
  test('hears the answer first, and ranges in words', async () => {
    const said = await talk('500\n700\nhint\n280\n282\n');
    expect(said).toContain('Too high. Left: 1 to 499.');
    expect(said).toContain('Too high. Left: 1 to 499. 700 was already ruled out: that left 1 to 499.');
    expect(said).toContain('Hint: try 250, the middle of 1 to 499.');
    expect(said).toContain('Too high. Left: 281 to 281.');
  });

  test.each([
    ['281\ny\n', 2],
    ['give up\nyes\nyes\n', 2],
    ['500\nnew\nyes\n', 2],
    ['500\nnew\nno\n', 1],
    ['new\n', 2],
    ['281\nn\n', 1],
    ['500\n', 1],
  ])('who types %j is dealt %i games', async (input, games) => {
    expect((await talk(input)).split('Guess a number').length - 1).toBe(games);
  });

  test('is asked before giving up, however it is spelt', async () => {
    const said = await talk('give up\nn\ngiveup\n500\ngive up\ny\n');
    expect(said).toMatch(/Give up, and see the number\?.*Too high.*The number was 281/s);
    expect(said.split('The number was')).toHaveLength(2);
  });

  test('is told how to go on from a finished game, and offered another after being found', async () => {
    const home = scratchFolder();
    await parlor('guess --save', 'give up\n', { home });
    expect(await talk('new\n', '', { home })).toMatch(/last game is over.*Type new.*Guess a number/s);
    expect(await talk('correct\ny\n', '--swap')).toMatch(/Found 500 in 1 guess.*Play again\?.*Is it 500\?/s);
  });

  test('comes back to a game with its count of guesses and what is left', async () => {
    const home = scratchFolder();
    await parlor('guess --save --seed 1', '500\n100\n', { home });
    expect(await talk('', '', { home })).toMatch(
      /1 to 1,000, after 2 guesses\. Guess a number from\s101\sto\s499,/,
    );
  });

  test('can review a game, which gives nothing away until it is won', async () => {
    const said = await talk('500\n100\nreview\n281\nreview\n');
    expect(said).toContain('500 was too high.\n100 was too low.\nLeft: 101 to 499.');
    expect(said).toContain('You guessed 281 with 101 to 499 left. The best was 244 to 356. Skill 0.00');
  });

  test.each([
    ['range 100', 'New game, from 1 to 100.'],
    ['range 1 to 50', 'New game, from 1 to 50.'],
    ['range a million', 'New game, from 1 to 1,000,000.'],
    ['range\nten thousand', 'New game, from 1 to 10,000.'],
    ['range 1000', 'The range is already 1 to 1,000.'],
    ['range 0', 'out of range'],
    ['range 5 to 50', 'A range starts at 1'],
    ['500\nrange 10\nrange 1000', 'Back to your game, from 1 to 1,000. Left: 1 to 499.'],
    ['review', 'There is no guess to review.'],
    ['500\n281', 'Found in 2 guesses.\nPerfect play averages 8.987.'],
    ['swap\nhigher\nhigher\nundo', /Is it 875\?.*Is it 750\?/s],
    ['range 2\nswap\nlower', 'Type undo to take an answer back.'],
    ['500\n100\nswap\nswap', /after 2 guesses. Guess a number from\s101\sto\s499,/],
    ['swap\nrange 10', 'Is it 5?'],
  ])('who types %j hears %j', async (input, answer) => {
    expect(await talk(`${input}\n`)).toMatch(answer);
  });
});
