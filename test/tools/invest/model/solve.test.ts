import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ZERO } from '#lib/decimal.ts';
import { range } from '#lib/list.ts';
import { finish } from '#lib/task.ts';
import { firstEmptying, unpaidIn } from '#tools/invest/model/engine/projection.ts';
import { answering, exactOf } from '#tools/invest/model/solve/answer.ts';
import { filledIn, UNKNOWNS } from '#tools/invest/model/solve/goal.ts';
import { plainMoney, plainSix } from '#tools/invest/model/words/figures.ts';
import { answerLine, solvedText } from '#tools/invest/model/words/headline.ts';
import { noteOf, remarksOf } from '#tools/invest/model/words/remarks.ts';
import { tableRowsOf } from '#tools/invest/model/words/table.ts';
import { anyCharges, anyChoices, anyStage, anyStages, ask, MONTHS, walk } from '../oracle.ts';
import { answerFor, calculated } from '../plans.ts';

const headlineFor = (...stages) => answerLine(answerFor(...stages));

const stages = (least) =>
  fc.record({
    amount: fc.integer({ min: 100, max: 1e6 }),
    years: fc.integer({ min: 4, max: 120 }).map((quarters) => quarters / 4),
    rate: fc.integer({ min: least.rate, max: 1500 }).map((points) => points / 100),
    deposit: fc.integer({ min: least.deposit, max: 2000 }),
    rise: fc.constantFrom('', '', 3),
    fee: fc.constantFrom(0, 0, least.fee),
    ...anyChoices,
  });

function expectFound(projection, unknown, stage) {
  const goal = { unknown, stage };
  const plan = filledIn({ plan: projection.plan, ...goal }, ZERO);
  const { value } = finish(answering({ ...plan, target: projection.end.unrounded }, goal));
  expect(plainSix(exactOf(value).goal.value)).toBe(plainSix(projection.plan.stages[stage][unknown]));
}

test.each(UNKNOWNS)('solving for %s returns the figure that was left out', (unknown) => {
  fc.assert(
    fc.property(stages({ rate: -200, deposit: -50, fee: 0.5 }), (entries) => {
      const projection = answerFor(entries);
      const rows = tableRowsOf(projection, { unit: 'year', inTodaysMoney: false });
      const balances = [entries.amount, ...rows.map(({ balance }) => balance)];
      const directions = new Set(rows.map(({ balance }, year) => balance.cmp(balances[year])));
      // A balance that rises and then falls passes a figure twice.
      fc.pre(!firstEmptying(projection) && directions.size === 1 && !directions.has(0));
      expectFound(projection, unknown, 0);
    }),
    { numRuns: 20 },
  );
});

test.each(UNKNOWNS)('the %s of any stage can be solved for', (unknown) => {
  const plans = fc.array(stages({ rate: 50, deposit: 0, fee: 0 }), { minLength: 2, maxLength: 3 });
  fc.assert(
    fc.property(plans, fc.nat(), (entries, pick) =>
      expectFound(answerFor(...entries), unknown, pick % entries.length),
    ),
    { numRuns: 15 },
  );
});

test('doubling in 10 years with daily compounding', () => {
  const projection = answerFor({
    amount: 1000,
    years: 10,
    compounding: 'daily',
    solve: 'rate',
    target: 2000,
  });
  expect([plainSix(projection.plan.stages[0].rate), plainMoney(projection.end.balance)]).toEqual([
    (36_500 * (2 ** (1 / 3650) - 1)).toFixed(6),
    '2000.00',
  ]);
});

test('the rate at which withdrawals last exactly the term', () => {
  const projection = answerFor({
    amount: 100_000,
    years: 30,
    deposit: -599.55,
    solve: 'rate',
    target: 0,
  });
  expect(projection.plan.stages[0].rate.toFixed(4)).toBe('6.0000');
});

test.each([
  [{ solve: 'years', amount: 1000, rate: 0 }, 'not within 100 years'],
  [{ solve: 'years', amount: 1000, rate: 0.01 }, 'not within 100 years'],
  [{ solve: 'years', amount: 0, rate: 5 }, 'not within 100 years'],
  [{ solve: 'years', amount: 100, rate: -10, deposit: 10 }, 'not within 100 years'],
  [{ solve: 'rate', amount: 0, years: 10 }, 'no rate up to 1,000%'],
  [{ solve: 'rate', amount: 1000, years: 0 }, 'no rate up to 1,000%'],
  [{ solve: 'deposit', amount: 1000, years: 0, rate: 5 }, 'no deposit is made'],
  [{ solve: 'amount', years: 100, rate: -90 }, 'no amount up to'],
  [{ solve: 'deposit', amount: '1000b', years: 0.001, rate: 5 }, 'no deposit up to'],
  [{ solve: 'rate', amount: 1000, years: 100, deposit: -100 }, 'the balance jumps past it'],
  [{ solve: 'amount', years: 5, rate: -50, compounding: 'simple' }, 'no amount up to'],
])('%j cannot reach 2,000', (entries, cause) => {
  expect(calculated({ ...entries, target: 2000 }).problem).toMatch(new RegExp(`cannot be reached.*${cause}`));
});

