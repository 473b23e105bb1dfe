import { describe, expect, test } from 'vitest';
import { range, sum } from '#lib/list.ts';
import { FIRST_PURSES, richesOf, settle } from '#tools/rpsls/model/gamblers.ts';
import { pastOf } from '#tools/rpsls/model/habits.ts';
import { decodeRounds } from '#tools/rpsls/model/notation.ts';
import { pursesAfter, readOf, strongestHabits } from '#tools/rpsls/model/read.ts';
import { describeRead } from '#tools/rpsls/model/reasons.ts';
import { gesturesOf } from '#tools/rpsls/model/rules.ts';
import { HABITUAL, medianFirstRead, netAgainst, PLAIN } from '../../../../bench/reads.ts';
import { matchWith, randomRounds } from './support.ts';

describe.each(['five', 'classic'])('the bound, in the %s game', (variant) => {
  test('the purses begin with 1, and a random pick takes their total T to 0.99 T + 0.01 on average', () => {
    expect(richesOf(FIRST_PURSES[variant])).toBeCloseTo(1, 12);
    for (const length of range(30)) {
      const written = randomRounds(variant, length, length);
      const purses = pursesAfter(written, variant);
      const past = pastOf(decodeRounds(written));
      const totals = gesturesOf(variant).map((player) => richesOf(settle(purses, variant, past, player)));
      expect(sum(totals) / totals.length).toBeCloseTo(0.99 * richesOf(purses) + 0.01, 10);
    }
  });

  /** Whether each round of some random play ends on a read. */
  function readsIn(length, seed) {
    const rounds = decodeRounds(randomRounds(variant, length, seed));
    let purses = FIRST_PURSES[variant];
    return rounds.map((round, index) => {
      purses = settle(purses, variant, pastOf(rounds, index), round.player);
      return readOf(purses, variant).level === 'read';
    });
  }

  test('random play is read in at most 5% of 25-round matches, and of the rounds of a long one', () => {
    expect(range(200).filter((seed) => readsIn(25, seed).includes(true)).length).toBeLessThanOrEqual(10);
    expect(readsIn(2000, 1).filter(Boolean).length).toBeLessThanOrEqual(100);
  });
});

test.each([
  [2.99, 'none'],
  [3, 'hunch'],
  [19.99, 'hunch'],
  [20, 'read'],
])('odds of %d are %s', (odds, level) => {
  const purses = FIRST_PURSES.five.map((_, index) => [index === 0 ? odds : 0]);
  const read = readOf(purses, 'five');
  expect([read.level, read.odds, read.habit?.id]).toEqual([
    level,
    odds,
    level === 'none' ? undefined : 'favour-rock',
  ]);
});

// The noisy players need more matches than a test has time for, so the benchmark alone holds them to their limit.
test.each(Object.entries(HABITUAL).filter(([name]) => !name.startsWith('Noisy')))(
  '%s is read in time',
  (_, { player, start, limit }) => expect(medianFirstRead(player, start, 7)).toBeLessThanOrEqual(limit),
);

// The benchmark holds these over 1,000 matches. The first 60 are enough to fail a Learner that has no blend.
test.each(Object.entries(PLAIN))('the Learner soon gains on this habit: %s', (_, { player, limit }) =>
  expect(netAgainst(player, 60)).toBeGreaterThan(limit),
);

test.each([
  ['rprs', 'No read on you at the moment.'],
  ['rprsrlrk', 'A hunch: you favour Rock.'],
  ['rrpssprrsrppsrrpsspr'.replace(/./g, '$&l'), 'You keep to Rock, Paper and Scissors: 20 of 20.'],
  ['rprsrlrkrr', 'You favour Rock: 5 of 5.'],
  ['rprsrlrkrrrpprrsrk', 'You favour Rock: 8 of 9.'],
  ['rpkslrrskplsrlkklp', 'You repeat yourself every 3 rounds: 6 of 6.'],
  ['rsrlrpslsprrkskrkplklplrprpkps', 'You stay only after a win: 13 of 14.'],
  [`${randomRounds('five', 60, 2)}${'lplslrlk'.repeat(3)}`, 'You favour Lizard: 12 of the last 12.'],
])('after %s it says %j', (rounds, line) => {
  expect(describeRead(matchWith(rounds))).toBe(line);
});

test('a few misses end a read, however long it has lasted', () => {
  const habit = 'rprsrlrk'.repeat(50);
  expect(readOf(pursesAfter(habit, 'five'), 'five').odds).toBeCloseTo(1000);
  expect(readOf(pursesAfter(`${habit}lsklpsspkrlpsk`, 'five'), 'five').level).not.toBe('read');
});

describe('the habits in Stats', () => {
  test('are not found in random play, or in a short streak', () => {
    const found = [0, 1, 10, 30, 100, 300, 1000].flatMap((length) =>
      ['five', 'classic'].flatMap((variant) => strongestHabits(randomRounds(variant, length, 5), variant)),
    );
    expect([...found, ...strongestHabits('rprsrlrkrrrp', 'five')]).toEqual([]);
  });

  test('tell one habit once, with its count and its chance', () => {
    const rocks = (variant) => randomRounds(variant, 50, 1).replace(/.(.)/g, 'r$1');
    expect(strongestHabits(rocks('five'), 'five')).toEqual(['You favour Rock: 50 of 50 (chance 20%).']);
    expect(strongestHabits(rocks('classic'), 'classic')).toEqual(['You favour Rock: 50 of 50 (chance 33%).']);
  });

  test('tell different habits apart, the strongest first', () => {
    // Paper is always followed by Spock. Any other Spock, and every Lizard, becomes Rock.
    let last = '';
    const written = randomRounds('five', 600, 3).replace(/(.)(.)/g, (_, pick, other) => {
      last = last === 'p' ? 'k' : pick.replace(/[lk]/, 'r');
      return last + other;
    });
    const countOf = (pattern) => written.match(/../g).filter((round) => pattern.test(round)).length;
    expect(strongestHabits(written, 'five')).toEqual([
      `You follow Paper with Spock: ${countOf(/^k/)} of ${countOf(/^k/)} (chance 20%).`,
      `You keep to Rock, Paper and Scissors: ${countOf(/^[rps]/)} of 600 (chance 60%).`,
      `You favour Rock: ${countOf(/^r/)} of 600 (chance 20%).`,
    ]);
  });
});
