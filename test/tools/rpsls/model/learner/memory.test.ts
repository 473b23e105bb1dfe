import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, range } from '#lib/list.ts';
import {
  COMPUTER_RULES,
  emptyMemory,
  type Memory,
  PLAYER_RULES,
  pathOf,
  remember,
} from '#tools/rpsls/model/learner/memory.ts';
import { longestRepeat, originOf } from '#tools/rpsls/model/learner/tracks.ts';

const after = (moves: readonly number[]): Memory =>
  moves.reduce((memory, move) => remember(memory, move, move), emptyMemory(3));

test('each round is written on every track, newest first', () => {
  const { tracks } = remember(remember(emptyMemory(5), 1, 4), 3, 2);
  const symbols = Object.entries(tracks).map(([name, track]) => [
    name,
    [...track].map((symbol) => symbol.charCodeAt(0)),
  ]);
  expect(Object.fromEntries(symbols)).toEqual({
    player: [3, 1],
    computer: [2, 4],
    both: [17, 9],
    step: [2, 1],
    answer: [4, 1],
    computerStep: [3, 4],
    result: [2, 2],
  });
});

test.each([
  ['player', PLAYER_RULES, 0.8],
  ['computer', COMPUTER_RULES, 0.9],
])("the %s's moves are counted by context, and fast counts fade only when it comes up", (_, rules, decay) => {
  const [always, afterZero] = pathOf(after([0, 1, 0, 2, 0]), at(rules, 0));
  expect(always?.slow).toEqual([3, 1, 1]);
  expect(afterZero).toMatchObject({ slow: [0, 1, 1], fast: [0, decay, 1] });
});

test('slow counts are exact up to 1,000, and then halved', () => {
  const full = after([1, ...range(1000).map(() => 0)]);
  expect([full, remember(full, 0, 0)].map((memory) => pathOf(memory, at(PLAYER_RULES, 0))[0]?.slow)).toEqual([
    [1000, 1, 0],
    [501, 0.5, 0],
  ]);
  expect(full.tracks.player).toHaveLength(1000);
  // The player's tree counts five rounds back at most, so the memory's size is bounded.
  expect(pathOf(full, at(PLAYER_RULES, 0))).toHaveLength(6);
});

test('the longest repeat is the one that trying every lag finds', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom('a', 'b'), maxLength: 24, size: 'max' }), (track) => {
      const places = range(track.length + 1);
      const lengthAt = (lag: number) =>
        places.findIndex((index) => !track[lag + index] || track[lag + index] !== track[index]);
      const lengths = places.map((lag) => (lag === 0 ? 0 : lengthAt(lag)));
      const length = Math.max(...lengths);
      expect(longestRepeat(track)).toEqual({ lag: lengths.indexOf(length), length });
    }),
    { seed: 1 },
  );
  expect(longestRepeat('a'.repeat(40))).toEqual({ lag: 1, length: 24 });
});

test("a step is measured from its own side's last move, and an answer from the computer's", () => {
  const { tracks } = remember(emptyMemory(5), 1, 4);
  const names = ['player', 'step', 'answer', 'computerStep'] as const;
  expect(names.map((name) => originOf(name, tracks))).toEqual([0, 1, 4, 4]);
});
