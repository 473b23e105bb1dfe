import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { after, started } from '#test/support/models.ts';
import { answerOf } from '#tools/invest/model/form/calculate.ts';
import { invest } from '#tools/invest/model/model.ts';
import { plainMoney } from '#tools/invest/model/words/figures.ts';
import { briefAnswerOf, formOf } from '../plans.ts';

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

const [RESET, UNDO, KEEP] = ['reset', 'undo', 'keep-as-a'].map((type) => ({ type }));
const plain = (value) => JSON.parse(JSON.stringify(value));
const balanceOf = ({ form }) => plainMoney(answerOf(form).end.balance);
const edit = (name, text, stage = 0) => ({ type: 'type', place: { name, stage }, text });
const typing = (name, text) => [...text].map((_, index) => edit(name, text.slice(0, index + 1)));
const pick = (name, choice, stage = 0) => ({ type: 'choose', name, stage, choice });
const save = (name) => ({ type: 'save-plan', name });
const holding = (...stages) => ({ ...started(invest), form: formOf(...stages) });
const resumed = (...records) =>
  records.reduce(
    (state, record) => plain(invest.fold(state, v.parse(invest.schema, plain(record)))),
    undefined,
  );

describe('Undo', () => {
  test('brings back each plan that resets have replaced, a typed figure at a time', () => {
    let state = after(
      invest,
      started(invest),
      ...typing('amount', '250000'),
      RESET,
      edit('amount', '5'),
      RESET,
      RESET,
    );
    const amounts = range(4).map(() => {
      state = after(invest, state, UNDO);
      return state.form.stages[0].amount;
    });
    expect(amounts).toEqual(['5', '10000', '250000', '10000']);
    expect(invest.reduce(state, UNDO).notice.tone).toBe('refusal');
  });

  test('brings back a figure that was rubbed out as soon as it was typed', () => {
    const rubbedOut = after(
      invest,
      started(invest),
      ...typing('rate', '75'),
      edit('rate', '7'),
      edit('rate', ''),
    );
    expect(after(invest, rubbedOut, UNDO).form.stages[0].rate).toBe('75');
  });

  test.each([
    KEEP,
    RESET,
    edit('years', ''),
    save('one'),
    { type: 'stop-comparing' },
    { type: 'swap-plans' },
    { type: 'remove-stage', stage: 1 },
    { type: 'put-flow', flow: { kind: 'expense', text: '5 in 1 year' } },
    { type: 'ask', question: 'retire', stage: 0 },
    ...['open-plan', 'compare-with-plan', 'remove-plan'].map((type) => ({ type, name: 'one' })),
    { type: 'rename-plan', name: 'one', to: 'two' },
  ])('takes back $type', (action) => {
    const before = after(
      invest,
      started(invest),
      save('one'),
      { type: 'add-stage', after: 0, isSpending: false },
      KEEP,
      edit('fee', '1'),
      save('two'),
    );
    const held = ({ form, planA, plans }) => ({ form, planA, plans: new Set(plans) });
    expect(held(after(invest, before, action))).not.toEqual(held(before));
    expect(held(after(invest, before, action, UNDO))).toEqual(held(before));
  });

  test('goes 100 steps back', () => {
    const edits = range(120).map((sum) => ({ ...edit('amount', `${sum}`), type: 'enter' }));
    const state = after(invest, started(invest), ...edits, ...Array(120).fill(UNDO));
    expect(state.form.stages[0].amount).toBe('19');
  });
});

