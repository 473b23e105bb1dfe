import { setTimeout as pause } from 'node:timers/promises';
import { Decimal, ZERO } from '#lib/decimal.ts';
import { range } from '#lib/list.ts';
import { answerTo } from '#tools/invest/model/answer.ts';
import { detailsOf } from '#tools/invest/model/describe.ts';
import { UNKNOWNS, type Unknown } from '#tools/invest/model/goal.ts';
import type { Plan, Stage } from '#tools/invest/model/plan.ts';
import { ctrl, KEYS } from '../test/support/keys.ts';
import { BIN } from '../test/support/terminal.ts';
import { median, quantile, race, report, reportRace } from './figures.ts';
import { PROCESSES } from './program/keys.ts';
import { firstFrame, newHome, open, Running } from './program/running.ts';

const { down, backspace } = KEYS;

// Save for 25 years, leave it for 10, and draw for 25. It is kept as plan A, and the focus is on the withdrawal.
const THREE_STAGES = `25000${down}25${down}6${down}${down}1000${ctrl('n')}10${ctrl('n')}25${down.repeat(3)}-800`;
const COMPARED = `${THREE_STAGES}${ctrl('p')}`;

const SCENARIOS = {
  'three stages over 60 years, compared': COMPARED,
  'the same, as a table': `${COMPARED}${ctrl('t')}`,
  'three stages, solving the withdrawal': `${THREE_STAGES}${ctrl('f')}1`,
  'three stages, while the band fills in': `${THREE_STAGES}${ctrl('o')}risk\r1`,
};

async function keyTimes(setup: string): Promise<number[]> {
  const [running] = await open('invest --seed 1 --save', newHome());
  await running.prepare(setup);
  const times = [];
  for (const index of range(200)) {
    times.push((await running.press(index % 2 === 0 ? '5' : backspace)).time);
    // A solved figure comes in a frame of its own, which must not be taken for the next key's.
    await pause(100);
  }
  await running.quit();
  return times;
}

const answer = (flags: string) => (): Promise<number> =>
  new Running([BIN, 'invest', ...flags.split(' ')]).ended;

const KINDS: Record<string, Partial<Stage>> = {
  'monthly payments': {},
  'weekly payments': { depositEvery: 'week' },
  'simple interest': { compounding: 'simple' },
};

/** Save, work part time, and draw, with rising payments and every charge. Nothing is shared with an earlier plan. */
function planOf(kind: Partial<Stage>, edit: number): Plan {
  const stageOf = (amount: number, years: number, rate: number, deposit: number): Stage => ({
    amount: new Decimal(amount),
    years: new Decimal(years),
    rate: new Decimal(rate),
    sharesRate: false,
    compounding: 'monthly',
    deposit: new Decimal(deposit),
    depositEvery: 'month',
    timing: 'end',
    rise: 'inflation',
    ...kind,
  });
  const stages = [stageOf(25_000, 25, 7, 1000), stageOf(0, 10, 6, 300), stageOf(0, 25, 5, -2500 - edit)];
  const charges = { fee: new Decimal(0.3), tax: new Decimal(15), inflation: new Decimal(2.5) };
  return { stages, ...charges, target: new Decimal(100_000), spread: ZERO };
}

/** The processor time of an answer and its figures, in milliseconds. */
function solvingTime(plan: Plan, unknown: Unknown): number {
  const before = process.cpuUsage();
  const answer = answerTo(plan, { unknown, stage: 0 });
  if (!answer.ok) throw new Error(answer.problem);
  detailsOf(answer.value);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function benchSolving(): void {
  const rows = Object.entries(KINDS).flatMap(([name, kind]) =>
    UNKNOWNS.map((unknown) => {
      const times = range(40).map((edit) => solvingTime(planOf(kind, edit), unknown));
      return [`${unknown}, ${name}`, median(times), quantile(times, 0.95)];
    }),
  );
  report('Invest, solving a plan of three stages over 40 edits, in ms of processor time', [
    ['', 'median', 'p95'],
    ...rows,
  ]);
}

/** Times Invest's heaviest plans: solving, from a key to its frame, and 10,000 futures by flag. */
export async function benchInvest(): Promise<void> {
  benchSolving();
  // This start leaves the code cache for the others.
  await firstFrame('invest --seed 1');
  const rows = [];
  for (const [name, setup] of Object.entries(SCENARIOS)) {
    const times: number[] = [];
    for (let run = 0; run < PROCESSES; run++) times.push(...(await keyTimes(setup)));
    rows.push([name, median(times), quantile(times, 0.95)]);
  }
  report('Invest, key to paint at 80x24 over 200 changes of a figure, saving on, in ms', [
    ['', 'median', 'p95'],
    ...rows,
  ]);

  const contenders = {
    'node -e 0': () => new Running(['-e', '0']).ended,
    'one sum': answer('--amount 10000 --years 4 --rate 3.25'),
    'two stages, solved': answer(
      '--years 30 --rate 6 --deposit 1000 --then --years 25 --solve deposit --target 0',
    ),
    '10,000 futures of 60 years': answer(
      '--years 60 --rate 6 --deposit 500 --rise 2 --tax 15 --volatility 15',
    ),
  };
  reportRace('Invest by flag', await race(contenders, 11));
}
