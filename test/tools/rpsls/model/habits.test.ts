import { expect, test } from 'vitest';
import { HABITS, habitById, pastOf } from '#tools/rpsls/model/habits.ts';
import { decodeRounds } from '#tools/rpsls/model/notation.ts';
import { GESTURE_KEYS } from '#tools/rpsls/model/rules.ts';

test.each([
  ['favour-lizard', '', 'l', 'you favour Lizard'],
  ['rock-spock', 'rp', 'k', 'you follow Rock with Spock'],
  ['rock-spock', 'pr', '', 'you follow Rock with Spock'],
  ['repeat', 'rpsl', 's', 'you repeat your pick'],
  ['repeat', '', '', 'you repeat your pick'],
  ['change', 'sl', 'rplk', 'you avoid repeating a pick'],
  ['win-stay-change', 'rs', 'r', 'you stay only after a win'],
  ['win-stay-change', 'rr', 'pslk', 'you stay only after a win'],
  ['stay-after-win', 'rs', 'r', 'you stay after a win'],
  ['stay-after-win', 'rp', '', 'you stay after a win'],
  ['switch-after-loss', 'rp', 'pslk', 'you switch after a loss'],
  ['stay-after-tie', 'kk', 'k', 'you stay after a tie'],
  ['cycle', 'kp', 'r', 'you pick the gestures in order'],
  ['reverse', 'rp', 'k', 'you pick the gestures backwards'],
  ['win-stay', 'rp', 'p', 'you stay after a win, or else move on'],
  ['win-stay-reverse', 'rp', 'k', 'you stay after a win, or else move on'],
  ['ring-1', 'rp', 'k', 'you cycle Rock, Spock, Paper, Lizard, Scissors'],
  ['copy', 'rl', 'l', 'you copy its last pick'],
  ['counter', 'rl', 'rs', 'you pick what beats its last pick'],
  ['concede', 'rl', 'pk', 'you pick what its last pick beats'],
  ['climb', 'rl', 'pk', 'you pick what beats your last pick'],
  ['descend', 'rl', 'sl', 'you pick what your last pick beats'],
  ['every-3', 'krlrprsr', 'l', 'you repeat yourself every 3 rounds'],
  ['classic-three', 'kl', 'rps', 'you keep to Rock, Paper and Scissors'],
  ['every-3', 'prsr', '', 'you repeat yourself every 3 rounds'],
  ['as-before', 'rrprrrkrsrrr', 'k', 'you follow each pick as you did last time'],
  ['as-before', 'prsrrr', '', 'you follow each pick as you did last time'],
])('%s after %j names %j', (id, rounds, keys, words) => {
  const habit = habitById('five', id);
  const named = habit.next(pastOf(decodeRounds(rounds))).map((gesture) => GESTURE_KEYS[gesture]);
  expect([named.join(''), habit.words]).toEqual([keys, words]);
});

test.each(['five', 'classic'])('no two habits of the %s game share an id', (variant) => {
  expect(new Set(HABITS[variant].map(({ id }) => id)).size).toBe(HABITS[variant].length);
});
