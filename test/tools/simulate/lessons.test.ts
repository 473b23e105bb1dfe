// Each lesson's commands are run as its page gives them, and each claim in its text is checked against their answers.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parlor } from '#test/support/line-mode.ts';

const LESSONS = readFileSync('docs/guide/lessons.md', 'utf8').split('\n## ');

/** Checks that a lesson makes some claims, and that every figure in its tables is printed by one of its commands. */
async function lesson(title, claims) {
  const text = LESSONS.find((each) => each.startsWith(title));
  for (const claim of claims) expect(text.replace(/\s+/g, ' ')).toContain(claim);
  const commands = [...text.matchAll(/^parlor ([^>\n]+)$/gm)].map(([, command]) => command);
  const answers = [];
  const reports = [];
  for (const command of commands) {
    answers.push((await parlor(`${command} --json`)).json[0]);
    reports.push((await parlor(command)).stdout);
  }
  const figures = text.match(/(?<=\| )[\d,.]+(?= \|)/g) ?? [];
  expect(reports.join(' ').split(/\s+/)).toEqual(expect.arrayContaining(figures));
  return { answers, reports };
}

const countsOf = ({ outcomes }) => outcomes.map(({ count }) => count);

test('Guess', async () => {
  const { answers, reports } = await lesson('Guess', [
    'never needs more than 10',
    'only three more on average',
    'An unlucky game, though, needs over 20',
    'ten more guesses',
    'report says that its result is "unusual"',
  ]);
  const [halving, random, , million] = answers;
  expect(halving.outcomes.at(-1).outcome).toBe(10);
  expect([random, million].map(({ mean }) => Math.round(mean - halving.mean))).toEqual([3, 10]);
  expect(random.outcomes.find(({ outcome }) => outcome === 21).count).toBeGreaterThan(0);
  expect(reports.map((report) => report.includes('The difference is unusual'))).toEqual([
    false,
    false,
    true,
    false,
  ]);
});

test('Cards', async () => {
  const { answers, reports } = await lesson('Cards', [
    'further from its expected number of pairs. As a share of the hands dealt, however, its gap is far smaller',
    'under 5%, Parlor calls the run unusual. For the larger run it is 2.1%',
  ]);
  const [few, many] = answers.map(({ outcomes: [, pair] }) => Math.abs(pair.count - pair.expected));
  expect(many).toBeGreaterThan(few);
  expect(many / 100_000).toBeLessThan(few / 100 / 5);
  expect(reports[1]).toMatch(/The difference is unusual.* in 2\.1% of runs.* under 5% counts as unusual/s);
});

test('RPSLS', async () => {
  const { answers } = await lesson('RPSLS', ['a third of the rounds', 'nearly every round', 'loses badly']);
  const [againstRandom, againstLearner, atRandom] = answers;
  expect(countsOf(againstRandom)[0] / 300).toBeCloseTo(1 / 3, 1);
  expect(countsOf(againstLearner)[1] / 300).toBeGreaterThan(0.9);
  expect(atRandom.pValue).toBeGreaterThan(0.05);
  const { stdout } = spawnSync(process.execPath, ['examples/bot.js'], { encoding: 'utf8' });
  expect(Number(/Learner (\d+)/.exec(stdout)[1]) / 200).toBeGreaterThan(0.8);
});

test('Invest', async () => {
  const { answers } = await lesson('Invest', [
    'pays in a third as much, and still ends with more',
    'about a sixth',
    'ahead at 6% and below',
  ]);
  const [early, late, withFee] = answers.map(({ futureValue }) => Number(futureValue));
  expect(answers.map(({ paidIn }) => Number(paidIn))).toEqual([24_000, 72_000, 72_000]);
  expect([early > late, Math.round(late / (late - withFee))]).toEqual([true, 6]);
  const atSix = async (years) => (await parlor(`invest --deposit 200 --rate 6 ${years} --json`)).json[0];
  expect(await atSix('--years 10 --then --years 30')).toMatchObject({ futureValue: '197395.14' });
  expect(await atSix('--years 30')).toMatchObject({ futureValue: '200903.01' });
});
