import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { after, started } from '#test/support/models.ts';
import { cardsModel } from '#tools/cards/model/model.ts';
import { cardsText, FULL_DECK, without } from '#tools/cards/model/playing-cards/card.ts';
import { gameOf } from '#tools/cards/model/poker/games.ts';
import { holdsOf, nextSortOrder, noOutsText, oddsOf, rarityOf } from '#tools/cards/model/table.ts';

const draw = (count = 1) => ({ type: 'draw', count });
const discard = (position) => ({ type: 'discard', position });
const text = (state) => cardsText(state.table.hand);
const fresh = started(cardsModel);

const anyAction = fc.oneof(
  fc.integer({ min: 1, max: 30 }).map(draw),
  fc.integer({ min: 0, max: 12 }).map(discard),
  fc.constantFrom(
    { type: 'new' },
    { type: 'undo' },
    { type: 'redraw', held: [] },
    { type: 'sort', order: 'suit' },
  ),
  fc.constantFrom(
    ...['practise', 'hold', 'play', 'deal', 'leave'].map((type) => ({ type, held: [] })),
    ...['fair', 'mixed', 'mistakes', 'close'].map((drill) => ({ type: 'drill', drill })),
    { type: 'game', game: gameOf('deuces') },
    { type: 'game', game: gameOf('jacks', [900, 50, 25, 9, 6, 4, 3, 2, 1]) },
  ),
);

test('draw three, discard the second, start over', () => {
  const top = ['4h', 'Qd', 'Ac'];
  const stacked = { ...fresh, table: { ...fresh.table, deck: [...top, ...without(FULL_DECK, top)] } };
  expect(text(stacked)).toBe('[ ]');
  const three = after(cardsModel, stacked, draw(), draw(), draw());
  expect(text(three)).toBe('[4 of hearts; queen of diamonds; ace of clubs]');
  const two = after(cardsModel, three, discard(2));
  expect(text(two)).toBe('[4 of hearts; ace of clubs]');
  const over = after(cardsModel, two, { type: 'new' });
  expect(text(over)).toBe('[ ]');
  expect(over.table.deck).toHaveLength(52);
  expect(over.table.deck).not.toEqual(fresh.table.deck);
});

test('52 cards are always conserved, and every record restores its table', () => {
  fc.assert(
    fc.property(fc.array(anyAction, { maxLength: 40, size: 'max' }), (actions) => {
      actions.reduce(
        (before, action) => {
          const { state, record } = cardsModel.reduce(before, action);
          const { deck, hand, discards } = state.table;
          expect([...deck, ...hand, ...discards].sort()).toEqual([...FULL_DECK].sort());
          if (record)
            expect(
              cardsModel.start(
                state.table.random,
                v.parse(cardsModel.schema, JSON.parse(JSON.stringify(record))),
              ),
            ).toMatchObject({
              table: state.table,
              deal: state.deal,
              game: state.game,
              ownGame: state.ownGame,
              drill: state.drill,
              warns: state.warns,
              isPractising: state.isPractising,
            });
          return state;
        },
        { ...fresh, runId: 'run' },
      );
    }),
    { numRuns: 40 },
  );
});

test('when the deck runs out the discards come back, and it says so', () => {
  const spent = after(cardsModel, fresh, draw(52), discard(1), discard(1));
  const { state, notice } = cardsModel.reduce(spent, draw());
  expect(notice).toEqual({ tone: 'info', text: 'The deck ran out: 2 discards shuffled back in.' });
  expect(spent.table.discards).toContain(state.table.hand.at(-1));
  expect([state.table.deck.length, state.table.discards.length]).toEqual([1, 0]);
});

test.each([
  [[draw(52)], draw(), 'nothing left to draw'],
  [[draw(50)], draw(3), 'only 2 cards left'],
  [[], discard(1), 'The hand is empty'],
  [[draw(3)], discard(4), 'no card at position 4'],
  [[draw(3)], discard(0), 'no card at position 0'],
  [[], { type: 'undo' }, 'nothing to undo'],
  [[draw(4)], { type: 'redraw', held: [] }, 'needs five cards'],
  [[draw(6)], { type: 'redraw', held: [] }, 'needs five cards'],
  [[], { type: 'sort', order: 'rank' }, 'The hand is empty'],
])('refusal %# says why and changes nothing', (before, action, cause) => {
  const state = after(cardsModel, fresh, ...before);
  expect(cardsModel.reduce(state, action)).toEqual({
    state,
    notice: { tone: 'refusal', text: expect.stringContaining(cause) },
  });
});

