import { expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { finish } from '#lib/task.ts';
import { gameOf } from '#tools/cards/model/poker/games.ts';
import { holdName, holdPhrase, shortHoldName } from '#tools/cards/model/poker/hold-names.ts';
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
  ['joker', 'Jk', 'the joker'],
  ['joker', 'Jk Kh', 'high pair with the joker'],
  ['joker', 'Jk 6d', 'the joker with a kicker'],
  ['joker', 'Qh Qd', 'low pair'],
  ['tens', 'Th Td', 'high pair'],
])('in %s, "%s" is %s', (id, cards, name) => expect(holdName(gameOf(id), cardsOf(cards))).toBe(name));

test.each(['double-double-bonus', 'deuces-bonus', 'joker'])(
  'every hold in %s has one of a few names',
  (id) => {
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
  },
);

test.each([
  ['5c 5d', 'a low pair', false],
  ['5c 5d 5h Kc Kd', 'a full house', false],
  ['5c 5d 5h 5s', 'four of a kind', false],
  ['2c 5c 9c Kc', '4 to a flush', false],
  ['Jc Tc', 'suited J-10', false],
  ['5c 6c 8c', '3 to a straight flush with one gap', false],
  ['Jc Kd', 'two unsuited high cards', true],
  ['', 'discarding everything', false],
])('in a sentence, "%s" is %s', (cards, text, isPlural) =>
  expect(holdPhrase(gameOf('jacks'), cardsOf(cards))).toEqual({ text, isPlural }),
);

test.each([
  ['5c 5d', 'pair'],
  ['5c 5d 9h', 'pair +1'],
  ['5c 5d 2h 9h Ks', 'three of a kind with one deuce +2'],
])('with deuces wild, %s is %j for short', (cards, name) => {
  expect(shortHoldName(gameOf('deuces'), cardsOf(cards))).toBe(name);
});
