import { describe, expect, test } from 'vitest';
import { cycle, range } from '#lib/list.ts';
import { randomStream } from '#lib/random.ts';
import { after } from '#test/support/models.ts';
import { cluesOf } from '#tools/rpsls/model/clues.ts';
import { lastRoundOf } from '#tools/rpsls/model/match.ts';
import { rpsls } from '#tools/rpsls/model/model.ts';
import { revealMystery } from '#tools/rpsls/model/mystery.ts';
import { SECRETS } from '#tools/rpsls/model/secrets.ts';
import { attentivePlayer, habitsNamed, mysteryWins, randomPlayer } from '../../../../bench/reads.ts';
import { play, playOut, under, withHabit } from './support.ts';

test('the ids of its habits, which journals hold, never change', () => {
  const ids = (variant) => SECRETS[variant].map(({ id }) => id);
  const favourites = ['favour-rock', 'favour-paper', 'favour-scissors'];
  const shared = ['repeat', 'cycle', 'reverse', 'win-stay', 'copy', 'counter', 'concede'];
  expect(ids('classic')).toEqual([...favourites, ...shared]);
  expect(ids('five')).toEqual([...favourites, 'favour-lizard', 'favour-spock', ...shared, 'climb']);
});

test('each match draws a habit afresh, and any can come up', () => {
  let state = under({ opponent: 'mystery' });
  const drawn = range(100).map(() => {
    state = after(rpsls, state, { type: 'new' });
    return state.mystery.habit;
  });
  expect(new Set(drawn).size).toBe(13);
});

test('it follows its habit in three rounds of four, and otherwise picks at random', () => {
  const { rounds, mystery } = range(2000).reduce(
    (state) => after(rpsls, state, play('lizard')),
    withHabit('copy'),
  );
  // A random pick is the habit's too, one time in five: 75% and 5% more.
  expect(Math.abs(mystery.followed - 1600)).toBeLessThan(50);
  expect(new Set(rounds.match(/../g)).size).toBe(5);
});

test('it counts the picks that followed its habit, from its own side, and those that you won', () => {
  // It wins with Paper and stays, loses and moves on, ties and lapses, then loses and moves on.
  expect(playOut(withHabit('win-stay'), 'rpspsspkkr').state.mystery).toEqual({
    habit: 'win-stay',
    followed: 3,
    countered: 2,
  });
});

test('the pick that opens a rematch does not follow the habit that was revealed', () => {
  const picks = range(40).map(
    (seed) => playOut(withHabit('favour-rock', { firstTo: 1 }, `${seed}`), 'pr').state.sealed.gesture,
  );
  expect(picks.filter((pick) => pick === 'rock').length).toBeLessThan(16);
});

test('it keeps its habit and its counts through a restart and through Undo', () => {
  const { state, records } = playOut(withHabit('repeat'), 'rrprsr');
  const mystery = { habit: 'repeat', followed: 2, countered: 1 };
  expect(rpsls.start(randomStream('later', 'rpsls'), records.at(-1)).mystery).toEqual(mystery);
  expect(after(rpsls, state, { type: 'new' }, { type: 'undo' }).mystery).toEqual(mystery);
});

test('leaving an endless match reveals its habit, and leaving one that could be won later does not', () => {
  const leaving = (terms) => rpsls.reduce(playOut(withHabit('copy', terms), 'rr').state, { type: 'new' });
  expect(leaving({}).notice.text).toMatch(
    /^Its habit: it copies your previous pick\..* New match against Mystery\.$/,
  );
  expect(leaving({ firstTo: 5 }).notice.text).toBe('New match against Mystery, first to 5.');
});

test.each([
  ['favour-spock', 'five', 'it favours Spock. To beat it, play Paper or Lizard.'],
  ['cycle', 'five', 'it goes in order: r p s l k. To beat it, play what beats the next in that order.'],
  ['reverse', 'classic', 'it goes backwards: s p r. To beat it, play what beats the next in that order.'],
  ['concede', 'classic', 'it loses to your previous pick. To beat it, keep playing the same gesture.'],
])('%s is revealed in the %s game with how to beat it', (habit, variant, words) => {
  expect(revealMystery({ habit, followed: 14, countered: 9 }, variant)).toBe(
    `Its habit: ${words} It followed the habit in 14 rounds, and you won 9 of those.`,
  );
});

test.each([
  ['counter', 'five', 'player'],
  ['counter', 'classic', 'player'],
  ['climb', 'five', 'computer'],
])(
  'the circle that is advised against %s in the %s game wins whenever it keeps its habit',
  (habit, variant, side) => {
    const { advice } = SECRETS[variant].find(({ id }) => id === habit);
    const circle = advice.match(/[A-Z]\w+/g).map((name) => name.toLowerCase());
    let state = after(rpsls, withHabit(habit, { variant }), play('rock'));
    for (const _ of range(40)) state = after(rpsls, state, play(cycle(circle, lastRoundOf(state)[side])));
    expect(state.mystery.followed).toBeGreaterThan(25);
    expect(state.mystery.countered).toBe(state.mystery.followed);
  },
);

test.each(['favour-paper', 'repeat', 'counter'])('the clue to %s counts what the result counts', (habit) => {
  const { state } = playOut(withHabit(habit), 'rprpsplrkprp');
  expect(cluesOf(state).find((clue) => clue.habit === habit).count).toBe(state.mystery.followed);
});

test('each clue marks the picks that fitted it', () => {
  // It wins with Paper and stays, loses and moves on, ties and lapses, then loses and moves on.
  const clues = cluesOf({ variant: 'five', rounds: 'rpspsspkkr' });
  expect(
    clues.map(
      ({ label, fits, count }) =>
        `${label} ${fits.map((isFit) => (isFit === undefined ? '-' : Number(isFit))).join('')} ${count}`,
    ),
  ).toEqual([
    'favours Paper 11000 2',
    'repeats its previous pick -1000 1',
    'goes in order: r p s l k -0101 2',
    'goes backwards: k l s p r -0000 0',
    'repeats a win, else in order -1101 3',
    'copies your previous pick -0100 1',
    'beats your previous pick -1010 2',
    'loses to your previous pick -0001 1',
    'beats its own previous pick -0110 2',
  ]);
});

describe.each(['five', 'classic'])('in the %s game', (variant) => {
  test('the clue that fits best is nearly always its habit', () => {
    expect(habitsNamed(attentivePlayer, variant, 40)).toBeGreaterThan(0.8);
  });

  test('an attentive player wins most matches, and random play about half', () => {
    expect(mysteryWins(attentivePlayer, variant, 30)).toBeGreaterThan(0.9);
    expect(Math.abs(mysteryWins(randomPlayer, variant, 100) - 0.5)).toBeLessThan(0.13);
  });
});
