import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '#lib/task.ts';
import { walkQuickly } from '#tools/invest/model/engine/quick-walk.ts';
import { answerOf } from '#tools/invest/model/form/calculate.ts';
import { livesIn } from '#tools/invest/model/risk/markets.ts';
import { futuresFor } from '#tools/invest/model/risk/swings.ts';
import { tableRowsOf } from '#tools/invest/model/words/table.ts';
import { formOf } from '../plans.ts';

// Every payment falls on a whole number of these parts of a year.
const TICKS = 156;
const GAPS = { week: 3, fortnight: 6, month: 13, quarter: 39, year: 156 };
const INFLATION = 1.04;

const whole = (min, max) => fc.integer({ min, max });
const anyPeriod = fc.constantFrom(...Object.keys(GAPS));
const anyStage = fc.record({
  years: whole(1, 3),
  rate: whole(-5, 12),
  deposit: whole(-300, 300),
  depositEvery: anyPeriod,
  timing: fc.constantFrom('start', 'end'),
});
const anyFlow = fc.record({
  kind: fc.constantFrom('income', 'expense'),
  sum: whole(1, 400),
  every: fc.option(anyPeriod, { nil: undefined }),
  start: whole(0, 40),
  months: whole(1, 50),
  rise: fc.constantFrom('', 'flat', 'rising 10%'),
});

function wordsOf({ sum, every, start, months, rise }) {
  if (!every) return `${sum} in ${start}m ${rise && 'flat'}`;
  return `${sum} a ${every} in ${start}m for ${months}m ${rise}`;
}

function dueAt(tick, end, { kind, sum, every, start, months, rise }) {
  const since = tick - 13 * start;
  const signed = kind === 'income' ? sum : -sum;
  if (!every) return since === 0 ? signed * (rise ? 1 : INFLATION ** (tick / TICKS)) : 0;
  if (since < 0 || since >= 13 * months || tick === end || since % GAPS[every] !== 0) return 0;
  const rises = {
    '': INFLATION ** Math.floor(tick / TICKS),
    flat: 1,
    'rising 10%': 1.1 ** Math.floor(since / TICKS),
  };
  return signed * rises[rise];
}

/** The final balance, from a visit to every tick. It shares no code with the model. */
function balanceByTicks(amount, stages, flows) {
  const byTick = stages.flatMap((stage) => Array(TICKS * stage.years).fill(stage));
  const paymentIn = (stage, tick, timing) =>
    stage?.timing === timing && tick % GAPS[stage.depositEvery] === 0 ? stage.deposit : 0;
  let balance = amount;
  for (let tick = 0; tick <= byTick.length; tick++) {
    balance = Math.max(0, balance + paymentIn(byTick[tick - 1], tick, 'end'));
    const netted = flows.reduce(
      (net, flow) => net + dueAt(tick, byTick.length, flow),
      paymentIn(byTick[tick], tick, 'start'),
    );
    balance = Math.max(0, balance + netted) * (1 + (byTick[tick]?.rate ?? 0) / 100) ** (1 / TICKS);
  }
  return balance;
}

test('both walks and the futures agree with a visit to every instant, whatever interleaves', () => {
  const plans = [
    whole(0, 9000),
    fc.array(anyStage, { minLength: 1, maxLength: 3 }),
    fc.array(anyFlow, { maxLength: 5 }),
  ];
  fc.assert(
    fc.property(...plans, (amount, [first, ...later], flows) => {
      const form = formOf({ ...first, amount, compounding: 'yearly', inflation: 4 }, ...later);
      const answer = answerOf({
        ...form,
        flows: flows.map((flow) => ({ kind: flow.kind, text: wordsOf(flow) })),
      });
      const expected = balanceByTicks(amount, [first, ...later], flows);
      const lives = livesIn(answer.plan, finish(futuresFor(answer.plan, answer.plan.fee)));
      const rows = tableRowsOf(answer, { unit: 'month', inTodaysMoney: false });
      const balances = [
        answer.end.unrounded,
        rows.at(-1).balance,
        walkQuickly(answer.schedule).balance,
        lives.live(7).balance,
      ];
      for (const balance of balances) expect(Math.abs(balance - expected)).toBeLessThan(0.006);
    }),
    { numRuns: 60 },
  );
});
