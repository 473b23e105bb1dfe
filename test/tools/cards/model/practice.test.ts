import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomStream } from '#lib/random.ts';
import { after, started } from '#test/support/models.ts';
import { afterDraw } from '#tools/cards/model/deal.ts';
import { afterHand, disguise, EMPTY_BOOK } from '#tools/cards/model/mistakes.ts';
import { cardsModel } from '#tools/cards/model/model.ts';
import { FULL_DECK } from '#tools/cards/model/playing-cards/card.ts';
import { GAME_IDS, gameOf } from '#tools/cards/model/poker/games.ts';
import { holdName } from '#tools/cards/model/poker/hold-names.ts';
import { withFullBet, withShortBet } from '#tools/cards/model/poker/pays.ts';
import { rankHolds } from '#tools/cards/model/poker/rank-holds.ts';
import { readHeld } from '#tools/cards/model/read-line.ts';
import { accuracyText, bookOf, keptText, lastVerdict, tablesToPick } from '#tools/cards/model/state.ts';
import { chartPlayText, comparisonText, costText, gradeOf } from '#tools/cards/model/verdict.ts';
import { answer, cards, facing, move, played } from '../practice.ts';

const LOW_PAIR = '5d 5h Kc Jc 2s';
const fresh = started(cardsModel);
const verdictOn = (hand, held, state = fresh) => lastVerdict(played(hand, held, state).state);
const drill = (name) => move('drill', { drill: name });
const ranksOf = (hand) => hand.map((card) => card[0]).join('');

describe('the verdict', () => {
  test('either of two tied holds is best', () => {
    for (const held of ['Qc Jc Kd Td', 'Qc Jc Kd Th'])
      expect(verdictOn('Qc Jc Kd Td Th', held)).toMatchObject({
        grade: 'best',
        cost: 0,
        best: { cards: cards(held) },
      });
  });

  test('a worse hold is told the best and the cost', () => {
    const verdict = verdictOn('Kh Qh Jh Th 9h', 'Kh Qh Jh Th');
    expect(verdict).toMatchObject({ grade: 'costly', best: { ev: 50 } });
    // The royal, seven other flushes, six straights and nine high pairs.
    expect(verdict.cost).toBeCloseTo(50 - (800 + 7 * 6 + 6 * 4 + 9) / 47, 10);
  });

  test('a mistake is slight below 0.05 of a coin', () => {
    expect([0, 1e-7, 0.0499, 0.05].map(gradeOf)).toEqual(['best', 'slight', 'slight', 'costly']);
  });

  test('no cost reads as nothing', () => {
    expect([1234.5, 0.234, 0.004, 0.0004, 0.0000031].map(costText)).toEqual([
      '1,234.50',
      '0.23',
      '0.004',
      '0.0004',
      '0.0000031',
    ]);
  });

  test.each([
    [LOW_PAIR, 'Kc Jc', 'A low pair beats two suited high cards.'],
    [LOW_PAIR, '', 'A low pair beats discarding everything.'],
    [LOW_PAIR, '5d 5h', 'A low pair beats a low pair with a kicker.'],
    ['Kc Jc 8d 4h 2s', 'Jc', 'Two suited high cards beat one high card.'],
    ['Ac Qd Jh 7s 3s', 'Ac Qd', 'Both are two unsuited high cards, but Qd Jh beats Ac Qd.'],
  ])('of %s, holding "%s": %s', (hand, held, rule) => {
    expect(comparisonText(verdictOn(hand, held), (some) => some.join(' '))).toBe(rule);
  });

  test.each([
    [{ cost: 0, describesBest: true }, 'The best hold is rule 7: low pair.'],
    [{ cost: 0, describesBest: false }, 'The best hold ties with rule 7: low pair.'],
    [{ cost: 0.01 }, 'This is an exception to rule 7 (low pair).'],
    [
      { cost: 0.01, penaltyCards: ['9h'] },
      'This is an exception to rule 7 (low pair), because you throw 9h.',
    ],
  ])("the chart's play of %j reads: %s", (play, text) => {
    expect(chartPlayText({ rule: 7, name: 'low pair', penaltyCards: [], ...play }, String)).toBe(text);
  });

  test('it follows the chosen game', () => {
    expect(verdictOn(LOW_PAIR, '5d 5h', { ...fresh, game: gameOf('deuces') }).best.cards).toEqual([
      '5d',
      '5h',
      '2s',
    ]);
  });

  test('held cards keep their places in the draw', () => {
    const deal = {
      hand: cards('Qc Jc Kd Td Th'),
      held: cards('Td Jc'),
      replacements: cards('2s 3s 4s 6s 7s'),
    };
    expect(afterDraw(deal)).toEqual(['2s', 'Jc', '3s', 'Td', '4s']);
  });

  test('it outlasts the next deal', () => {
    const { state } = played(LOW_PAIR, 'Kc Jc');
    expect(after(cardsModel, state, move('deal')).lastPlayed).toBe(state.lastPlayed);
  });
});

