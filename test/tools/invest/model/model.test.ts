import * as v from 'valibot';
import { expect, test } from 'vitest';
import { after, started } from '#test/support/models.ts';
import { answerOf } from '#tools/invest/model/calculate.ts';
import { plainMoney } from '#tools/invest/model/figures.ts';
import { invest } from '#tools/invest/model/model.ts';
import { savedForm } from '#tools/invest/model/saved.ts';
import { formOf } from '../plans.ts';

const RELEASED = {
  amount: '1000',
  years: '2',
  rate: '10',
  compounding: 'yearly',
  deposit: '100',
  depositEvery: 'year',
  timing: 'start',
  fee: '',
  inflation: '2',
  spread: '',
  solve: 'nothing',
  target: '5',
};

const balanceOf = ({ form }) => plainMoney(answerOf(form).projection.end.balance);
const edit = (name, text, stage = 0) => ({ type: 'edit', place: { name, stage }, text });
const holding = (...stages) => ({ ...started(invest), form: formOf(...stages) });
const resumed = (record) =>
  invest.start(undefined, v.parse(invest.schema, JSON.parse(JSON.stringify(record))));
const RESET = { type: 'reset' };

test('it opens on its example, and a reset can be taken back, with plan A', () => {
  const state = started(invest);
  const changed = after(
    invest,
    state,
    { type: 'keep-as-a' },
    { type: 'choose', stage: 0, choice: { compounding: 'simple' } },
    edit('years', '8'),
  );
  expect([state, changed].map(balanceOf)).toEqual(['11386.28', '12600.00']);
  expect(after(invest, changed, RESET)).toMatchObject({ form: state.form });
  expect(after(invest, changed, RESET).planA).toBeUndefined();
  expect(after(invest, changed, RESET, RESET)).toMatchObject({ form: changed.form, planA: state.form });
});

test('a form of format 1 opens whole, and a plain plan is saved in the same fields', () => {
  const state = resumed({ ...RELEASED, setAside: { ...RELEASED, amount: '7' } });
  expect(balanceOf(state)).toBe('1441.00');
  expect(invest.reduce(state, edit('fee', '')).record).toMatchObject({
    ...RELEASED,
    setAside: { ...RELEASED, amount: '7' },
  });
});

test('everything is saved and resumed', () => {
  const plan = holding(
    {
      years: '18m',
      rate: '4.5% APY',
      deposit: 50,
      depositEvery: 'fortnight',
      rise: 3,
      tax: 20,
      inflation: 2,
      volatility: 10,
    },
    { years: 5, timing: 'start', solve: 'deposit', target: 0 },
  );
  const before = after(invest, plan, { type: 'keep-as-a' }, edit('years', '6', 1));
  const { state, record } = invest.reduce(before, { type: 'switch-money' });
  const summary = (each) =>
    [each.form, each.planA].map((form) => [savedForm(form), `${answerOf(form).goal.value}`]);
  expect(summary(resumed(record))).toEqual(summary(state));
  expect(resumed(record).inTodaysMoney).toBe(true);
  expect(summary(after(invest, resumed(invest.reduce(state, RESET).record), RESET))).toEqual(summary(state));
});

test('impossible records are refused, and marks that reorder text are not resumed', () => {
  const stage = { amount: '', years: '1', rate: '', deposit: '' };
  const isTaken = (change) => v.is(invest.schema, { ...RELEASED, ...change });
  expect([11, 12].map((length) => isTaken({ laterStages: Array(length).fill(stage) }))).toEqual([
    true,
    false,
  ]);
  expect([1, 2].map((solveStage) => isTaken({ laterStages: [stage], solveStage }))).toEqual([true, false]);
  expect(
    [{ planA: { ...RELEASED, solveStage: 1 } }, { tax: '1'.repeat(65) }, { rise: '\x1b' }].map(isTaken),
  ).toEqual([false, false, false]);
  expect(resumed({ ...RELEASED, amount: '\u202e100', fee: '1\u2028' }).form).toMatchObject({
    stages: [{ amount: '100' }],
    fee: '1?',
  });
});

test('a plan has from 1 to 12 stages', () => {
  const add = { type: 'add-stage', after: 0 };
  const full = after(invest, started(invest), ...Array(11).fill(add));
  expect([full.form.stages.length, invest.reduce(full, add).notice.tone]).toEqual([12, 'refusal']);
  expect(invest.reduce(started(invest), { type: 'remove-stage', stage: 0 }).notice.tone).toBe('refusal');
});

test('the unknown stays with its stage as others come and go', () => {
  const state = holding({ amount: 1, years: 1, rate: 1 }, { years: 1, solve: 'deposit', target: 5 });
  const solving = (action) => {
    const { solve, solveStage } = after(invest, state, action).form;
    return `${solve} ${solveStage}`;
  };
  expect([0, 1].map((stage) => solving({ type: 'add-stage', after: stage }))).toEqual([
    'deposit 2',
    'deposit 1',
  ]);
  expect([0, 1].map((stage) => solving({ type: 'remove-stage', stage }))).toEqual(['deposit 0', 'nothing 0']);
});

test('removing a stage leaves the next one its rate and choices, and can be taken back until the next change', () => {
  const state = holding({ amount: 1, years: 1, rate: 10, compounding: 'yearly' }, { amount: 1000, years: 2 });
  const removed = after(invest, state, { type: 'remove-stage', stage: 0 });
  expect(balanceOf(removed)).toBe('1210.00');
  expect(after(invest, removed, { type: 'restore-stage' }).form).toEqual(state.form);
  expect(invest.reduce(after(invest, removed, edit('fee', '1')), { type: 'restore-stage' }).notice.tone).toBe(
    'refusal',
  );
});

test('one step makes the flat withdrawals rise with inflation, and leaves deposits alone', () => {
  const state = holding(
    { years: 1, rate: 0, deposit: 900, inflation: 3 },
    { years: 1, deposit: -10 },
    { years: 1, deposit: -10, rise: 1 },
  );
  const index = { type: 'index-withdrawals' };
  const indexed = after(invest, state, index);
  expect(indexed.form.stages.map(({ rise }) => rise)).toEqual(['', 'inflation', '1']);
  expect(invest.reduce(indexed, index).notice.tone).toBe('refusal');
});

test('plans A and B swap, and a plan with no answer is not kept', () => {
  const state = after(invest, started(invest), { type: 'keep-as-a' }, edit('amount', '0'));
  expect(after(invest, state, { type: 'swap-plans' })).toMatchObject({
    form: state.planA,
    planA: state.form,
  });
  expect(after(invest, state, edit('rate', 'x'), { type: 'keep-as-a' }).planA).toBe(state.planA);
});
