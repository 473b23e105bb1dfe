import { readFileSync, statSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { finish } from '#lib/task.ts';
import { journalIn, scratchFolder } from '#test/support/folders.ts';
import { act, appendRecords, figuresIn, openSession, recordsIn } from '#test/support/sessions.ts';
import { guessing } from '#tools/guess/model/model.ts';

const guess = (value) => ({ type: 'guess', value });
const countTo = (last, first = 1) => range(last - first + 1).map((index) => guess(first + index));
const recordOf = (game, rest) => ({
  v: 1,
  tool: 'guess',
  game: { max: 10, secret: 7, guesses: [5], hints: [], gaveUp: false, ...game },
  isSwapped: false,
  answers: [],
  ...rest,
});
function savedBy(session) {
  const { game, waiting, isSwapped, answers } = session.stateOf(guessing);
  return JSON.stringify({ game, waiting, isSwapped, answers });
}

test.each([
  ['a win', true, recordOf({ guesses: [5, 7] }, { ended: true })],
  ['giving up at once', true, recordOf({ guesses: [], gaveUp: true }, { ended: true })],
  ['a win with no guesses', false, recordOf({ guesses: [] }, { ended: true })],
  ['a win without the secret', false, recordOf({}, { ended: true })],
  ['a guess after the secret', false, recordOf({ guesses: [7, 5] })],
  ['giving up a won game', false, recordOf({ guesses: [7], gaveUp: true })],
  ['a repeated guess', false, recordOf({ guesses: [5, 5] })],
  ['a guess at the top', true, recordOf({ guesses: [10] })],
  ['a guess over the top', false, recordOf({ guesses: [11] })],
  ['a secret over the top', false, recordOf({ secret: 11 })],
  ['a hint at each position', true, recordOf({ hints: [0, 1] })],
  ['two hints at one position', false, recordOf({ hints: [1, 1] })],
  ['a hint after a guess that was never made', false, recordOf({ hints: [2] })],
  ['as many answers as halving needs', true, recordOf({}, { answers: Array(4).fill('higher') })],
  ['more answers than that', false, recordOf({}, { answers: Array(5).fill('higher') })],
  ['an impossible waiting game', false, recordOf({}, { waiting: [recordOf({ secret: 11 }).game] })],
])('a record of %s is sound: %s', (_, isSound, record) => {
  expect(v.is(guessing.schema, record)).toBe(isSound);
});

describe('a game that two copies share', () => {
  test.each([
    ['was begun by this version', (home) => act(openSession(home), guessing, { type: 'hint' })],
    ['was saved with no id', (home) => appendRecords(home, recordOf({})) ?? openSession(home)],
  ])('counts once, if it %s', (_, begin) => {
    const home = scratchFolder();
    const first = begin(home);
    const second = openSession(home);
    act(first, guessing, { type: 'give-up' });
    act(second, guessing, guess(first.stateOf(guessing).game.secret));
    expect(figuresIn(second, guessing)).toMatchObject({ games: 1, ranges: [{ gaveUp: 1, best: null }] });
  });

  test('does not count again after a reset', () => {
    const home = scratchFolder();
    const first = act(openSession(home), guessing, { type: 'hint' });
    const second = openSession(home);
    act(first, guessing, { type: 'give-up' }).resetStatistics();
    act(second, guessing, guess(first.stateOf(guessing).game.secret));
    expect(figuresIn(second, guessing).games).toBe(0);
  });

  test('is not confused with the same game of a seed played twice, or with old games alike', () => {
    const home = scratchFolder();
    appendRecords(home, ...Array(2).fill(recordOf({ guesses: [7] }, { ended: true })));
    for (const _ of range(2)) act(openSession(home, { seed: '1' }), guessing, { type: 'give-up' });
    expect(figuresIn(openSession(home), guessing).games).toBe(4);
  });
});

describe('a very long game', () => {
  function openLongGame(guesses) {
    const home = scratchFolder();
    appendRecords(home, recordOf({ max: 100_000, secret: 100_000, guesses: [] }));
    return { home, session: act(openSession(home), guessing, ...countTo(guesses)) };
  }

  test('is saved whole for 190 guesses, and then abridged', () => {
    const kept = recordsIn(openLongGame(191).home).map(({ kept }) => kept);
    expect(kept.slice(-2)).toEqual([undefined, [190, 0]]);
  });

  test('takes as many bytes a guess when it is ten times as long', () => {
    const [short, long] = [300, 3000].map((guesses) => statSync(journalIn(openLongGame(guesses).home)).size);
    expect(long).toBeLessThan(10 * short);
  });

  test('is not saved again with each move of another game while it waits', () => {
    const { home, session } = openLongGame(1000);
    act(session, guessing, { type: 'range', max: 10 });
    const before = statSync(journalIn(home)).size;
    act(session, guessing, { type: 'give-up' }, { type: 'new' }, { type: 'hint' });
    expect(statSync(journalIn(home)).size - before).toBeLessThan(700);
    expect([savedBy(openSession(home)), figuresIn(session, guessing).games]).toEqual([savedBy(session), 1]);
  });

  test('counts with all its guesses', () => {
    const { session } = openLongGame(300);
    act(session, guessing, { type: 'hint' }, guess(100_000));
    expect(figuresIn(session, guessing).ranges).toMatchObject([{ best: 301, hints: 1 }]);
  });

  test('resumes from just before a line that is damaged', () => {
    const { home } = openLongGame(300);
    writeFileSync(journalIn(home), readFileSync(journalIn(home), 'utf8').replace('[250]', '[250'));
    expect(openSession(home).stateOf(guessing).game.guesses.slice()).toEqual(range(249).map((n) => n + 1));
  });

  test('resumes as the last copy to move left it, with a cache or without', () => {
    const actions = fc.oneof(
      { weight: 4, arbitrary: fc.integer({ min: 300, max: 99_999 }).map(guess) },
      fc.constantFrom('hint', 'hint', 'give-up', 'new').map((type) => ({ type })),
      fc.constantFrom(10_000_000, 100_000).map((max) => ({ type: 'range', max })),
      fc.boolean().map((isSwapped) => ({ type: 'swap', isSwapped })),
    );
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(3), actions), { minLength: 5, maxLength: 20 }), (moves) => {
        const home = scratchFolder();
        appendRecords(
          home,
          recordOf({ max: 100_000, secret: 100_000, guesses: range(200).map((n) => n + 1) }),
        );
        const copies = [openSession(home), openSession(home)];
        for (const [who, action] of moves) {
          const copy = copies[Math.floor(who / 3)];
          if (!guessing.reduce(copy.stateOf(guessing), action).record) continue;
          finish(copy.journal.catchUp());
          act(copy, guessing, ...[copy.adoption(guessing), action].filter(Boolean));
          if (who === 0) copy.close();
          expect(savedBy(openSession(home))).toBe(savedBy(copy));
        }
      }),
      { numRuns: 15 },
    );
  });
});