test('practice leaves the dealer alone, and scores a hand once', () => {
  const drawn = after(cardsModel, fresh, move('practise'), move('play', { held: [] }));
  expect(drawn.table).toBe(fresh.table);
  for (const again of [move('hold', { held: [] }), move('play', { held: [] })])
    expect(cardsModel.reduce(drawn, again)).toEqual({
      state: drawn,
      notice: expect.objectContaining({ tone: 'refusal' }),
    });
});

test('a sitting adds up its accuracy and the return that it kept', () => {
  const first = played('Kh Qh Jh Th 9h', 'Kh Qh Jh Th 9h').state;
  expect(keptText(first.sitting)).toBe('100%');
  const { sitting } = [1, 2].reduce((state) => played('Kh Qh Jh Th 9h', 'Kh Qh Jh Th', state).state, first);
  // 50 + 2 * 875 / 47, out of 150.
  expect([accuracyText(sitting), keptText(sitting)]).toEqual(['1 of 3 best', '58.2%']);
  expect(keptText({ hands: 9, best: 8, possible: 100, cost: 0.001 })).toBe('99.9%');
});

test('what mistakes cost a hand is counted over fair deals alone', () => {
  const wrong = played('Kh Qh Jh Th 9h', 'Kh Qh Jh Th').state;
  const { state } = played(LOW_PAIR, '', played(LOW_PAIR, '5d 5h', wrong).state, 'close');
  expect(bookOf(state).fair).toEqual({ hands: 2, cost: expect.closeTo(50 - 875 / 47, 10) });
});

describe('with warnings on', () => {
  const warning = after(cardsModel, fresh, move('warn', { isOn: true }));
  const first = played(LOW_PAIR, 'Kc Jc', warning);
  const holding = (held, state = first.state) =>
    cardsModel.reduce(state, move('play', { held: cards(held) }));

  test('a best hold is drawn at once, tied or not', () => {
    for (const held of ['Qc Jc Kd Td', 'Qc Jc Kd Th'])
      expect(played('Qc Jc Kd Td Th', held, warning).state.deal.isDrawn).toBe(true);
  });

  test('any other is stopped before the draw, and is scored there and then', () => {
    expect(first.state).toMatchObject({
      deal: { isDrawn: false },
      lastPlayed: undefined,
      sitting: { hands: 1, best: 0 },
    });
    expect(first.record.practised).toEqual(played(LOW_PAIR, 'Kc Jc').record.practised);
  });

  test('a second try is drawn, but the first is the one that counts', () => {
    const { state, record } = holding('5d 5h');
    expect(state.deal).toMatchObject({ isDrawn: true, held: ['5d', '5h'] });
    expect(lastVerdict(state)).toMatchObject({ grade: 'costly', chosen: { cards: ['Kc', 'Jc'] } });
    expect([record.practised, state.sitting, state.books]).toEqual([
      undefined,
      first.state.sitting,
      first.state.books,
    ]);
  });

  test('each wrong hold is stopped once', () => {
    const again = holding('Kc').state;
    expect([again, holding('Jc Kc', again).state].map(({ deal }) => deal.isDrawn)).toEqual([false, true]);
  });

  test('the setting and the first hold outlast a restart', () => {
    const resumed = cardsModel.start(randomStream('again', 'cards'), first.record);
    const { state, record } = holding('5d 5h', resumed);
    expect([state.warns, lastVerdict(state).grade, record.practised]).toEqual([true, 'costly', undefined]);
  });

  test('a hand that was scored makes way when the game changes', () => {
    const { deal } = after(cardsModel, first.state, { type: 'game', game: gameOf('bonus') });
    expect(deal.hand).not.toEqual(cards(LOW_PAIR));
  });
});

