import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reportsJson } from '#tools/invest/cli/json.ts';
import { answerOf } from '#tools/invest/model/calculate.ts';
import { commandLines, commandOf } from '#tools/invest/model/command-line.ts';
import { FIELDS } from '#tools/invest/model/fields.ts';
import { UNKNOWNS } from '#tools/invest/model/goal.ts';
import { formOf, investWith } from '../plans.ts';

const { constantFrom: anyOf, record } = fc;
const SUMS = ['', '$1.250,00', '１２k', '1.1250', '=100 zł/3', '=$900/7', '300 today', '40 future'];
const choices = Object.fromEntries(
  ['compounding', 'depositEvery', 'timing'].map((name) => [name, anyOf(...FIELDS[name].choices)]),
);
const anyStage = record(
  {
    amount: anyOf(...SUMS),
    years: anyOf('2', '4m', '1 year and 6 months', '=65-62', '2,125'),
    rate: anyOf('', '3,125 %', '4.5% APY', '=10/3 AER', '=7%-0.5%', '-1'),
    deposit: anyOf(...SUMS, '(20)', '-9 today'),
    rise: anyOf('', 'infl', '2'),
    ...choices,
  },
  { requiredKeys: ['amount', 'years', 'rate'] },
);
const anyWhole = record({
  age: anyOf('', '40y 1m'),
  fee: anyOf('', ',5'),
  tax: anyOf('', '20%'),
  inflation: anyOf('0', '3'),
  spread: anyOf('', '1'),
  target: anyOf('0', '90k', '90k today'),
  solve: anyOf('nothing', ...UNKNOWNS),
});

test('the command gives the same answer, for any plan, and holds nothing that a shell expands', async () => {
  const anyForm = fc
    .tuple(fc.array(anyStage, { minLength: 1, maxLength: 3 }), anyWhole, fc.nat())
    .map(([stages, whole, number]) => {
      const ending = whole.age ? [{ until: 52 }] : [];
      return { ...formOf(...stages, ...ending), ...whole, solveStage: number % stages.length };
    })
    .filter(answerOf);
  await fc.assert(
    fc.asyncProperty(anyForm, async (form) => {
      const command = commandOf(form);
      expect(command).toMatch(/^parlor invest( [\w.-]+| "[^"$`\\!]+")+$/);
      const { stdout } = await investWith(`${command.replace('parlor invest ', '')} --json`);
      expect(stdout).toBe(`${JSON.stringify(reportsJson({ answer: answerOf(form), command }))}\n`);
    }),
    { numRuns: 40 },
  );
});

test('a long command breaks between options, and at each stage', () => {
  expect(
    commandLines(formOf({ amount: '10k', years: '4m', rate: 3, volatility: 9 }, { years: 1 }), 32),
  ).toEqual([
    'parlor invest --volatility 9 \\',
    '  --amount 10000 --years 4m \\',
    '  --rate 3 \\',
    '  --then --years 1',
  ]);
});

test('a line may be as long as its room, with its backslash', () => {
  const form = formOf({ amount: 1, years: 2, rate: 3 });
  expect([26, 25].map((width) => commandLines(form, width)[0])).toEqual([
    'parlor invest --amount 1 \\',
    'parlor invest \\',
  ]);
});