test.each([
  [{ solve: 'years', amount: 5000, rate: 5 }, '0.000000'],
  [{ solve: 'years', amount: 5000, rate: 0, deposit: -100 }, '2.500000'],
  [{ solve: 'amount', years: 10, rate: 5, deposit: 100 }, '0.000000'],
  [{ solve: 'deposit', amount: 5000, years: 10, rate: 0 }, '-25.000000'],
  [{ solve: 'rate', amount: 2000, years: 10 }, '0.000000'],
])('%j has already met 2,000', (entries, value) => {
  const { goal } = answerFor({ ...entries, target: 2000 });
  expect([goal.isAlreadyMet, plainSix(goal.value)]).toEqual([true, value]);
});

test.each(['amount', 'deposit'])(
  'a needed %s of under half a cent is one cent, not a goal already met',
  (solve) => {
    const { goal } = answerFor({ solve, amount: 0, years: 100, rate: 20, target: 1000 });
    expect([plainMoney(goal.value), goal.isAlreadyMet]).toEqual(['0.01', false]);
  },
);

test('it says when the nearest cent falls short', () => {
  expect(remarksOf(answerFor({ solve: 'deposit', amount: 0, years: 60, rate: 12, target: '1m' }))).toEqual([
    'It ends 474.43 short; 7.75 is enough.',
  ]);
});

test('money that outlasts the limit is not said to last 0 years', () => {
  const lasting = { solve: 'years', amount: '100k', rate: 5, target: 0 };
  expect(calculated({ ...lasting, deposit: -418 }).problem).toContain('the money lasts for over 100 years');
  expect(calculated({ ...lasting, deposit: -418, target: 1 }).problem).toContain(
    'stays above the target for over 100',
  );
  expect(
    answerFor({ ...lasting, deposit: -420 })
      .goal.value.times(12)
      .toFixed(6),
  ).toBe('1163.000000');
});

test('a target near the peak of simple interest less a fee is found, and one above it is not', () => {
  const peaking = { solve: 'years', amount: 10_000, rate: 5, fee: 2, compounding: 'simple' };
  expect(plainMoney(answerFor({ ...peaking, target: 13_637.5 }).end.balance)).toBe('13637.50');
  expect(calculated({ ...peaking, target: 14_000 }).problem).toContain('not within 100 years');
});

test('the balance after 100 years gives 100 years, though it was rounded up', () => {
  expect(plainSix(answerFor({ solve: 'years', amount: 100, rate: 2, target: 737.68 }).goal.value)).toBe(
    '100.000000',
  );
});

test('a withdrawal that the nearest cent overdraws is given with one that lasts', () => {
  const entries = { solve: 'deposit', amount: '100k', years: 50, rate: 10, target: 0 };
  expect([headlineFor(entries), ...remarksOf(answerFor(entries))]).toEqual(['You can spend 839.10 a month']);
  expect(noteOf(answerFor(entries))).toContain(
    'These figures are for the nearest cent, 839.11, which ends 77.23 short.',
  );
});

test('an amount solved to fund withdrawals pays every one in full, and a cent less would not', () => {
  const drawdowns = fc.record({
    years: fc.integer({ min: 1, max: 40 }),
    rate: fc.integer({ min: 0, max: 1200 }).map((points) => points / 100),
    deposit: fc.integer({ min: -5000, max: -1 }),
  });
  fc.assert(
    fc.property(drawdowns, (entries) => {
      const { end, goal } = answerFor({ ...entries, solve: 'amount', target: 0 });
      expect(end.withdrawn.toNumber()).toBe(-12 * entries.years * entries.deposit);
      const less = answerFor({ ...entries, amount: goal.value.minus(0.01) });
      expect(unpaidIn(less.stages).gt(0)).toBe(true);
    }),
    { numRuns: 25 },
  );
});

