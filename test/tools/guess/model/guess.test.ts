import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refuse } from '#core/model.ts';
import { range, sum } from '#lib/list.ts';
import { after, started } from '#test/support/models.ts';
import { isWon } from '#tools/guess/model/game.ts';
import { guessing } from '#tools/guess/model/model.ts';
import { readGuessAction } from '#tools/guess/model/read-action.ts';
import { reviewGame } from '#tools/guess/model/review.ts';
import { restoreGame } from '#tools/guess/model/saved.ts';
import {
  bestGuesses,
  expectedGuesses,
  middleOf,
  perfectShare,
  totalGuesses,
} from '#tools/guess/model/search.ts';
import { rangeChoices } from '#tools/guess/model/state.ts';
import { pursue, pursuitText } from '#tools/guess/model/swapped.ts';

const guess = (value) => ({ type: 'guess', value });
const gameOf = (secret, guesses = [], max = 1000, hints = []) =>
  restoreGame({ max, secret, guesses, hints, gaveUp: false });
const withSecret = (secret) => ({ ...started(guessing), game: gameOf(secret) });
function submit(state, text) {
  const typed = readGuessAction(text, state);
  return typed.ok ? guessing.reduce(state, typed.value) : refuse(state, typed.problem);
}

function halve(start) {
  let state = start;
  while (!isWon(state.game)) state = after(guessing, state, guess(middleOf(state.game.left)));
  return state.game;
}

test('halving always wins in 10', () => {
  fc.assert(fc.property(fc.string(), (seed) => halve(started(guessing, seed)).guesses.length <= 10));
});

test('halving takes 8.987 on average, spread as perfect play is', () => {
  const lengths = range(1000).map((index) => halve(withSecret(index + 1)).guesses.length);
  expect([sum(lengths) / 1000, expectedGuesses(1000)]).toEqual([8.987, 8.987]);
  for (const length of range(11))
    expect(perfectShare(1000, length + 1)).toBe(lengths.filter((n) => n === length + 1).length / 1000);
});

test('the closed forms for perfect play and its band of best guesses match a search over every first guess', () => {
  const best = [0];
  for (let size = 1; size <= 300; size++) {
    best[size] = size + Math.min(...range(size).map((below) => best[below] + best[size - 1 - below]));
    expect(totalGuesses(size)).toBe(best[size]);
    const band = range(size).filter((below) => size + best[below] + best[size - 1 - below] === best[size]);
    const { low, high } = bestGuesses({ low: 101, high: 100 + size });
    expect(range(high - low + 1).map((index) => low - 101 + index)).toEqual(band);
  }
});

test('secrets cover the range, both ends included', () => {
  const secrets = range(200).map(
    (seed) => after(guessing, started(guessing, `${seed}`), { type: 'range', max: 10 }).game.secret,
  );
  expect([...new Set(secrets)].sort((a, b) => a - b)).toEqual(range(10).map((n) => n + 1));
});

test.each([
  ['', 'Nothing is typed'],
  ['abc', '"abc" is not a whole number'],
  ['12.5', '"12.5" is not a whole number'],
  ['1001', '"1001" is out of range: 1 to 1,000'],
  ['500', 'already tried 500'],
])('%j costs no guess', (typed, cause) => {
  const before = after(guessing, withSecret(281), guess(500));
  expect(submit(before, typed)).toEqual({
    state: before,
    notice: { tone: 'refusal', text: expect.stringContaining(cause) },
  });
});

test('a guess that was ruled out counts, is pointed out, and widens nothing', () => {
  const { state, notice } = submit(after(guessing, withSecret(281), guess(500)), '700');
  expect(notice).toEqual({ tone: 'info', text: '700 was already ruled out: that left 1–499.' });
  expect([state.game.guesses.length, state.game.left]).toEqual([2, { low: 1, high: 499 }]);
});

test('a hint is recorded once for each position', () => {
  const { state, notice } = guessing.reduce(after(guessing, withSecret(281), guess(500), { type: 'hint' }), {
    type: 'hint',
  });
  expect([state.game.hints.slice(), notice.text]).toEqual([[1], 'Hint: try 250, the middle of 1–499.']);
});

test.each([guess(281), { type: 'give-up' }])('$type ends the game exactly once', (ending) => {
  const { state, record } = guessing.reduce(withSecret(281), ending);
  expect(record.ended).toBe(true);
  for (const action of [
    guess(5),
    { type: 'give-up' },
    { type: 'hint' },
    { type: 'swap', isSwapped: true },
    { type: 'new' },
  ]) {
    expect(guessing.reduce(state, action).record?.ended).toBeUndefined();
  }
});