test('whatever is done, the records give back the same plans and the same steps to undo', () => {
  const name = fc.constantFrom('a', 'A', 'б');
  const action = fc.oneof(
    fc.constantFrom(
      RESET,
      UNDO,
      UNDO,
      KEEP,
      { type: 'swap-plans' },
      { type: 'switch-money' },
      { type: 'add-stage', after: 0, isSpending: false },
    ),
    fc.record({
      type: fc.constantFrom('save-plan', 'open-plan', 'remove-plan', 'rename-plan'),
      name,
      to: name,
    }),
    fc.record({
      type: fc.constant('ask'),
      question: fc.constantFrom('retire', 'draw', 'deposit'),
      stage: fc.constant(0),
    }),
    fc
      .constantFrom(
        ['timing', 'start'],
        ['direction', 'spend'],
        ['rising', 'never'],
        ['compounding', 'daily'],
      )
      .map(([name, choice]) => pick(name, choice)),
    fc.constantFrom(
      { type: 'put-flow', flow: { kind: 'income', text: 'Rent: 5 a month' } },
      { type: 'remove-flow', index: 0 },
    ),
    fc
      .constantFrom(
        'amount',
        'until',
        'age',
        'rise',
        'tax',
        'inflation',
        'target',
        'volatility',
        'history',
        'confidence',
      )
      .map((field) => edit(field, '4')),
  );
  fc.assert(
    fc.property(fc.array(action, { maxLength: 12, size: 'max' }), (actions) => {
      let state = started(invest);
      const records = [RESET, ...actions].flatMap((each) => {
        const step = invest.reduce(state, each);
        state = step.state;
        return step.record ?? [];
      });
      const past = state.past.filter((change) => !('named' in change));
      expect(resumed(...records)).toEqual(plain({ ...state, past, undone: [], typing: undefined }));
    }),
    { numRuns: 60 },
  );
});

test('an old record keeps its meaning, and Undo brings back what its reset put away', () => {
  const state = resumed({ ...RELEASED, setAside: { ...RELEASED, amount: '0', compounding: 'APY' } });
  expect([state, after(invest, state, UNDO)].map(balanceOf)).toEqual(['1441.00', '231.00']);
  const goal = resumed({ ...RELEASED, solve: 'amount', target: '1441' });
  const retyped = after(
    invest,
    goal,
    edit('inflation', ''),
    edit('inflation', '3'),
    edit('target', ''),
    edit('target', '1441'),
  );
  expect([goal, retyped].map(({ form }) => briefAnswerOf(form))).toEqual(
    Array(2).fill('Amount needed 1,000.00'),
  );
});

describe("today's money", () => {
  const goal = holding({ years: 1, rate: 0, solve: 'amount' });
  const needed = (...actions) =>
    briefAnswerOf(after(invest, goal, ...actions).form)
      .split(' ')
      .at(-1);
  const inflation = edit('inflation', '10');
  const target = edit('target', '100');

  test('is what a typed target is in, whether inflation comes first or second, unless it says otherwise', () => {
    expect([
      needed(inflation, target),
      needed(target, inflation),
      needed(target, inflation, edit('inflation', '')),
      needed(inflation, edit('target', '100 future')),
      needed(inflation, target, pick('targetMoney', 'the end')),
      needed(inflation, target, pick('targetMoney', 'the end'), pick('targetMoney', 'today')),
    ]).toEqual(['110.00', '110.00', '100.00', '100.00', '100.00', '110.00']);
  });

  test('is what spending is in, but an older plan whose spending stayed flat keeps it so', () => {
    const spending = { amount: 900, years: 2, rate: 0, deposit: -100, depositEvery: 'year' };
    const later = after(invest, holding(spending), inflation);
    const older = after(invest, holding({ ...spending, inflation: 10 }), edit('inflation', ''), inflation);
    expect([later, older].map(balanceOf)).toEqual(['690.00', '700.00']);
  });
});