test.each([
  [{ amount: 500_000, rate: 5, deposit: -3000, target: 0 }, 'Lasts 23 years 9 months', 286],
  [{ amount: '1m', rate: 3, deposit: -50_000, depositEvery: 'year', target: 0 }, 'Lasts 31 years', 32],
  [
    { amount: 500, rate: 0, deposit: -100, depositEvery: 'year', target: 250 },
    'Falls to 250.00 after 3 years',
    3,
  ],
  [{ rate: 5, deposit: 1000, target: 12_600 }, 'Reaches 12,600.00 after 1 year 1 month', 13],
  [{ rate: 5, deposit: 1000, target: 12_278.86 }, 'Reaches 12,278.86 after 1 year', 12],
  [{ rate: 5, deposit: 1000, target: 12_278.87 }, 'Reaches 12,278.87 after 1 year 1 month', 13],
  [{ rate: 0, deposit: 100, depositEvery: 'fortnight', target: 950 }, 'Reaches 950.00 after 20 weeks', 10],
  [{ amount: 5000, rate: 0, deposit: -100, target: 2000 }, 'Falls to 2,000.00 after 2 years 6 months', 30],
  [{ amount: 1000, rate: 2.5, target: 1200 }, 'Reaches 1,200.00 after about 7 years 4 months', undefined],
  [{ amount: 5000, rate: 5, target: 2000 }, 'The target is already met without waiting', undefined],
  [
    {
      amount: '1m',
      rate: '3 APY',
      deposit: -50_000,
      depositEvery: 'year',
      timing: 'start',
      rise: 'inflation',
      inflation: 3,
      target: 0,
    },
    'Lasts 20 years',
    20,
  ],
])('the term for %j is said once: %s', (entries, headline, payments) => {
  const answer = answerFor({ ...entries, solve: 'years' });
  expect([
    answerLine(answer),
    answer.goal.payments,
    remarksOf(answer).filter((remark) => /year|month/.test(remark)),
  ]).toEqual([headline, payments, []]);
});

test('a person is shown the plan up to the payment that reaches the goal, and a script the fraction', () => {
  const answer = answerFor({ solve: 'years', rate: 5, deposit: 1000, target: 12_600 });
  const { end } = answer;
  expect([end.paidIn, end.balance, exactOf(answer).end.balance].map(plainMoney)).toEqual([
    '13000.00',
    '13330.02',
    '12600.00',
  ]);
});

test('a solved rate goes on into the stages that share it, and no further', () => {
  const first = { solve: 'rate', amount: 1000, years: 1, compounding: 'yearly', target: 1210 };
  const projection = answerFor(first, { years: 1 }, { years: 1, rate: 0 }, { years: 1 });
  expect(projection.plan.stages.map(({ rate }) => rate.toFixed(6))).toEqual([
    '10.000000',
    '10.000000',
    '0.000000',
    '0.000000',
  ]);
});

test.each([
  ['deposit', { years: 10 }, 'You need to save no more, and could take out 100.00 a month for 10 years'],
  ['years', { deposit: -100 }, 'You can spend for 10 years'],
  ['amount', { years: 10, deposit: -100 }, 'Amount needed today 12,000.00'],
])('a solved %s does not borrow from a sum that comes later', (solve, entries, headline) => {
  const plan = [
    { amount: 12_000, rate: 0, ...entries, solve, target: 1000 },
    { amount: 50_000, years: 1 },
  ];
  expect([headlineFor(...plan), remarksOf(answerFor(...plan))[0]]).toEqual([
    headline,
    expect.stringContaining('ends above the target'),
  ]);
});

test('a later sum is solved either way, and never for more than is there', () => {
  const sumFor = (target, deposit = '') =>
    headlineFor({ amount: 1000, years: 1, rate: 0 }, { solve: 'amount', years: 1, deposit, target });
  expect([sumFor(1500), sumFor(400), sumFor(400, 100)]).toEqual([
    'You need to pay in 500.00 after 1 year',
    'You can take out 600.00 after 1 year',
    'You can take out 1,000.00 after 1 year',
  ]);
});

test('a solved term has only the years that the other stages leave', () => {
  const reaching = (target) =>
    calculated({ amount: 0, years: 90, rate: 0 }, { solve: 'years', deposit: 1, target });
  expect([reaching(120).answer.goal.value.toNumber(), reaching(121).problem]).toEqual([
    10,
    'The target cannot be reached: not within 10 years.',
  ]);
});

test('a goal whose last payment would fall after 100 years ends with the hundredth', () => {
  const projection = answerFor(
    { years: '6m', rate: 0 },
    { solve: 'years', deposit: 1, depositEvery: 'year', target: 99.25 },
  );
  expect(projection.end.years.toFixed()).toBe('100');
});

const whole = (min, max) => fc.integer({ min, max });
const RARELY = fc.constantFrom('year', 'year', 'quarter');
const saving = anyStage({
  amount: whole(0, 5000),
  deposit: whole(1000, 3000),
  depositEvery: RARELY,
  rate: whole(0, 8),
});
const drawing = anyStage({
  amount: fc.constant(0),
  deposit: whole(-2500, -500),
  depositEvery: RARELY,
  length: whole(3, 9),
});
const YEARS_OF_FIRST = { goal: { unknown: 'years', stage: 0 }, target: 0 };

