import { expect, test } from 'vitest';
import { choiceOf } from '#tools/invest/model/form/form.ts';
import { ask, fieldAfterAsking, unsolved } from '#tools/invest/model/form/questions.ts';
import { problemsOf } from '#tools/invest/model/form/read.ts';
import { briefAnswerOf, formOf } from '../plans.ts';

const SAVING = { age: 30, years: 10, rate: 0, deposit: 1000 };
const LIFE = formOf(SAVING, { until: 60, deposit: -250 });

test.each([
  ['retire', 'You can retire at 36'],
  ['draw', 'You can spend 500.00 a month from age 40'],
  ['last', 'Lasts until age 80'],
  ['deposit', 'You need to save 500.00 a month until age 40'],
])('%s applies to the stage that it is about, whichever is open', (question, answer) => {
  expect([0, 1].map((open) => briefAnswerOf(ask(LIFE, question, open)))).toEqual([answer, answer]);
});

test('the open stage settles which of two saving stages is meant, and the amount is always the first', () => {
  const form = formOf(SAVING, { years: 1, deposit: 5 }, { years: 1, deposit: -5 });
  const stagesFor = (question) => [0, 1, 2].map((open) => ask(form, question, open).solveStage);
  expect(['deposit', 'years', 'amount', 'rate'].map(stagesFor)).toEqual([
    [0, 1, 0],
    [0, 1, 0],
    [0, 0, 0],
    [0, 0, 0],
  ]);
});

test('a plan that ends by saving gets a stage to spend in, until 95, and is asked how much', () => {
  const form = ask(formOf(SAVING), 'retire', 0);
  expect([form.stages[1].until, problemsOf(form), fieldAfterAsking(form)]).toMatchObject([
    '95',
    [{ text: 'Type what you spend each month, such as 2000.' }],
    { name: 'deposit', stage: 1 },
  ]);
});

test('a plan that draws from its start gets a stage to wait in', () => {
  const drawing = formOf({ age: 75, amount: 12000, years: 5, rate: 0, deposit: -100 });
  expect(briefAnswerOf(ask(drawing, 'retire', 0))).toBe('You can retire at 85');
});

test.each(['', '7'])(
  'a figure that was found stays when solving stops, whatever stood there before: %j',
  (deposit) => {
    const form = formOf({ years: 1, rate: 0, deposit, solve: 'deposit', target: 120 });
    expect(unsolved(form).stages[0].deposit).toBe('10.00');
  },
);

test('the next question starts from the age that was found', () => {
  const saving = { age: 40, years: 7, rate: 0, deposit: 100, solve: 'years', target: 0 };
  const form = ask(formOf(saving, { until: 60, deposit: -100 }), 'deposit', 0);
  expect([form.stages[0], fieldAfterAsking(form)]).toMatchObject([
    { years: '', until: '50' },
    { name: 'until', stage: 0 },
  ]);
});

test('a figure that had no answer is left blank, and a target out of sight does not come back', () => {
  const hopeless = formOf({ amount: 1, years: 7, rate: 0, solve: 'years', target: 5 });
  expect(unsolved(hopeless).stages[0].years).toBe('');
  expect(ask(formOf({ amount: 1, years: 7, rate: 0, target: 5 }), 'rate', 0).target).toBe('');
});

test('what is left behind outlasts a change of question, but a goal to save for does not become it', () => {
  const leaving = { ...ask(LIFE, 'retire', 0), target: '5000' };
  const saving = formOf({ ...SAVING, solve: 'years', target: 5000 });
  expect([leaving, saving].map((form) => ask(form, 'draw', 0).target)).toEqual(['5000', '0']);
});

test('a rate that is solved for after an APY is an APY', () => {
  const form = ask(formOf({ amount: 100, years: 2, rate: '5 APY', solve: 'amount', target: 121 }), 'rate', 0);
  expect(choiceOf(form, 'compounding', 0)).toBe('yearly');
});

test('whoever has saved enough is told so before what they could take out', () => {
  const form = formOf({ amount: 2200, years: 1, rate: 0, solve: 'deposit', target: 1000 });
  expect(briefAnswerOf(form)).toBe('You need to save no more, and could take out 100.00 a month');
});

const SAVER = { years: 10, rate: 0, deposit: 100 };
const DRAW = { years: 1, deposit: -5 };
const PAUSE = { years: 1 };

test.each([
  ['draw', [SAVER], 0, { solveStage: 1, target: '0', stages: [{}, { years: '25', rise: '' }] }, 'years 1'],
  ['draw', [SAVER, DRAW, DRAW], 1, { solveStage: 1 }, 'years 1'],
  ['draw', [SAVER, DRAW, DRAW], 0, { solveStage: 2 }, 'years 2'],
  ['draw', [SAVER, DRAW, SAVER], 1, { solveStage: 3 }, 'years 3'],
  ['draw', Array(12).fill({ ...SAVER, years: 1 }), 0, { solveStage: 11 }, 'years 11'],
  ['last', [SAVER, DRAW, PAUSE], 0, { solve: 'years', solveStage: 1 }, 'deposit 1'],
  ['retire', [SAVER, PAUSE, DRAW], 0, { solveStage: 1, stages: [{}, {}, { until: '95' }] }, 'age 0'],
  ['deposit', [{ ...DRAW, rate: 0 }, PAUSE], 0, { solveStage: 1, target: '' }, 'target 0'],
  ['deposit', [{ ...SAVER, solve: 'amount', target: 7 }, DRAW], 0, { target: '7' }, 'years 0'],
  ['rate', [SAVER, SAVER], 1, { solveStage: 1 }, 'target 0'],
])('question %#, %s, is put to the right stage', (question, stages, open, form, next) => {
  const asked = ask(formOf(...stages), question, open);
  const field = fieldAfterAsking(asked);
  expect([asked, `${field.name} ${field.stage}`]).toMatchObject([form, next]);
});
