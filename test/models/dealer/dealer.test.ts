import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { dealer } from '../../../source/models/dealer/model.ts';
import { judge, shownCards } from '../../../source/models/dealer/practice.ts';
import { cardsText } from '../../../source/models/playing-cards/card.ts';
import { FULL_DECK, without } from '../../../source/models/playing-cards/deck.ts';
import { after, started } from '../../support/models.ts';

const draw = (count = 1) => ({ type: 'draw', count });
const discard = (position) => ({ type: 'discard', position });
const practice = (kind, index) => ({ type: 'practice', move: { kind, index } });
const text = (state) => cardsText(state.table.hand);
const fresh = started(dealer);

const anyAction = fc.oneof(
  fc.integer({ min: 1, max: 30 }).map(draw),
  fc.integer({ min: 0, max: 12 }).map(discard),
  fc.constantFrom({ type: 'new' }, { type: 'undo' }, { type: 'coach' }, { type: 'sort', order: 'suit' }),
  fc.constantFrom(
    practice('enter'),
    practice('hold', 2),
    practice('draw'),
    practice('deal'),
    practice('leave'),
  ),
);

test('draw three, discard the second, start over', () => {
  const top = ['4h', 'Qd', 'Ac'];
  const stacked = { ...fresh, table: { ...fresh.table, deck: [...top, ...without(FULL_DECK, top)] } };
  expect(text(stacked)).toBe('[ ]');
  const three = after(dealer, stacked, draw(), draw(), draw());
  expect(text(three)).toBe('[4 of hearts; queen of diamonds; ace of clubs]');
  const two = after(dealer, three, discard(2));
  expect(text(two)).toBe('[4 of hearts; ace of clubs]');
  const over = after(dealer, two, { type: 'new' });
  expect(text(over)).toBe('[ ]');
  expect(over.table.deck).toHaveLength(52);
  expect(over.table.deck).not.toEqual(fresh.table.deck);
});

test('52 cards are always conserved, and every record restores its table', () => {
  fc.assert(
    fc.property(fc.array(anyAction, { maxLength: 40, size: 'max' }), (actions) => {
      actions.reduce((before, action) => {
        const { state, record } = dealer.reduce(before, action);
        const { deck, hand, discards } = state.table;
        expect([...deck, ...hand, ...discards].sort()).toEqual([...FULL_DECK].sort());
        if (record)
          expect(dealer.start(state.table.random, v.parse(dealer.schema, record))).toMatchObject({
            table: state.table,
            deal: state.deal,
          });
        return state;
      }, fresh);
    }),
  );
});

test('when the deck runs out the discards come back, and it says so', () => {
  const spent = after(dealer, fresh, draw(52), discard(1), discard(1));
  const { state, notice } = dealer.reduce(spent, draw());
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
  [[draw(4)], { type: 'coach' }, 'needs five cards'],
])('refusal %# says why and changes nothing', (before, action, cause) => {
  const state = after(dealer, fresh, ...before);
  expect(dealer.reduce(state, action)).toEqual({
    state,
    notice: { tone: 'refusal', text: expect.stringContaining(cause) },
  });
});

test.each([draw(), discard(2), { type: 'new' }, { type: 'sort', order: 'rank' }])(
  'undo takes back $type, and redoing it gives the same',
  (action) => {
    const before = after(dealer, fresh, draw(52), discard(1), discard(5), discard(9));
    const done = after(dealer, before, action);
    expect(done.table).not.toEqual(before.table);
    expect(after(dealer, done, { type: 'undo' }).table).toEqual(before.table);
    expect(after(dealer, done, { type: 'undo' }, action).table).toEqual(done.table);
  },
);

describe('practice', () => {
  const deal = (hand, held) => ({
    hand: hand.split(' '),
    held: held.split(' '),
    replacements: ['2s', '3s', '4s', '6s', '7s'],
    isDrawn: true,
  });

  test('either of two tied holds is best', () => {
    for (const held of ['Qc Jc Kd Td', 'Qc Jc Kd Th'])
      expect(judge(deal('Qc Jc Kd Td Th', held))).toMatchObject({ isBest: true, cost: 0 });
  });

  test('a worse hold is told the best and the cost', () => {
    const verdict = judge(deal('Kh Qh Jh Th 9h', 'Kh Qh Jh Th'));
    expect(verdict).toMatchObject({ isBest: false, best: { ev: 50 } });
    // The royal, seven other flushes, six straights and nine high pairs.
    expect(verdict.cost).toBeCloseTo(50 - (800 + 7 * 6 + 6 * 4 + 9) / 47, 10);
  });

  test('held cards keep their places', () => {
    expect(shownCards(deal('Qc Jc Kd Td Th', 'Jc Td'))).toEqual(['2s', 'Jc', '3s', 'Td', '4s']);
  });

  test('it leaves the dealer alone, and scores a hand once', () => {
    const drawn = after(dealer, fresh, practice('enter'), practice('draw'));
    expect(drawn.table).toBe(fresh.table);
    expect(dealer.reduce(drawn, practice('draw')).record).toBeUndefined();
  });
});
