import { setTimeout as pause } from 'node:timers/promises';
import { range } from '#lib/list.ts';
import { plansFrom } from '#tools/invest/cli/flags.ts';
import { calculate } from '#tools/invest/model/form/calculate.ts';
import { detailsOf } from '#tools/invest/model/words/details.ts';
import { ctrl, KEYS } from '../test/support/keys.ts';
import { BIN } from '../test/support/terminal.ts';
import { median, quantile, race, report, reportRace } from './figures.ts';
import { PROCESSES } from './program/keys.ts';
import { firstFrame, newHome, open, Running } from './program/running.ts';

const { up, backspace } = KEYS;

/** Flags and their values. A flag that takes no value has `true`. */
type Flags = readonly (readonly [name: string, value: string | true])[];

function flagsOf(line: string): Flags {
  return line
    .split(/(?:^| )--/)
    .slice(1)
    .map((flag) => {
      const [name = '', ...words] = flag.split(' ');
      return [name, words.join(' ') || true];
    });
}

const FIVE_FLOWS = [
  '--income Pension: 1000 a month from 67',
  '--income Work: 1500 a month from retirement to 67',
  '--income Legacy: 50k at 70',
  '--expense Roof: 30k at 52',
  '--expense Fees: 12k a year in 9 years for 4 years',
].join(' ');

const FIGURES = {
  amount: '--amount 120k',
  deposit: '--deposit 1200',
  rate: '--rate 6%APY',
  years: '--until 61',
};

/** A plan of 54 years with five incomes and expenses, which saves and then spends. One figure may be solved for. */
function lifeFlags(unknown?: string, spending = 3500): string {
  const known = Object.entries(FIGURES).map(([name, flag]) =>
    name === unknown ? `--solve ${name} --target 0` : flag,
  );
  const retired = `--then --until 95 --deposit -${spending} --rise inflation`;
  return `--age 41 --inflation 2.5 --rise inflation ${known.join(' ')} ${retired} ${FIVE_FLOWS}`;
}

/** 100 years of weekly payments, with 40 weekly incomes and expenses that start in different months. */
const LONGEST = [
  '--amount 1m --years 100 --rate 5 --inflation 2 --deposit 100 --deposit-every week --rise inflation',
  ...range(40).map(
    (month) => `--${month % 2 === 0 ? 'income' : 'expense'} ${100 + month} a week in ${month}m`,
  ),
].join(' ');

/** The processor time of an answer and its figures, in milliseconds. Nothing is shared with an earlier plan. */
function solvingTime(line: string): number {
  const plans = plansFrom(
    flagsOf(line).map(([name, value]) => ({ name, value })),
    [],
  );
  const form = plans.ok ? plans.value[0]?.form : undefined;
  if (!form) throw new Error(`These flags make no plan: ${line}`);
  const before = process.cpuUsage();
  const answer = calculate(form);
  if (!answer.ok) throw new Error(answer.problem);
  detailsOf(answer.value);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function benchSolving(): void {
  const rows = Object.keys(FIGURES).map((unknown) => {
    const times = range(40).map((edit) => solvingTime(lifeFlags(unknown, 3500 + edit)));
    return [unknown, median(times), quantile(times, 0.95)];
  });
  report('Invest, solving 54 years with five incomes and expenses over 40 edits, in ms of processor time', [
    ['', 'median', 'p95'],
    ...rows,
  ]);
}

const argumentsOf = (line: string): string[] =>
  flagsOf(line).flatMap(([name, value]) => (value === true ? [`--${name}`] : [`--${name}`, value]));

/** The flags of each plan that is typed in, and the keys that are pressed once it is open. */
const SCENARIOS: Record<string, readonly [flags: string, keys?: string]> = {
  compared: [lifeFlags(), ctrl('p')],
  'compared, as a table': [lifeFlags(), ctrl('p') + ctrl('t')],
  'solving for the age': [lifeFlags('years')],
  'solving for the deposit': [lifeFlags('deposit')],
  'solving for a confidence, by history': [`${lifeFlags('years')} --history 60 --confidence 90`],
  'solving for a confidence, by swings': [`${lifeFlags('years')} --volatility 12 --confidence 90`],
};

async function keyTimes([flags, keys = '']: readonly [string, string?]): Promise<number[]> {
  const home = newHome();
  await new Running([BIN, 'invest', ...argumentsOf(flags), '--save-as', 'life'], home).ended;
  const [running] = await open('invest', home);
  // Opening a plan puts the focus on its amount.
  await running.prepare(`:saved plans\r\r${keys}${up}${KEYS.down}12000`);
  const times = [];
  for (const index of range(100)) {
    times.push((await running.press(index % 2 === 0 ? '5' : backspace)).time);
    // Each key comes at another point of the work that the key before it set off.
    await pause(5 + ((index * 7) % 60));
  }
  await running.quit();
  return times;
}

const answer = (line: string) => (): Promise<number> =>
  new Running([BIN, 'invest', ...argumentsOf(line)]).ended;

/** Times Invest's heaviest plans: solving, from a key to its frame, and by flag. */
export async function benchInvest(): Promise<void> {
  benchSolving();
  // This start leaves the code cache for the others.
  await firstFrame('invest --seed 1');
  const rows = [];
  for (const [name, scenario] of Object.entries(SCENARIOS)) {
    const times: number[] = [];
    for (let run = 0; run < PROCESSES; run++) times.push(...(await keyTimes(scenario)));
    rows.push([name, median(times), quantile(times, 0.95)]);
  }
  report('Invest, key to paint at 80x24 over 100 changes to that plan, saving on, in ms', [
    ['', 'median', 'p95'],
    ...rows,
  ]);

  const sure = (unknown: string, risk: string): string => `${lifeFlags(unknown)} ${risk} --confidence 90`;
  const contenders = {
    'node -e 0': () => new Running(['-e', '0']).ended,
    'one sum': answer('--amount 10000 --years 4 --rate 3.25'),
    '54 years, solved for the age': answer(lifeFlags('years')),
    '100 years weekly, 40 incomes and expenses': answer(LONGEST),
    '54 years through history': answer(`${lifeFlags()} --history 60`),
    'the age, 90% sure by history': answer(sure('years', '--history 60')),
    'the deposit, 90% sure by history': answer(sure('deposit', '--history 60')),
    '54 years in 10,000 futures': answer(`${lifeFlags()} --volatility 12`),
    'the age, 90% sure by swings': answer(sure('years', '--volatility 12')),
    'the deposit, 90% sure by swings': answer(sure('deposit', '--volatility 12')),
  };
  reportRace('Invest by flag', await race(contenders, 7));
}
