import { expect, test } from 'vitest';
import { scratchFolder } from '#test/support/folders.ts';
import { parlor } from '#test/support/line-mode.ts';
import { investWith } from '../plans.ts';

const TWO_STAGES = '--years 1 --rate 0 --deposit 10 --then --years 1 --deposit 1';

async function withSavedPlan() {
  const home = scratchFolder();
  const invest = (flags) => investWith(flags, { home });
  expect((await invest(`${TWO_STAGES} --save-as "Пенсия 2"`)).stdout).toContain('Saved as "Пенсия 2".');
  return { invest, other: (...words) => parlor(words, '', { home }) };
}

test('--plan starts from a copy, in its last stage unless --stage names another', async () => {
  const { invest } = await withSavedPlan();
  const flags = '--plan "пенсия 2" --deposit 2 --versus --plan "Пенсия 2" --stage 1 --deposit 20 --json';
  expect((await invest(flags)).json).toMatchObject([
    { futureValue: '144.00', versus: { futureValue: '252.00' } },
  ]);
  expect(await invest('--plan "Пенсия 3"')).toMatchObject({
    outcome: 2,
    stderr: expect.stringContaining('Did you mean "пенсия 2"?'),
  });
});

test('a name that is taken needs --replace, and --save-as keeps the plan that it is written in', async () => {
  const { invest, other } = await withSavedPlan();
  const flags = '--amount 5 --years 1 --rate 0 --versus --amount 6 --save-as "Пенсия 2"';
  expect(await invest(flags)).toMatchObject({
    outcome: 2,
    stdout: '',
    stderr: expect.stringContaining('--replace'),
  });
  expect((await other('plans')).stdout).toBe('Пенсия 2: Future value 132.00.\n');
  await invest(`${flags} --replace`);
  expect((await other('plans', '--json')).json).toEqual([
    {
      plans: [
        { name: 'Пенсия 2', futureValue: '6.00', command: 'parlor invest --amount 6 --years 1 --rate 0' },
      ],
    },
  ]);
});

test('plans outlast a reset of Stats, and go only when they are removed', async () => {
  const { other } = await withSavedPlan();
  expect(await other('stats', '--reset', '--yes')).toMatchObject({ outcome: 0 });
  expect(await other('plans', '--remove', 'other')).toMatchObject({ outcome: 1 });
  expect((await other('plans', '--remove', 'Пенсия 2')).stdout).toBe(
    `"Пенсия 2" is removed. Its figures were:\nparlor invest ${TWO_STAGES}\n`,
  );
  expect((await other('plans')).stdout).toBe('No plan is saved.\n');
});

test('a plan that cannot be saved is not answered as if it were', async () => {
  expect(await investWith(`${TWO_STAGES} --save-as a --no-save`)).toMatchObject({ outcome: 1, stdout: '' });
});

test('plans are listed by name, with numbers in their order, as text and as JSON', async () => {
  const home = scratchFolder();
  for (const [amount, name] of ['b 10', 'C', 'a', 'b 9'].entries())
    await investWith(`--amount ${amount} --years 1 --rate 0 --save-as "${name}"`, { home });
  const plans = (flags) => parlor(`plans ${flags}`, '', { home });
  expect((await plans('--remove C --json')).json).toEqual([{ removed: 'C' }]);
  expect((await plans('')).stdout).toBe(
    'a: Future value 2.00.\nb 9: Future value 3.00.\nb 10: Future value 0.00.\n',
  );
  expect((await plans('--json')).json[0].plans.map(({ name }) => name)).toEqual(['a', 'b 9', 'b 10']);
});