describe('kept mistakes', () => {
  const hand = cards(LOW_PAIR);
  const noted = (book, dealt, isBest) => afterHand(book, { hand: dealt, origin: 'fair' }, isBest ? 0 : 1);

  test('wait longer after each right hold, in any suits and order, and then retire', () => {
    let book = noted(EMPTY_BOOK, hand, false);
    const waits = [];
    while (book.mistakes.length > 0) {
      waits.push(book.mistakes[0].due - book.hands);
      book = noted(book, cards('2h Js 5c Ks 5d'), true);
    }
    expect(waits).toEqual([3, 10, 30, 90]);
  });

  test('start again after a wrong hold, and are kept once', () => {
    const book = [false, true, true, false].reduce((now, isBest) => noted(now, hand, isBest), EMPTY_BOOK);
    expect(book).toMatchObject({ hands: 4, mistakes: [{ streak: 0, due: 7 }] });
  });

  test('differ when their suits match up differently', () => {
    const book = noted(noted(EMPTY_BOOK, hand, false), cards('5d 5h Kc Js 2s'), false);
    expect(book.mistakes).toHaveLength(2);
  });

  test('number at most 100, the oldest making way', () => {
    let state = fresh;
    let book = EMPTY_BOOK;
    const hands = Array.from({ length: 101 }, () => {
      state = after(cardsModel, state, move('deal'));
      book = noted(book, state.deal.hand, false);
      return state.deal.hand;
    });
    expect(book.mistakes.map((mistake) => mistake.hand)).toEqual(hands.slice(1));
  });

  test('come back as the same problem in other cards and another order', () => {
    const hands = fc.shuffledSubarray([...FULL_DECK], { minLength: 5, maxLength: 5 });
    const returns = (some) => rankHolds(gameOf('deuces'), some).map(({ ev }) => ev);
    fc.assert(
      fc.property(hands, fc.string(), (seen, seed) => {
        const [again] = disguise(seen, randomStream(seed, 'drill'));
        expect(returns(again)).toEqual(returns(seen));
        expect(again.toSorted()).not.toEqual(seen.toSorted());
        expect(ranksOf(again)).not.toBe(ranksOf(seen));
      }),
    );
  });

  test('belong to their game', () => {
    const state = after(cardsModel, played(LOW_PAIR, 'Kc').state, { type: 'game', game: gameOf('bonus') });
    expect(bookOf(state).mistakes).toEqual([]);
    expect(cardsModel.reduce(state, drill('mistakes')).notice).toEqual({
      tone: 'refusal',
      text: 'No mistakes are waiting in this game.',
    });
  });
});