test.each([
  ['a term of its own', false],
  ['a fixed end', true],
])('before withdrawals with %s, a solved term is the fewest payments that will do', (_, hasFixedEnd) => {
  fc.assert(
    fc.property(saving, drawing, anyCharges, (save, later, charges) => {
      const draw = { ...later, depositEvery: save.depositEvery, months: 12 * Math.ceil(later.months / 12) };
      const { value } = ask([save, { ...draw, until: hasFixedEnd ? 60 : undefined }], {
        ...charges,
        ...YEARS_OF_FIRST,
        age: 50,
      });
      fc.pre(value?.goal.isAlreadyMet === false && value.goal.payments < 25);
      const walked = range(value.goal.payments + 1).map((payments) => {
        const months = payments * MONTHS[save.depositEvery];
        return walk(
          [
            { ...save, months },
            { ...draw, months: hasFixedEnd ? 120 - months : draw.months },
          ],
          charges,
        );
      });
      expect(walked.findIndex(({ isPaidInFull }) => isPaidInFull)).toBe(value.goal.payments);
      expect(plainMoney(value.end.balance)).toBe(walked.at(-1).stageEnds[1]);
    }),
    { numRuns: 15 },
  );
});

test('money lasts for the term that is named, with its figures, and for no payment longer', () => {
  fc.assert(
    fc.property(drawing, whole(3000, 30_000), anyCharges, (draw, amount, charges) => {
      const { value } = ask([{ ...draw, amount }], { ...charges, ...YEARS_OF_FIRST });
      fc.pre(value !== undefined);
      const { years, balance, withdrawn } = value.end;
      const [named, longer] = [0, MONTHS[draw.depositEvery]].map((more) =>
        walk([{ ...draw, amount, months: 12 * years + more }], charges),
      );
      expect([named.isPaidInFull, longer.isPaidInFull]).toEqual([true, false]);
      expect([balance, withdrawn].map(plainMoney)).toEqual([named.stageEnds[0], named.totals[1]]);
    }),
    { numRuns: 20 },
  );
});

test('a solved rate and its yearly return each reach the target as they are shown, and a hundredth less does not', () => {
  const plans = anyStages({ amount: whole(1000, 9000), deposit: whole(0, 500), depositEvery: RARELY });
  fc.assert(
    fc.property(plans, anyCharges, whole(80, 150), ([first, ...rest], charges, percent) => {
      const endWith = (change) => Number(walk([{ ...first, ...change }, ...rest], charges).stageEnds.at(-1));
      const target = Math.round((endWith({}) * percent) / 100);
      const { value } = ask([first, ...rest], { ...charges, goal: { unknown: 'rate', stage: 0 }, target });
      fc.pre(value?.goal.value.isZero() === false);
      const [rate, yearly] = [solvedText(value), /-?[\d,.]+%/.exec(answerLine(value))[0]].map((text) =>
        Number.parseFloat(text.replace(',', '')),
      );
      const changes = [{ rate }, { rate: yearly, compounding: 'yearly' }];
      expect(changes.map((change) => endWith(change) >= target)).toEqual([true, true]);
      expect(changes.map((change) => endWith({ ...change, rate: change.rate - 0.01 }) > target)).toEqual([
        false,
        false,
      ]);
    }),
    { numRuns: 20 },
  );
});

test.each([
  [11_386.28, '3.25%'],
  [11_386.29, '3.26%'],
])('a target of %s, which is to the cent, needs %s', (target, rate) => {
  expect(solvedText(answerFor({ amount: 10_000, years: 4, solve: 'rate', target }))).toBe(rate);
});

test('under simple interest, a solved withdrawal is the most that lasts', () => {
  const stage = {
    amount: 100_000,
    months: 264,
    rate: 5,
    compounding: 'simple',
    depositEvery: 'month',
    timing: 'end',
    rise: 0,
  };
  const { value } = ask([stage], { goal: { unknown: 'deposit', stage: 0 }, target: 0 }).value.goal;
  const lasts = (deposit) => walk([{ ...stage, deposit }], { fee: 0, tax: 0 }).isPaidInFull;
  expect([value, value.minus(0.01)].map((deposit) => lasts(deposit.toNumber()))).toEqual([true, false]);
});

test("a target in today's money moves away as the term grows", () => {
  const question = { ...YEARS_OF_FIRST, inflation: 10, target: 1000, isTargetToday: true };
  const {
    goal,
    plan: { target },
  } = ask([{ deposit: 400, depositEvery: 'year' }], question).value;
  expect([goal.payments, plainMoney(target)]).toEqual([4, '1464.10']);
  expect(ask([{ amount: 900, rate: 5 }], question).problem).toContain('not within 100 years');
});
