import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reportsJson } from '#tools/invest/cli/json.ts';
import { answerOf } from '#tools/invest/model/form/calculate.ts';
import { commandOf } from '#tools/invest/model/form/command-line.ts';
import { FIELDS } from '#tools/invest/model/form/fields.ts';
import { UNKNOWNS } from '#tools/invest/model/solve/goal.ts';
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
const FLOWS = [
  { kind: 'income', text: 'Rent: =100/3 monthly in 4m for 1y 2m rising 2,5 %' },
  { kind: 'expense', text: 'Крыша: €1.250,00 today at age 41 flat' },
  { kind: 'income', text: '１２k/year' },
];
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
      const flows = FLOWS.slice(number % 4).filter(({ text }) => whole.age || !text.includes('age'));
      return { ...formOf(...stages, ...ending), ...whole, flows, solveStage: number % stages.length };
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

test.each([
  ['Pension: $1.000,50 per month from age 67', '"Pension: 1000.5 a month from 67"'],
  ["Mum's flat: 200k in 18m flat", `"Mum's flat: 200000 in 1.5 years flat"`],
  ['$(reboot) `x`!: 5 at 50', "'$(reboot) `x`!: 5 at 50'"],
  ['it\'s "$HOME" \\ “x”: 5', `"it's HOME  x: 5"`],
  ['5', '5'],
])('the income %s is written %s, which no shell expands', (text, written) => {
  const form = { ...formOf({ age: 40, years: 40, rate: 0 }), flows: [{ kind: 'income', text }] };
  expect(commandOf(form)).toBe(`parlor invest --age 40 --years 40 --rate 0 --income ${written}`);
});

test('spending that follows prices on the tab says so in its command', () => {
  const form = formOf({ amount: 9, years: 1, rate: 0, deposit: '-=100/3', inflation: 2 });
  expect(commandOf({ ...form, spendingFollowsPrices: true })).toContain(
    '--deposit "-=100/3" --rise inflation',
  );
});
