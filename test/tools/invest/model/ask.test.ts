import { expect, test } from 'vitest';
import { ask, unsolved } from '#tools/invest/model/ask.ts';
import { problemsOf } from '#tools/invest/model/calculate.ts';
import { briefAnswerOf, formOf } from '../plans.ts';

const SAVING = { age: 30, years: 10, rate: 0, deposit: 1000 };
const LIFE = formOf(SAVING, { until: 60, deposit: -250 });

test.each([
  ['retire', 'You can retire at 36'],
  ['draw', 'You can draw 500.00 a month from age 40'],
  ['last', 'Lasts until age 80'],
  ['deposit', 'You need to save 500.00 a month until age 40'],
])('%s applies to the stage that it is about, whichever is open', (question, answer) => {
  expect([0, 1].map((open) => briefAnswerOf(ask(LIFE, question, open).form))).toEqual([answer, answer]);
});

test('the open stage settles which of two saving stages is meant, and the amount is always the first', () => {
  const form = formOf(SAVING, { years: 1, deposit: 5 }, { years: 1, deposit: -5 });
  const stagesFor = (question) => [0, 1, 2].map((open) => ask(form, question, open).form.solveStage);
  expect(['deposit', 'years', 'amount', 'rate'].map(stagesFor)).toEqual([
    [0, 1, 0],
    [0, 1, 0],
    [0, 0, 0],
    [0, 0, 0],
  ]);
});

test('a plan that ends by saving gets a stage to draw in, until 95 and with prices', () => {
  const { form, next } = ask(formOf({ ...SAVING, inflation: 2 }), 'retire', 0);
  expect([form.stages[1], next]).toMatchObject([
    { until: '95', rise: 'inflation' },
    { name: 'deposit', stage: 1 },
  ]);
});

test('a plan that draws from its start gets a stage to wait in', () => {
  const drawing = formOf({ age: 75, amount: 12000, years: 5, rate: 0, deposit: -100 });
  expect(briefAnswerOf(ask(drawing, 'retire', 0).form)).toBe('You can retire at 85');
});

test('a withdrawal without its minus sign is asked for, and not answered', () => {
  const form = formOf({ amount: 5000, rate: 0, deposit: 100, solve: 'years', target: 0 });
  expect(problemsOf(form)).toMatchObject([
    { name: 'deposit', text: expect.stringContaining('what you draw') },
  ]);
});

test('a figure that was found stays in its field when solving stops, unless one was typed there', () => {
  const left = (deposit) => unsolved(formOf({ years: 1, rate: 0, deposit, solve: 'deposit', target: 120 }));
  expect(['', '7'].map((deposit) => left(deposit).stages[0].deposit)).toEqual(['10.00', '7']);
});

test.each([
  ['4', '10y'],
  ['7', '7'],
])('when the question changes, years of %s become %s, since only the example gives way', (years, kept) => {
  const saving = { age: 40, years, rate: 0, deposit: 100, solve: 'years', target: 0 };
  const { form, next } = ask(formOf(saving, { until: 60, deposit: -100 }), 'deposit', 0);
  expect([form.stages[0].years, next]).toEqual([kept, { name: 'until', stage: 0 }]);
});

test('whoever has saved enough is told so before what they could take out', () => {
  const form = formOf({ amount: 2200, years: 1, rate: 0, solve: 'deposit', target: 1000 });
  expect(briefAnswerOf(form)).toBe('You need to save no more, and could take out 100.00 a month');
});

const SAVER = { years: 10, rate: 0, deposit: 100 };
const [DRAW, PAUSE] = [{ years: 1, deposit: -5 }, { years: 1 }];

test.each([
  ['draw', [SAVER], 0, { solveStage: 1, target: '0', stages: [{}, { years: '25', rise: '' }] }, 'years 1'],
  ['draw', [SAVER, DRAW, DRAW], 1, { solveStage: 1 }, 'years 1'],
  ['draw', [SAVER, DRAW, DRAW], 0, { solveStage: 2 }, 'years 2'],
  ['draw', [SAVER, DRAW, SAVER], 1, { solveStage: 3 }, 'years 3'],
  ['draw', Array(12).fill({ ...SAVER, years: 1 }), 0, { solveStage: 11 }, 'years 11'],
  ['last', [SAVER, DRAW, PAUSE], 0, { solve: 'years', solveStage: 1 }, 'deposit 1'],
  ['retire', [SAVER, PAUSE, DRAW], 0, { solveStage: 1, stages: [{}, {}, { until: '95' }] }, 'age 0'],
  ['deposit', [{ ...DRAW, rate: 0 }, PAUSE], 0, { solveStage: 1, target: '' }, 'target 0'],
  ['deposit', [{ ...SAVER, target: 7 }, DRAW], 0, { target: '7' }, 'target 0'],
  ['rate', [SAVER, SAVER], 1, { solveStage: 1 }, 'target 0'],
])('question %#, %s, is put to the right stage', (question, stages, open, form, next) => {
  const asked = ask(formOf(...stages), question, open);
  expect([asked.form, `${asked.next.name} ${asked.next.stage}`]).toMatchObject([form, next]);
});