test.each([draw(), discard(2), { type: 'new' }, { type: 'sort', order: 'rank' }])(
  'undo takes back $type, and redoing it gives the same',
  (action) => {
    const before = after(cardsModel, fresh, draw(52), discard(1), discard(5), discard(9));
    const done = after(cardsModel, before, action);
    expect(done.table).not.toEqual(before.table);
    expect(after(cardsModel, done, { type: 'undo' }).table).toEqual(before.table);
    expect(after(cardsModel, done, { type: 'undo' }, action).table).toEqual(done.table);
  },
);

/** A dealer holding some cards, with `deck` to come and all the other cards discarded. */
function holding(hand, deck = without(FULL_DECK, hand)) {
  return {
    ...fresh,
    table: { ...fresh.table, hand, deck, discards: without(FULL_DECK, [...hand, ...deck]) },
  };
}

test('undo reaches back 500 changes and no further', () => {
  const sorts = Array(501).fill({ type: 'sort', order: 'rank' });
  expect(after(cardsModel, fresh, draw(2), ...sorts).past).toHaveLength(500);
});

test('one key sorts by rank, and then by suit', () => {
  expect(nextSortOrder(holding(['Kc', '2s']).table)).toBe('rank');
  expect(nextSortOrder(holding(['2s', 'Kc']).table)).toBe('suit');
});

describe('the odds of the next card', () => {
  test('count the deck, and not the discards beside it', () => {
    expect(oddsOf(holding(['Kc', '5d'], ['Kh', '2s', '3s']).table)).toEqual({
      pool: 3,
      outs: 1,
      improvements: [{ category: 'pair', cards: ['Kh'] }],
    });
  });

  test('count the discards once the deck is empty', () => {
    expect(oddsOf(holding(['Kc', '5d'], []).table)).toMatchObject({ pool: 50, outs: 6 });
  });

  test('say why there are none', () => {
    expect(noOutsText(oddsOf(holding(FULL_DECK).table))).toBe('No card is left to draw.');
    expect(noOutsText(oddsOf(holding(['Kc'], ['2s']).table))).toBe('No one card can improve it.');
    expect(noOutsText(oddsOf(holding(['Kc'], ['Ks']).table))).toBeUndefined();
  });

  test('a category is as rare as its count of hands', () => {
    expect(['pair', 'full house', 'royal flush'].map(rarityOf)).toEqual([
      '1 in 2.4',
      '1 in 694',
      '1 in 649,740',
    ]);
  });
});

describe('the coach', () => {
  const hand = ['Kh', '2c', 'Qh', 'Jh', 'Th'];

  test('ranks holds from the cards really left, in the chosen game', () => {
    const { table } = holding(hand, ['Ah', '3s', '4s', '5s', '7d']);
    expect(holdsOf(gameOf('jacks'), table)[0]).toMatchObject({ cards: ['Kh', 'Qh', 'Jh', 'Th'], ev: 160 });
    expect(holdsOf(gameOf('jacks', [400, 50, 25, 9, 6, 4, 3, 2, 1]), table)[0].ev).toBe(80);
  });

  test('plays a hold in one step that can be undone, and held cards keep their places', () => {
    const before = holding(hand, ['Ah', '3s']);
    const { state, record, notice } = cardsModel.reduce(before, {
      type: 'redraw',
      held: without(hand, ['2c']),
    });
    expect(state.table).toMatchObject({ hand: ['Kh', 'Ah', 'Qh', 'Jh', 'Th'], deck: ['3s'] });
    expect(state.table.discards.at(-1)).toBe('2c');
    expect([record.drew, notice.text]).toEqual([1, 'Drew 1 card: royal flush, which pays 800 a coin.']);
    expect(after(cardsModel, state, { type: 'undo' }).table).toEqual(before.table);
  });

  test('a hold that outlasts the deck goes on into the discards and the cards just thrown', () => {
    const { state, notice } = cardsModel.reduce(holding(hand, ['Ah']), { type: 'redraw', held: ['Kh'] });
    expect(notice.text).toMatch(/^The deck ran out: 50 discards shuffled back in. Drew 4 cards/);
    expect([state.table.hand[1], state.table.deck.length]).toEqual(['Ah', 47]);
  });

  test('holding all five changes nothing, so there is nothing to undo', () => {
    const before = holding(hand);
    expect(cardsModel.reduce(before, { type: 'redraw', held: hand })).toEqual({
      state: before,
      notice: { tone: 'info', text: 'Held all five: no win.' },
    });
  });
});
