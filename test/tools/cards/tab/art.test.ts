import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { cardLabel, FULL_DECK, rankOf, suitSymbol } from '#tools/cards/model/playing-cards/card.ts';
import { FACE_SIZES, outlineFace, solidFace } from '#tools/cards/tab/art/face.ts';
import { cardAt, drawSpread } from '#tools/cards/tab/art/spread.ts';

const textOf = (picture) => picture.map((row) => row.map(({ text }) => text).join('')).join('\n');
const NUMBERS = FULL_DECK.filter((card) => rankOf(card) <= 8);

test.each(FACE_SIZES)('at $width by $height every face is that size and carries its label', (size) => {
  for (const draw of [solidFace, outlineFace])
    for (const card of FULL_DECK) {
      const picture = draw(card, size);
      expect(picture.map((row) => row.length)).toEqual(Array(size.height).fill(size.width));
      expect(textOf(picture)).toContain(cardLabel(card));
    }
});

test.each(FACE_SIZES.filter(({ height }) => height >= 7))(
  'at $width by $height a number has that many pips',
  (size) => {
    for (const draw of size.width < 21 ? [solidFace, outlineFace] : [outlineFace])
      for (const card of NUMBERS) {
        const inCorners = 2;
        expect(textOf(draw(card, size)).split(suitSymbol(card)).length - 1 - inCorners, card).toBe(
          rankOf(card) + 2,
        );
      }
  },
);

test('the largest faces have a sprite for each pip, and no two overlap', () => {
  const inked = (card) =>
    solidFace(card, FACE_SIZES[0])
      .slice(1, -1)
      .flat()
      .flatMap(({ colour, background }) => [colour ?? background, background])
      .filter((colour) => colour !== 231).length;
  for (const card of NUMBERS) expect(inked(card) / inked(`2${card[1]}`), card).toBe((rankOf(card) + 2) / 2);
});

test.each(FACE_SIZES.filter(({ height }) => height >= 5))(
  'at $width by $height each court and the joker has its own figure',
  (size) => {
    for (const draw of [solidFace, outlineFace])
      expect(
        new Set(['Js', 'Qs', 'Ks', 'Jk'].map((card) => JSON.stringify(draw(card, size).slice(1, -1)))).size,
      ).toBe(4);
  },
);

test('hearts and diamonds are printed in red', () => {
  const inks = ['5c', '5d', '5h', '5s'].map((card) => solidFace(card, FACE_SIZES[3])[0][1].colour);
  expect(inks).toEqual([16, 160, 160, 16]);
});

test('a spread fills its surface, shows the card in focus, and a click on that label finds it', () => {
  const surfaces = fc.record({
    width: fc.integer({ min: 30, max: 200 }),
    height: fc.integer({ min: 3, max: 24 }),
    hasShading: fc.boolean(),
  });
  fc.assert(
    fc.property(surfaces, fc.integer({ min: 1, max: 52 }), fc.nat(), (surface, count, pick) => {
      const focus = pick % count;
      const cards = FULL_DECK.slice(0, count).map((card, index) => ({
        card,
        caption: `${index + 1}`,
        isRaised: index === focus,
      }));
      const rows = drawSpread({ cards, focus }, 'Table', '', surface).map(stripVTControlCharacters);
      expect(rows.map((row) => stringWidth(row))).toEqual(Array(surface.height).fill(surface.width));
      const label = cardLabel(cards[focus].card);
      const y = rows.findIndex((row) => row.includes(label));
      expect(cardAt({ cards, focus }, surface, { x: rows[y].indexOf(label), y })).toBe(focus);
    }),
  );
});
