import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { randomStream } from '#lib/random.ts';
import {
  cardLabel,
  cardsText,
  FULL_DECK,
  shuffle,
  sortCards,
} from '#tools/cards/model/playing-cards/card.ts';
import { readCards } from '#tools/cards/model/playing-cards/read-cards.ts';

test('every order of a shuffle is equally likely', () => {
  const counts = new Map();
  for (const seed of range(12_000)) {
    const order = shuffle(FULL_DECK.slice(0, 4), randomStream(`${seed}`, 'deck'))[0].join();
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(24);
  expect([...counts.values()].reduce((total, count) => total + (count - 500) ** 2 / 500, 0)).toBeLessThan(
    49.7,
  );
});

test('cards sort by rank or by suit', () => {
  expect(sortCards(['Ac', '2s', 'Tc', '2d'], 'rank')).toEqual(['2d', '2s', 'Tc', 'Ac']);
  expect(sortCards(['Ac', '2s', 'Tc', '2d'], 'suit')).toEqual(['Tc', 'Ac', '2d', '2s']);
});

test('whatever Parlor prints for some cards reads back', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray([...FULL_DECK], { minLength: 1, maxLength: 9 }), (cards) => {
      for (const typed of [
        cardsText(cards),
        cards.join(''),
        cards.map(cardLabel).join(' '),
        JSON.stringify(cards),
      ]) {
        expect(readCards(typed).value).toEqual(cards);
      }
    }),
  );
});

test.each([
  ['Ten of Spades and two of clubs', ['Ts', '2c']],
  ['♠A ♥10 K♦️', ['As', 'Th', 'Kd']],
  ['ａｓ-kd', ['As', 'Kd']],
  ['“١٠h & As、Kd”', ['Th', 'As', 'Kd']],
  ['10 of hearts.', ['Th']],
  ['kC 10H tD', ['Kc', 'Th', 'Td']],
  ['SA H10 dt C2', ['As', 'Th', 'Td', '2c']],
  ['S2S3, D10-HK', ['2s', '3s', 'Td', 'Kh']],
  ['spades ace, heart 10, D 4', ['As', 'Th', '4d']],
  ['🂡 🂱', ['As', 'Ah']],
  ['🃊🃛🃝🂮 5h', ['Td', 'Jc', 'Qc', 'Ks', '5h']],
  ['ace spades, 5 hearts', ['As', '5h']],
])('reads %s', (typed, cards) => expect(readCards(typed).value).toEqual(cards));

test.each([
  ['As Kd as', 'As (ace of spades) is there twice'],
  ['As Xx', '"Xx" is not a card'],
  ['As 1h', '"1h" is not a card'],
  ['Asx Kd', '"Asx" is not a card'],
  ['queen of cups', '"queen of cups" is not a card'],
  ['Kd aces', '"aces" is not a card'],
  ['SA 🂡', 'As (ace of spades) is there twice'],
  ['🂡🂬', '"🂬" is not a card'],
  ['🃏', 'This game has no joker'],
  ['🂠', '"🂠" is not a card'],
  ['S1', '"S1" is not a card'],
  ['H100', '"H100" is not a card'],
  ['cats', '"cats" is not a card'],
  ['', 'No cards'],
  ['[ ]', 'No cards'],
])('refuses %s', (typed, cause) => expect(readCards(typed).problem).toContain(cause));