describe('drills', () => {
  /** The deals of some hands in a row, each answered rightly or wrongly. */
  function deals(from, count, isRight) {
    let state = from;
    return Array.from({ length: count }, () => {
      const { deal } = state;
      state = after(cardsModel, state, answer(state, isRight), move('deal'));
      return deal;
    });
  }
  const missed = played(LOW_PAIR, 'Kc').state;

  test('ordinary practice deals the same hands whatever was missed or drilled', () => {
    const plain = deals(after(cardsModel, fresh, move('practise')), 12, true);
    const drilled = after(cardsModel, missed, drill('mistakes'), drill('close'), drill('fair'));
    expect(deals(drilled, 12, false)).toEqual(plain);
  });

  test('the drill of mistakes deals only those, and ends when they are learnt', () => {
    const dealt = deals(after(cardsModel, missed, drill('mistakes')), 5, true);
    expect(dealt.map(({ origin }) => origin)).toEqual(['mistake', 'mistake', 'mistake', 'mistake', 'fair']);
    for (const { hand, replacements } of dealt.slice(0, 4)) {
      expect(ranksOf(hand.toSorted())).toBe('255JK');
      expect(new Set([...hand, ...replacements]).size).toBe(10);
    }
  });

  test('when the last mistake is learnt, practice says so and is ordinary again', () => {
    const mistakes = [{ ...bookOf(missed).mistakes[0], streak: 3 }];
    const last = after(
      cardsModel,
      { ...missed, books: { jacks: { ...bookOf(missed), mistakes } } },
      drill('mistakes'),
    );
    expect(cardsModel.reduce(after(cardsModel, last, answer(last, true)), move('deal'))).toMatchObject({
      state: { drill: 'fair' },
      notice: { tone: 'info', text: 'No mistakes are waiting in this game. The deals are fair again.' },
    });
  });

  test('a mistake that is held rightly gives way to one that is not', () => {
    let state = after(cardsModel, played('Ac Ad 9h 7s 3s', '', missed).state, drill('mistakes'));
    let seen = '';
    for (let hand = 0; hand < 6; hand++) {
      const isLowPair = ranksOf(state.deal.hand).includes('5');
      seen += isLowPair ? 'R' : 'w';
      state = after(cardsModel, state, answer(state, isLowPair), move('deal'));
    }
    expect(seen).toBe('Rwwwww');
  });

  test('the mixed drill slips a mistake in once it is due', () => {
    const origins = deals(after(cardsModel, missed, drill('mixed')), 16, true).map(({ origin }) => origin[0]);
    expect(origins.join('')).toBe(`fffm${'f'.repeat(10)}mf`);
  });

  const closeHands = (count, state) =>
    deals(after(cardsModel, state, drill('close')), count, true).map(({ hand }) => hand);
  const bestName = (game, hand) => holdName(game, rankHolds(game, hand)[0].cards);

  test.each(GAME_IDS)("in %s the close drill deals whole hands from the game's deck", (id) => {
    const game = gameOf(id);
    for (const { hand, replacements } of deals(
      after(cardsModel, { ...fresh, game }, drill('close')),
      15,
      false,
    ))
      expect(game.deck.filter((card) => [...hand, ...replacements].includes(card))).toHaveLength(10);
  });

  test('the close drill sets a low pair against four to a flush and to a straight, among narrow decisions', () => {
    const rankings = closeHands(120, fresh).map((hand) => rankHolds(fresh.game, hand));
    const names = rankings.map((holds) => holds.map((hold) => holdName(fresh.game, hold.cards)));
    const against = (draw) => names.filter((all) => all.includes('low pair') && all.includes(draw)).length;
    const narrow = rankings.filter(
      (holds) => holds[0].ev - holds.find(({ ev }) => ev < holds[0].ev).ev < 0.05,
    );
    expect(against('4 to a flush')).toBeGreaterThanOrEqual(5);
    expect(against('4 to an outside straight')).toBeGreaterThanOrEqual(5);
    expect(narrow.length).toBeGreaterThanOrEqual(30);
  });

  test('no kind of answer takes over the close drill, and none rests, so there is no order to learn', () => {
    const answers = closeHands(300, fresh).map((hand) => bestName(fresh.game, hand));
    const shares = [...new Set(answers)].map(
      (name) => answers.filter((other) => other === name).length / 300,
    );
    const repeats = answers.filter((name, place) => name === answers[place - 1]).length / 299;
    const repeatsByChance = shares.reduce((total, share) => total + share ** 2, 0);
    expect(Math.max(...shares)).toBeLessThan(0.25);
    expect(Math.abs(repeats - repeatsByChance)).toBeLessThan(0.04);
  });

  test('close hands favour a hold that was missed', () => {
    const count = (state) =>
      closeHands(300, state).filter((hand) =>
        [...'cdhs'].some((suit) => hand.includes(`K${suit}`) && hand.includes(`T${suit}`)),
      ).length;
    expect(count(played('Kc Tc 7d 4h 2s', '').state)).toBeGreaterThan(1.5 * count(fresh));
  });

  test('a mistake with the joker comes back with it', () => {
    const state = played('Jk Kh 7c 4d 2s', '', { ...fresh, game: gameOf('joker') }).state;
    const { hand } = after(cardsModel, state, drill('mistakes')).deal;
    expect([hand.includes('Jk'), ranksOf(hand.toSorted())]).toEqual([true, '247JK']);
  });
});

