import { expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import {
  addToTracks,
  addToTree,
  type CountTree,
  EMPTY_TRACKS,
  pathOf,
} from '#tools/rpsls/model/learner/counts.ts';

const count = (tree: CountTree | undefined, context: string, symbol: number) =>
  addToTree(tree, { context, symbol, depth: 1, size: 2, decay: 0.5 });

test('a tree counts under each context, and its fast counts fade only when that context comes up', () => {
  const tree = count(count(count(undefined, '\0', 0), '\x01', 1), '\0\x01', 1);
  expect(pathOf(tree, '\0\x01').map(({ slow, fast }) => ({ slow, fast }))).toEqual([
    { slow: [1, 2], fast: [0.25, 1.5] },
    { slow: [1, 1], fast: [0.5, 1] },
  ]);
});

test('slow counts are exact up to 1,000, and then halved', () => {
  const after = (rounds: number) =>
    range(rounds).reduce((tree) => count(tree, '', 0), count(undefined, '', 1)).slow;
  expect([after(1000), after(1001)]).toEqual([
    [1000, 1],
    [501, 0.5],
  ]);
});

test('the log writes each round on every track, newest first', () => {
  const log = addToTracks(addToTracks(EMPTY_TRACKS, 1, 4, 5), 3, 2, 5);
  const symbols = Object.entries(log).map(([name, track]) => [
    name,
    [...track].map((symbol) => symbol.charCodeAt(0)),
  ]);
  expect(Object.fromEntries(symbols)).toEqual({
    player: [3, 1],
    computer: [2, 4],
    both: [17, 9],
    sum: [0, 0],
    step: [2, 1],
    computerStep: [3, 4],
    result: [2, 2],
    relative: [14, 8],
    phase: [2, 1],
  });
});
