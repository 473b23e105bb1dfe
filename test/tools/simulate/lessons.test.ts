// Each lesson's commands are run as its page gives them, and each claim in its text is checked against their answers.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parlor } from '#test/support/line-mode.ts';

const LESSONS = readFileSync('docs/guide/lessons.md', 'utf8').split('\n## ');

async function lesson(title, claims) {
  const text = LESSONS.find((each) => each.startsWith(title));
  for (const claim of claims) expect(text.replace(/\s+/g, ' ')).toContain(claim);
  const commands = [...text.matchAll(/^parlor ([^>\n]+)$/gm)].map(([, command]) => command);
  const answers = [];
  for (const command of commands) answers.push((await parlor(`${command} --json`)).json[0]);
  return { commands, answers };
}

const countsOf = ({ outcomes }) => outcomes.map(({ count }) => count);

test('Guess', async () => {
  const { commands, answers } = await lesson('Guess', [
    'never needs more than 10',
    'only three more',
    'ten more guesses',
  ]);
  const [halving, random, , million] = answers;
  expect(halving.outcomes.at(-1).outcome).toBe(10);
  expect([random, million].map(({ mean }) => Math.round(mean - halving.mean))).toEqual([3, 10]);
  expect(answers.map(({ pValue }) => pValue >= 0.001)).toEqual([true, true, true, true]);
  expect((await parlor(commands[2])).stdout).toContain('The difference is unusual');
});

test('Cards', async () => {
  const { answers } = await lesson('Cards', ['misses by more hands, but by a far smaller share']);
  const [few, many] = answers.map(({ outcomes: [, pair] }) => Math.abs(pair.count - pair.expected));
  expect(many).toBeGreaterThan(few);
  expect(many / 100_000).toBeLessThan(few / 100 / 5);
  expect(answers.map(({ pValue }) => pValue >= 0.001)).toEqual([true, true]);
});

test('RPSLS', async () => {
  const { answers } = await lesson('RPSLS', ['a third of the rounds', 'nearly all of them', 'loses badly']);
  const [againstRandom, againstLearner, atRandom] = answers;
  expect(countsOf(againstRandom)[0] / 300).toBeCloseTo(1 / 3, 1);
  expect(countsOf(againstLearner)[1] / 300).toBeGreaterThan(0.9);
  expect(atRandom.pValue).toBeGreaterThan(0.001);
  const { stdout } = spawnSync(process.execPath, ['examples/bot.js'], { encoding: 'utf8' });
  expect(Number(/Learner (\d+)/.exec(stdout)[1]) / 200).toBeGreaterThan(0.8);
});

test('Invest', async () => {
  const { answers } = await lesson('Invest', [
    'pays in 24,000 and ends with more',
    '72,000',
    'about a sixth',
  ]);
  const [early, late, withFee] = answers.map(({ futureValue }) => Number(futureValue));
  expect(answers.map(({ paidIn }) => Number(paidIn))).toEqual([24_000, 72_000, 72_000]);
  expect([early > late, Math.round(late / (late - withFee))]).toEqual([true, 6]);
});