describe('a change of game', () => {
  const bonus = { type: 'game', game: gameOf('bonus') };

  test('keeps a fair hand that is still open', () => {
    expect(after(cardsModel, facing(LOW_PAIR), bonus).deal.hand).toEqual(cards(LOW_PAIR));
  });

  test('deals again when the deck changes', () => {
    const state = facing('Jk Kh 7c 4d 2s', { ...fresh, game: gameOf('joker') });
    expect(after(cardsModel, state, bonus).deal.hand).not.toContain('Jk');
  });

  test('to fewer coins keeps the meter for when five are played again, over a restart', () => {
    const game = gameOf('jacks', [936.6, 50, 25, 8, 5, 4, 3, 2, 1]);
    const { record } = cardsModel.reduce(fresh, { type: 'game', game: withShortBet(game) });
    const resumed = cardsModel.start(randomStream('again', 'cards'), record).game;
    expect([resumed.pays[0], withFullBet(resumed)]).toEqual([250, game]);
  });

  test('leaves a verdict with the game that it was played in, and deals again', () => {
    const state = after(cardsModel, played(LOW_PAIR, 'Kc').state, bonus);
    expect([lastVerdict(state).game.id, state.deal.isDrawn]).toEqual(['jacks', false]);
  });

  test('keeps an edited table among those to pick', () => {
    const own = gameOf('deuces', [999, 200, 25, 15, 9, 5, 3, 2, 2, 1]);
    const state = after(cardsModel, fresh, { type: 'game', game: own }, bonus);
    expect(tablesToPick(state)).toContainEqual(own);
    expect(tablesToPick(state)).toHaveLength(tablesToPick(fresh).length + 1);
  });
});

test.each([
  ['1 3', '5d Kc'],
  ['3, 1', '5d Kc'],
  ['13', '5d Kc'],
  ['１ and ５', '5d 2s'],
  ['ALL', LOW_PAIR],
  ['none', ''],
  ['5d 5h', '5d 5h'],
  ['W 5d', '2s 5d'],
  ['W W', /2 of clubs is not in the hand/],
  ['0', /position "0"/],
  ['1 6', /position "6"/],
  ['10', /position "10"/],
  ['As', /ace of spades is not in the hand/],
  ['-1', /is not a hold/],
  ['', /Say which/],
])('hold "%s" is read as %s', (typed, expected) => {
  expect(readHeld(typed, cards(LOW_PAIR), gameOf('deuces'))).toEqual(
    typeof expected === 'string'
      ? { ok: true, value: cards(expected) }
      : { ok: false, problem: expect.stringMatching(expected) },
  );
});
