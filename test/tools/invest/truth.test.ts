// What is said and drawn about random plans, read back as a person would and held against their figures.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '#lib/task.ts';
import { courseOf } from '#tools/invest/model/engine/course.ts';
import { ticksOf } from '#tools/invest/model/engine/time.ts';
import { FIELD_NAMES, fieldOf } from '#tools/invest/model/form/fields.ts';
import { outlookOf } from '#tools/invest/model/risk/outlook.ts';
import { estimatedSurplus } from '#tools/invest/model/solve/goal.ts';
import { comparisonOf } from '#tools/invest/model/words/compare.ts';
import { answerLine } from '#tools/invest/model/words/headline.ts';
import { remarksOf } from '#tools/invest/model/words/remarks.ts';
import { tableOf } from '#tools/invest/model/words/table.ts';
import { chartOf } from '#tools/invest/tab/chart-spec.ts';
import { anyCharges, anyStages, ask, walk } from './oracle.ts';
import { answerFor } from './plans.ts';

const RUNS = { numRuns: 25 };

const whole = (min, max) => fc.integer({ min, max });
const numberIn = (text, pattern = /-?[\d,]+\.\d\d/) =>
  Number(pattern.exec(text)?.at(-1).replaceAll(',', '') ?? 0);
const plans = anyStages({
  amount: whole(0, 20_000),
  depositEvery: fc.constantFrom('month', 'quarter', 'year'),
  compounding: fc.constantFrom('monthly', 'yearly', 'simple'),
  rate: whole(0, 12),
});

/** The areas of a chart that have any thickness at a place, each with its top. */
function drawnAt({ areas }, x) {
  const seen = areas.filter(({ low, high }) => high(x) - (low?.(x) ?? 0) > 0.005);
  return Object.fromEntries(seen.map(({ label, high }) => [label ?? 'Balance', high(x)]));
}

test('a solved sum, paid as it is said, ends on the target or as short of it as is said', () => {
  const unknowns = fc.constantFrom('amount', 'deposit');
  fc.assert(
    fc.property(plans, anyCharges, unknowns, whole(0, 90_000), (stages, charges, unknown, target) => {
      const { value } = ask(stages, { ...charges, goal: { unknown, stage: 0 }, target });
      fc.pre(value !== undefined);
      const line = answerLine(value);
      const remarks = remarksOf(value).join(' ');
      const said = /spend|take out/.test(line) ? -numberIn(line) : numberIn(line);
      const { stageEnds, isPaidInFull } = walk(stages.with(0, { ...stages[0], [unknown]: said }), charges);
      const shortfall = Math.max(0, target - stageEnds.at(-1));
      expect(shortfall).toBeCloseTo(numberIn(remarks, /ends (\S+) short/), 2);
      expect(isPaidInFull).toBe(true);
      const worth = target / (1 + charges.inflation / 100) ** value.end.years;
      expect(numberIn(remarks, /The target of \S+ is worth (\S+)/)).toBeCloseTo(worth, 1);
    }),
    RUNS,
  );
});

test('money that is said to last so long pays every withdrawal until then, and not the next', () => {
  const drawing = anyStages({
    amount: whole(3000, 9000),
    deposit: whole(-2000, -900),
    depositEvery: fc.constant('month'),
  });
  fc.assert(
    fc.property(drawing, anyCharges, ([stage], charges) => {
      const line = answerLine(ask([{ ...stage, months: 60 }], charges).value);
      const months = numberIn(line, /^Lasts (\d+) months?$/);
      const isPaidFor = (term) => walk([{ ...stage, months: term }], charges).isPaidInFull;
      expect([isPaidFor(months), isPaidFor(months + 1)]).toEqual([true, false]);
    }),
    RUNS,
  );
});

test("the chart's top is the table's balance, in either money", () => {
  fc.assert(
    fc.property(plans, anyCharges, fc.boolean(), (stages, charges, inTodaysMoney) => {
      const { value } = ask([...stages, { months: 36 }], { ...charges, age: 30 });
      const chart = chartOf({ answer: value, inTodaysMoney });
      for (const [age, ...cells] of tableOf(value, undefined, inTodaysMoney).rows.slice(0, -1)) {
        const { 'Value lost': lost, ...parts } = age > chart.to ? {} : drawnAt(chart, Number(age));
        expect(Math.max(0, ...Object.values(parts))).toBeCloseTo(numberIn(cells.at(-1)), 1);
      }
    }),
    RUNS,
  );
});

test('the verdict, the table and the chart agree on which plan has more', () => {
  fc.assert(
    fc.property(plans, plans, anyCharges, (ofA, ofB, charges) => {
      const [a, b] = [ofA, ofB].map(
        (stages) => ask([...stages, { until: 50 }], { ...charges, age: 0 }).value,
      );
      const chart = chartOf({ answer: b, planA: a, inTodaysMoney: false });
      const { rows } = tableOf(b, a, false);
      const leaders = rows.map((row) => ({ 1: 'B', '-1': 'A' })[Math.sign(numberIn(row[3]))]);
      function leaderAt(age) {
        const lead = chart.curves[0].at(age) - chart.areas[0].high(age);
        return { 1: 'B', '-1': 'A' }[Math.sign(Math.round(100 * lead))];
      }
      const charted = rows.filter(([age]) => age <= chart.to).map(([age]) => leaderAt(Number(age)));
      expect(charted).toEqual(leaders.slice(0, charted.length));
      const { verdict } = comparisonOf(a, b);
      // A plan that runs out is told by how long it lasts.
      if (/Lasts/.test(`${answerLine(a)} ${answerLine(b)}`)) return void expect(verdict).toMatch(/ lasts? /);
      expect(numberIn(verdict) * (verdict.includes('less') ? -1 : 1)).toBe(numberIn(rows.at(-1)[3]));
      const from = numberIn(verdict, /overtakes . at (\d+)/);
      expect(new Set(leaders.slice(from)).size === 1 || from === 0).toBe(true);
    }),
    RUNS,
  );
});

/** The fields that make no difference to the deposit that the plan below needs. */
const WITHOUT_EFFECT = ['age', 'inflation', 'spread', 'volatility'];

// A new row of the table is tested here with no more work, and fails until every way of following a plan knows it.
test.each(FIELD_NAMES.filter((name) => !['history', 'confidence'].includes(name)))(
  'with %s set, solving, the search, the chart and the futures follow one plan',
  (name) => {
    const { range, choices } = fieldOf(name);
    const value =
      choices?.[1] ?? { money: name === 'target' ? 500_000 : 4000, percent: 3, years: 9 }[range.unit];
    const base = {
      age: 0,
      years: 3,
      rate: 5,
      deposit: 50,
      inflation: 2,
      volatility: '0.0000001',
      target: 900_000,
    };
    const answer = answerFor({ ...base, solve: 'deposit' }, { ...base, [name]: value });
    const { plan, asked, end, goal } = answer;
    const withoutField = answerFor({ ...base, solve: 'deposit' }, base);
    expect(goal.value.eq(withoutField.goal.value), 'it changes nothing').toBe(WITHOUT_EFFECT.includes(name));
    const balance = end.balance.toNumber();
    const estimate = estimatedSurplus({ plan: asked, ...goal }, goal.value.toNumber());
    expect(Math.abs(balance - plan.target)).toBeLessThan(1);
    expect(estimate).toBeCloseTo(balance - plan.target, 1);
    expect(courseOf(plan, [ticksOf(end.years)])[0].balance).toBeCloseTo(balance, 1);
    expect(finish(outlookOf(answer)).final.p50 / balance).toBeCloseTo(1, name === 'volatility' ? 1 : 5);
  },
);
