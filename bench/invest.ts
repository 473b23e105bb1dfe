import { ctrl, KEYS } from '../test/support/keys.ts';
import { BIN } from '../test/support/terminal.ts';
import { median, quantile, race, report, reportRace } from './figures.ts';
import { PROCESSES, pressMany } from './program/keys.ts';
import { firstFrame, newHome, open, Running } from './program/running.ts';

const { down, backspace } = KEYS;

// Save for 25 years, leave it for 10, and draw for 25. It is kept as plan A, and the focus is on the withdrawal.
const THREE_STAGES = `25000${down}25${down}6${down}${down}1000${ctrl('n')}10${ctrl('n')}25${down.repeat(3)}-800`;
const COMPARED = `${THREE_STAGES}${ctrl('p')}`;

const SCENARIOS = {
  'three stages over 60 years, compared': COMPARED,
  'the same, as a table': `${COMPARED}${ctrl('t')}`,
  'three stages, while the band fills in': `${THREE_STAGES}${ctrl('o')}risk\r1`,
};

async function keyTimes(setup: string): Promise<number[]> {
  const [running] = await open('invest --seed 1 --save', newHome());
  await running.prepare(setup);
  const frames = await pressMany(running, ['5', backspace], 200);
  await running.quit();
  return frames.map(({ time }) => time);
}

const answer = (flags: string) => (): Promise<number> =>
  new Running([BIN, 'invest', ...flags.split(' ')]).ended;

/** Times Invest's heaviest plans: from a key to its frame, and 10,000 futures by flag. */
export async function benchInvest(): Promise<void> {
  // This start leaves the code cache for the others.
  await firstFrame('invest');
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