test('a game takes 100,000 guesses and no more', () => {
  const game = gameOf(
    1e6,
    range(99_999).map((n) => n + 1),
    1e6,
  );
  const full = after(guessing, { ...started(guessing), game }, guess(100_000));
  expect(full.game.guesses.length).toBe(100_000);
  expect(guessing.reduce(full, guess(100_001)).notice.text).toContain('at most 100,000 guesses');
});

test('two moves from one position leave it, and each other, as they were', () => {
  const start = after(guessing, withSecret(281), guess(500));
  const one = after(guessing, start, guess(100));
  const other = after(guessing, start, guess(200), guess(100));
  expect([start, one, other].map(({ game }) => game.guesses.slice())).toEqual([
    [500],
    [500, 100],
    [500, 200, 100],
  ]);
  expect([100, 500].map((guess) => start.game.guesses.includes(guess))).toEqual([false, true]);
});

test('the ranges on offer are the usual ones and those with a game', () => {
  const state = after(
    guessing,
    started(guessing),
    { type: 'range', max: 500 },
    { type: 'hint' },
    { type: 'range', max: 100 },
  );
  expect(rangeChoices(state)).toEqual([10, 100, 500, 1000, 10_000, 1e6, 1e9]);
});

describe('the review', () => {
  test.each([
    [
      10,
      [1, 2, 3, 4, 5, 6, 7, 8],
      [],
      'You got there. Halving beats these choices by 3.71 guesses on average. Luck cost you 1.39 guesses.',
    ],
    [
      10,
      [1],
      [],
      'A lucky find. Halving beats these choices by 0.60 guesses on average. Luck saved you 2.50 guesses.',
    ],
    [10, [1, 2, 3], [], 'You got there.'],
    [10, [2], [], 'A lucky find.'],
    [10, [3], [], 'Well found. Halving beats these choices by 0.10 guesses'],
    [10, [5, 8], [], 'A perfect search. Luck saved you 0.90 guesses.'],
    [10, [5, 8], [0, 1], 'A perfect search, with 2 hints.'],
  ])('of 1 to %i, %j with hints %j earns %j', (max, guesses, hints, summary) => {
    expect(reviewGame(gameOf(guesses.at(-1), guesses, max, hints)).summary).toContain(summary);
  });

  test('gives the same band of best guesses, whatever was guessed', () => {
    const bandFor = (third) => reviewGame(gameOf(third, [500, 100, third])).turns[2].bestRange;
    expect([bandFor(281), bandFor(102)]).toEqual(Array(2).fill({ low: 244, high: 356 }));
  });

  test('splits any game into perfect play, skill and luck', () => {
    fc.assert(
      fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 1000 }), { minLength: 1 }), (guesses) => {
        const { par, skill, luck, turns } = reviewGame(gameOf(guesses.at(-1), guesses));
        expect(par - skill - luck).toBeCloseTo(guesses.length, 9);
        expect(turns.every((turn) => turn.skill <= 0)).toBe(true);
      }),
    );
  });

  test('finds that halving gives up nothing, and that its luck averages out', () => {
    const reviews = range(1000).map((index) => reviewGame(halve(withSecret(index + 1))));
    expect(reviews.every(({ skill }) => skill === 0)).toBe(true);
    expect(sum(reviews.map(({ luck }) => luck))).toBeCloseTo(0, 8);
  });

  test('charges a whole guess for one that was ruled out', () => {
    expect(reviewGame(gameOf(281, [500, 700, 281])).turns[1]).toMatchObject({
      skill: -1,
      luck: 0,
    });
  });
});

describe('with the roles swapped', () => {
  test('it finds every number in at most 10', () => {
    for (const number of range(1000).map((index) => index + 1)) {
      const answers = [];
      for (let now = pursue(1000, answers); now.status === 'asking'; now = pursue(1000, answers)) {
        answers.push(['lower', 'correct', 'higher'][Math.sign(number - now.guess) + 1]);
      }
      expect([pursue(1000, answers).guess, answers.length <= 10]).toEqual([number, true]);
    }
  });

  test('it names the answers that leave no number, and they can be taken back', () => {
    const answers = ['higher', 'lower', 'lower'];
    expect(pursuitText(pursue(10, answers), 10)).toBe(
      'No number is higher than 5 (answer 1) and lower than 6 (answer 3).',
    );
    expect(pursuitText(pursue(3, ['lower', 'lower']), 3)).toBe(
      'No number from 1 to 3 is lower than 1 (answer 2).',
    );

    const stuck = after(
      guessing,
      started(guessing),
      { type: 'range', max: 10 },
      ...answers.map((answer) => ({ type: 'answer', answer })),
    );
    expect(guessing.reduce(stuck, { type: 'answer', answer: 'correct' }).notice.tone).toBe('refusal');
    expect(pursue(10, after(guessing, stuck, { type: 'take-back' }).answers)).toMatchObject({
      status: 'asking',
      guess: 6,
    });
  });
});
