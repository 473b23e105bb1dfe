import { expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { finish } from '#lib/task.ts';
import { gameOf } from '#tools/cards/model/poker/games.ts';
import { holdName, holdPhrase, shortHoldName, withExtras } from '#tools/cards/model/poker/hold-names.ts';
import { exampleOf, patternsOf } from '#tools/cards/model/poker/patterns.ts';
import { cardsOf } from '../../poker.ts';

test.each([
  ['jacks', '', 'discard everything'],
  ['jacks', 'Jc', 'one high card'],
  ['jacks', 'Tc', 'one low card'],
  ['jacks', 'Tc Td', 'low pair'],
  ['jacks', 'Jc Jd', 'high pair'],
  ['jacks', 'Ac Ad Kd', 'high pair with a kicker'],
  ['jacks', '4c 4d 9h 9s', 'two pair'],
  ['jacks', '4c 4d 4h 9s Ts', 'three of a kind with two kickers'],
  ['jacks', '4c 4d 4h 9s 9d', 'full house'],
  ['jacks', 'Kc Jc', 'two suited high cards'],
  ['jacks', 'Kc Jd', 'two unsuited high cards'],
  ['jacks', 'Kc Qh Jd', 'three unsuited high cards'],
  ['jacks', 'Qc Tc', 'suited Q-10'],
  ['jacks', 'Qc 4d', 'one high card with a kicker'],
  ['jacks', 'Ac Qc Tc', '3 to a royal flush'],
  ['jacks', '5c 6c 7c', '3 to a straight flush, no gaps'],
  ['jacks', '9c Tc Qc', '3 to a straight flush, one gap'],
  ['jacks', 'Ac 2c 3c', '3 to a straight flush, two gaps'],
  ['jacks', '9c Tc Jc Qc', '4 to a straight flush'],
  ['jacks', '2c Tc Jc Qc', '4 to a flush'],
  ['jacks', '2c 3d 4c 5c', '4 to an outside straight'],
  ['jacks', 'Ac 2d 3c 4c', '4 to an inside straight'],
  ['jacks', 'Ac Kd Qc Jc', '4 to an inside straight'],
  ['jacks', 'Ac 2d 3c 4c 5c', 'straight'],
  ['jacks', 'Kc Ad 2c 3c', 'two high cards with two kickers'],
  ['double-bonus', 'Ac Ad', 'pair of aces'],
  ['double-bonus', 'Ac Ad Ah', 'three aces'],
  ['double-double-bonus', 'Ac Ad Ah As 4d', 'four aces with 2-4'],
  ['double-double-bonus', 'Ac Ad Ah As 5d', 'four aces with a kicker'],
  ['deuces', '2c 2d', 'two deuces'],
  ['deuces', '2c Ad', 'one deuce with a kicker'],
  ['deuces', 'Kc Kd', 'pair'],
  ['deuces', 'Qc Jc', '2 to a royal flush'],
  ['deuces', '2c 9d 9h', 'three of a kind with one deuce'],
  ['deuces', '2c 6d 7d', '3 to a straight flush with one deuce, no gaps'],
  ['deuces', '2c 2h Ad Td', '4 to a royal flush with two deuces'],
  ['deuces', '2c Kd Qd Jd Td', 'wild royal flush with one deuce'],
  ['deuces', '2c 2d 2h 7s 7d', 'five of a kind with three deuces'],
])('in %s, "%s" is %s', (id, cards, name) => expect(holdName(gameOf(id), cardsOf(cards))).toBe(name));

test.each(['double-double-bonus', 'deuces-bonus'])('every hold in %s has one of a few names', (id) => {
  const game = gameOf(id);
  const patterns = finish(patternsOf(game));
  const names = new Set(
    range(patterns.lines.length)
      .map((pattern) => exampleOf(patterns, pattern))
      .flatMap((cards) => (cards ? holdName(game, cards) : [])),
  );
  expect(names.size).toBeLessThan(100);
  expect(
    [...names].filter((name) => !/^[\w ,-]{4,55}$/.test(name) || /nothing|undefined/.test(name)),
  ).toEqual([]);
});

test.each([
  ['low pair', 'a low pair'],
  ['full house', 'a full house'],
  ['four of a kind', 'four of a kind'],
  ['4 to a flush', '4 to a flush'],
  ['suited J-10', 'suited J-10'],
  ['discard everything', 'discarding everything'],
])('in a sentence, %s is "%s"', (name, phrase) => expect(holdPhrase(name)).toBe(phrase));

test.each([
  [0, 0, 'pair'],
  [0, 1, 'pair +1'],
  [0, 3, 'pair +3'],
  [1, 2, 'pair with one deuce +2'],
])('a pair with %i deuces and %i kickers is %j for short', (wilds, kickers, name) => {
  expect(shortHoldName(withExtras('pair', wilds, kickers))).toBe(name);
});
