import { expect, test } from 'vitest';
import { RANKS } from '../../source/models/playing-cards/card.ts';
import { FACES, faceLines } from '../../source/tabs/cards/face.ts';
import { textOf, widthOf } from '../../source/ui/line.ts';

test.each(Object.entries(FACES))('every %s face fills its size exactly', (_, size) => {
  for (const rank of RANKS)
    expect(faceLines(`${rank}h`, size, true).map(widthOf)).toEqual(Array(size.height).fill(size.width));
});

test.each(['giant', 'huge'])('a %s face has as many pips as its rank, beside its two corners', (name) => {
  const pips = (rank) => faceLines(`${rank}h`, FACES[name], false).map(textOf).join('').split('♥').length - 3;
  expect([...'A23456789T'].map(pips)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});
