import { expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { guessStatistics } from '#tools/guess/model/statistics.ts';

const won = (length, id) => ({
  game: { id, max: 1000, secret: length, guesses: range(length).map((n) => n + 1), hints: [], gaveUp: false },
  ended: true,
});

function tallyOf(records) {
  const tally = guessStatistics.empty();
  for (const record of records) guessStatistics.count(tally, record);
  return tally;
}

const blockOf = (kind, lengths) =>
  guessStatistics.blocks(tallyOf(lengths.map((length) => won(length)))).find((block) => block.kind === kind);

test('the trend begins at the third win, beside perfect play', () => {
  expect(blockOf('trend', [12, 9])).toBeUndefined();
  expect(blockOf('trend', [12, 9, 10]).trend).toMatchObject({
    positions: [1, 2, 3],
    values: [12, 9, 10],
    reference: { value: 8.987 },
    text: 'Your last 3 wins took 10.33 guesses on average. Perfect play takes 8.99.',
  });
});

test('from ten wins it compares the latest half with the half before', () => {
  expect(blockOf('trend', Array(9).fill(9)).trend.text).not.toContain('before');
  expect(blockOf('trend', [...Array(5).fill(12), ...Array(5).fill(9)]).trend.text).toContain(
    'last 5 wins took 9.00 guesses on average, and the 5 before took 12.00.',
  );
  expect(blockOf('trend', [50, ...Array(5).fill(12), ...Array(5).fill(9)]).trend.text).toContain(
    'took 12.00.',
  );
});

test('it shows the last 40 wins, numbered from the first ever', () => {
  const { positions, values } = blockOf(
    'trend',
    range(50).map((n) => n + 1),
  ).trend;
  expect([positions, values]).toEqual(Array(2).fill(range(40).map((n) => n + 11)));
});

test('the histogram gathers short and long games in its outer bars', () => {
  const { bars } = blockOf('chart', [1, 5, 6, 10, 11, 30]);
  expect(bars.map(({ label, text }) => `${label}: ${text}`)).toEqual([
    '1–5: 2',
    '6: 1',
    '7: 0',
    '8: 0',
    '9: 0',
    '10: 1',
    '11+: 2',
  ]);
  expect(bars.map(({ reference }) => Math.round(1000 * reference))).toEqual([31, 32, 64, 128, 256, 489, 0]);
});

test('among several ranges, the one with most wins comes first, and each picture names its own', () => {
  const inTen = (length) => ({ ...won(length), game: { ...won(length).game, max: 10 } });
  const blocks = guessStatistics.blocks(tallyOf([won(9), ...[2, 3, 4].map(inTen)]));
  expect([
    blocks[0].label,
    ...blocks.filter(({ kind }) => kind === 'heading').map(({ text }) => text),
  ]).toEqual([
    'Games, 1 to 10',
    'Wins by number of guesses, 1 to 10',
    'Latest wins, 1 to 10',
    'Wins by number of guesses, 1 to 1,000',
  ]);
});

test('each range adds up its own games and hints, and the usual range leads the JSON', () => {
  const changed = (length, changes) => ({ game: { ...won(length).game, ...changes }, ended: true });
  const tally = tallyOf([
    changed(2, { max: 10 }),
    changed(9, { hints: [0, 1] }),
    changed(9, { hints: [3] }),
    won(12),
    changed(1, { secret: 7, gaveUp: true }),
    changed(1, { max: 10_000, secret: 7, gaveUp: true }),
  ]);
  expect(guessStatistics.json(tally)).toMatchObject({
    games: 6,
    best: 9,
    average: 10,
    ranges: [
      { max: 1000, games: 4, won: 3, gaveUp: 1, hints: 3, histogram: { 9: 2, 12: 1 }, recent: [9, 9, 12] },
      { max: 10, games: 1, best: 2, perfectAverage: 2.9 },
      { max: 10_000, games: 1, best: null, average: null },
    ],
  });
  const blocks = guessStatistics.blocks(tally);
  expect(blocks.slice(0, 5).map(({ label, value }) => `${label}: ${value}`)).toEqual([
    'Games, 1 to 1,000: 4',
    'Given up: 1',
    'Hints taken: 3',
    'Best: 9',
    'Average: 10.00 (perfect 8.99)',
  ]);
  const { bars } = blocks.find(({ kind }) => kind === 'chart');
  expect(bars.map(({ share }) => share)).toEqual([0, 0, 0, 0, 2 / 3, 0, 1 / 3]);
});

test('a second ending is recognised among the last 1,000 games', () => {
  const gamesWith = (between) =>
    guessStatistics.json(
      tallyOf([won(1, 'shared'), ...range(between).map((n) => won(1, `${n}`)), won(1, 'shared')]),
    ).games;
  expect([gamesWith(999), gamesWith(1000)]).toEqual([1000, 1002]);
});