describe('named plans', () => {
  const refusal = (state, action) =>
    invest.reduce(state, action).record ?? invest.reduce(state, action).notice.text;

  test.each([
    [' \u200b', 'Give the plan a name.'],
    ['家'.repeat(41), 'A name has at most 40 characters.'],
    ['a\x1b[2J', '"a?[2J" has a control character in it.'],
    ['a\u202eb', '"a?b" has a control character in it.'],
  ])('%j is no name', (name, problem) => expect(refusal(started(invest), save(name))).toBe(problem));

  test('are at most 200, of up to 40 characters in any script', () => {
    const names = [...range(199).map(String), '😀'.repeat(40)];
    const full = after(invest, started(invest), ...names.map(save));
    expect([full.plans.length, refusal(full, save('more'))]).toEqual([
      200,
      expect.stringContaining('Remove one first'),
    ]);
    expect(invest.reduce(full, save('7')).notice.text).toBe('Saved as "7".');
  });

  test('a new one is not lost to Undo, and one with no answer is not saved', () => {
    const state = after(
      invest,
      started(invest),
      edit('rate', '1'),
      save('a'),
      UNDO,
      edit('rate', 'x'),
      save('b'),
    );
    expect(state.plans.map(({ name }) => name)).toEqual(['a']);
  });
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
    [{ planA: { ...RELEASED, solveStage: 1 } }, { tax: '1'.repeat(73) }, { rise: '\x1b' }].map(isTaken),
  ).toEqual([false, false, false]);
  expect(resumed({ ...RELEASED, amount: '\u202e100', fee: '1\u2028' }).form).toMatchObject({
    stages: [{ amount: '100' }],
    fee: '1?',
  });
});

test('a plan has from 1 to 12 stages', () => {
  const add = { type: 'add-stage', after: 0, isSpending: false };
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
  expect([0, 1].map((stage) => solving({ type: 'add-stage', after: stage, isSpending: false }))).toEqual([
    'deposit 2',
    'deposit 1',
  ]);
  expect([0, 1].map((stage) => solving({ type: 'remove-stage', stage }))).toEqual(['deposit 0', 'nothing 0']);
});

test('removing a stage leaves the next one its rate and choices', () => {
  const state = holding({ amount: 1, years: 1, rate: 10, compounding: 'yearly' }, { amount: 1000, years: 2 });
  const removed = after(invest, state, { type: 'remove-stage', stage: 0 });
  expect(balanceOf(removed)).toBe('1210.00');
});

test("removing the first stage leaves the plan its amount, and an APY's compounding", () => {
  const state = holding({ amount: 1000, years: 1, rate: '5 APY' }, { years: 2, rate: 10 });
  expect(balanceOf(after(invest, state, { type: 'remove-stage', stage: 0 }))).toBe('1210.00');
});

test.each([
  ['a new rate after an APY', { rate: '0 APY', compounding: undefined }, { rate: '12' }, '1126.83'],
  [
    'future in a payment that follows inflation',
    { rate: '0', inflation: '100' },
    { deposit: '5 future', rise: 'inflation' },
    '1020.00',
  ],
])('a plan from an older release keeps its answer, with %s', (_, first, second, balance) => {
  const laterStages = [{ amount: '', years: '1', rate: '', deposit: '', ...second }];
  const state = resumed({ ...RELEASED, deposit: '', ...first, laterStages });
  const savedAgain = resumed(invest.reduce(state, edit('spread', '1')).record);
  expect([state, savedAgain].map(balanceOf)).toEqual([balance, balance]);
});

test('the name of the open plan follows it through saving, renaming, removal and Undo', () => {
  const nameAfter = (...actions) => after(invest, started(invest), save('a'), ...actions).planName;
  const remove = { type: 'remove-plan', name: 'A' };
  expect([
    nameAfter(edit('rate', '1')),
    nameAfter({ type: 'rename-plan', name: 'a', to: 'b' }),
    nameAfter(remove),
    nameAfter(remove, UNDO),
    nameAfter(RESET),
  ]).toEqual(['a', 'b', undefined, 'a', undefined]);
});

test('plans A and B swap, and a plan with no answer is not kept', () => {
  const state = after(invest, started(invest), { type: 'keep-as-a' }, edit('amount', '0'));
  expect(after(invest, state, { type: 'swap-plans' })).toMatchObject({
    form: state.planA,
    planA: state.form,
  });
  expect(after(invest, state, edit('rate', 'x'), { type: 'keep-as-a' }).planA).toBe(state.planA);
});

test.each([
  [[{ type: 'remove-plan', name: 'a' }], 'Undone: "a" is as it was.'],
  [[{ type: 'rename-plan', name: 'a', to: 'b' }], 'Undone: "a" is as it was.'],
  [[{ type: 'remove-plan', name: 'a' }, save('a')], 'Undone: "a" is no longer saved.'],
  [[edit('rate', '1')], 'Undone.'],
])('after %j, Undo says: %s', (actions, text) => {
  expect(invest.reduce(after(invest, started(invest), save('a'), ...actions), UNDO).notice.text).toBe(text);
});

test.each([
  [{ type: 'rename-plan', name: 'A', to: 'b' }, '"a" is now "b".', { plans: [{ name: 'b' }] }],
  [{ type: 'rename-plan', name: 'a', to: 'A' }, '"a" is now "A".', { plans: [{ name: 'A' }] }],
  [{ type: 'rename-plan', name: 'a', to: ' ' }, 'Give the plan a name.', { plans: [{ name: 'a' }] }],
  [{ type: 'open-plan', name: 'a' }, 'Opened "a".', { planA: undefined, inTodaysMoney: true }],
  [{ type: 'swap-plans' }, 'Only a plan with an answer can be kept.', { form: { fee: 'x' } }],
  [
    RESET,
    'Reset. Undo brings your figures back.',
    { planA: undefined, inTodaysMoney: undefined, plans: [{ name: 'a' }] },
  ],
])('while plans are compared, %j says %s', (action, text, state) => {
  const before = after(invest, started(invest), save('a'), KEEP, { type: 'switch-money' }, edit('fee', 'x'));
  expect(invest.reduce(before, action)).toMatchObject({ state, notice: { text } });
});

test('typing is a new step in another stage, or after any other change', () => {
  const state = holding({ years: 1, rate: 0 }, { years: 1 });
  const left = (...actions) =>
    after(invest, state, edit('deposit', '1'), ...actions, UNDO).form.stages[0].deposit;
  expect([
    left(edit('deposit', '12')),
    left(edit('deposit', '2', 1)),
    left(KEEP, edit('deposit', '12')),
  ]).toEqual(['', '1', '1']);
});

test('a payment keeps its direction as it is typed again, until a sign or its row turns it', () => {
  const depositAfter = (...actions) => after(invest, started(invest), ...actions).form.stages[0].deposit;
  const spending = [edit('deposit', '-'), edit('deposit', '5')];
  expect([
    depositAfter(...spending),
    depositAfter(...spending, edit('deposit', ''), edit('deposit', '7 today')),
    depositAfter(...spending, edit('deposit', '+5')),
    depositAfter(edit('deposit', '5'), pick('direction', 'spend')),
    depositAfter(edit('deposit', '(20)'), pick('direction', 'save')),
  ]).toEqual(['-5', '-7 today', '5', '-5', '20']);
});

test("another window's change is announced only if it changes the plan", () => {
  const noticeOf = (action) =>
    invest.reduce(started(invest), invest.adopt(after(invest, started(invest), action))).notice?.text;
  expect([save('a'), edit('rate', '1')].map(noticeOf)).toEqual([
    undefined,
    'The plan was changed in another window.',
  ]);
});

test('a record may hold the longest sum with its money, and only a name that could be typed', () => {
  expect(v.is(invest.schema, { ...RELEASED, target: `${'1'.repeat(64)} future` })).toBe(true);
  expect(['a', ' ', 'a\nb'].map((name) => v.is(invest.schema, { named: [{ name }] }))).toEqual([
    true,
    false,
    false,
  ]);
});

test('removing a stage leaves the next one a rate and choices of its own', () => {
  const state = holding({ rate: 1, timing: 'start' }, { rate: 2, timing: 'end' }, { rate: 3 });
  expect(invest.reduce(state, { type: 'remove-stage', stage: 0 })).toMatchObject({
    state: { form: { stages: [{ rate: '2', timing: 'end' }, { rate: '3' }] } },
    notice: { text: 'The stage Save is removed.' },
  });
});

test('solving for another figure keeps the one that was found', () => {
  const state = holding({ years: 1, rate: 0, solve: 'deposit', target: 120 });
  expect(after(invest, state, { type: 'solve', unknown: 'years', stage: 0 }).form.stages[0].deposit).toBe(
    '10.00',
  );
});
