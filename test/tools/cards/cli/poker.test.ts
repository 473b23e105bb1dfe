import { expect, test } from 'vitest';
import { parlor } from '#test/support/line-mode.ts';

const SLOW = { timeout: 120_000 };

test('hand ranks the holds under the game and pays that it is given', async () => {
  const [{ holds, line }] = (await parlor('hand Ah Ad As 9c 9d --game double-bonus --json')).json;
  expect(holds[0]).toMatchObject({
    cards: ['Ah', 'Ad', 'As'],
    ev: 10.114709,
    name: 'three aces',
    draws: 1081,
  });
  expect(holds[0].outcomes).toEqual({ 'three of a kind': 968, 'full house': 67, 'four aces': 46 });
  expect(line).toEqual({ name: 'full house', pays: 10 });
  const { stdout } = await parlor('hand Kh Th 4c 6d 8s --pays 8/5');
  expect(stdout).toMatch(/under 8\/5 Jacks or Better, best first:\nHold +Return\nKh Th +0.467653\n/);
});

test('hand names the holds for a person', async () => {
  const { stdout } = await parlor('hand 5d 5h Kc Jc 2s', '', { terminals: [0, 1] });
  expect(stdout).toMatch(/\n5d 5h +0.823682 {2}low pair\n/);
});

test('hand says what wild deuces make, and only where there are some', async () => {
  expect((await parlor('hand 2s Ah Kh Qh Jh --game deuces')).stdout).toContain(
    'With deuces wild: wild royal flush\n',
  );
  expect((await parlor('hand 3s Ah Kh Qh Jh --game deuces')).stdout).not.toContain('With deuces');
});

test('hand warns that a game does nothing for other than five cards', async () => {
  expect(await parlor('hand As Ks --game deuces')).toMatchObject({
    outcome: 0,
    stderr: expect.stringContaining('only five cards'),
  });
  expect((await parlor('hand As Ks')).stderr).toBe('');
});

test.each(['hand As Ks Qs Js Ts', 'paytable', 'strategy'])(
  '%s refuses a wrong game or wrong pays',
  async (command) => {
    const refusal = (cause) => ({ outcome: 2, stdout: '', stderr: expect.stringContaining(cause) });
    expect(await parlor(`${command} --game deuces --pays 800-50`)).toMatchObject(
      refusal('natural royal flush, four deuces'),
    );
    expect(await parlor(`${command} --game joker`)).toMatchObject(refusal('double-double-bonus'));
  },
);

test('paytable gives the return, the variance and each line', SLOW, async () => {
  const [answer] = (await parlor('paytable --json')).json;
  expect(answer).toMatchObject({
    return: expect.closeTo(0.995439044, 9),
    variance: expect.closeTo(19.5147, 4),
    chanceOfNothing: expect.closeTo(0.545435, 6),
  });
  expect(answer.lines.map(({ pays }) => pays)).toEqual([800, 50, 25, 9, 6, 4, 3, 2, 1]);
  expect(answer.lines[0]).toEqual({
    name: 'royal flush',
    pays: 800,
    probability: expect.closeTo(0.0000247583, 10),
  });

  const { stdout } = await parlor('paytable --pays 8/5');
  expect(stdout).toContain('8/5 Jacks or Better (800-50-25-8-5-4-3-2-1)\nPerfect play returns 97.2984%');
  expect(stdout).toContain('19.3233, a standard deviation of 4.40');
  expect(stdout).toMatch(/\nRoyal flush +800 +0.002489% +40,170 +1.9915%\n/);
  expect(stdout).toContain('five coins');
});

test('strategy gives what its chart returns beside perfect play, and the rules in order', SLOW, async () => {
  const { stdout } = await parlor('strategy');
  expect(stdout.split('\n').slice(0, 2)).toEqual([
    'Strategy for 9/6 Jacks or Better (800-50-25-9-6-4-3-2-1)',
    'Following it returns 99.5405%, against 99.5439% for perfect play.',
  ]);
  expect(stdout).toMatch(/\n13 +\[Jd 9d 8d 4d\] 8c +4 to a flush\n14 +\[5h 5d\] 8s 7d 6d +Low pair\n/);

  const [answer] = (await parlor('strategy --json')).json;
  expect(answer).toMatchObject({
    game: 'jacks',
    return: expect.closeTo(0.995405, 6),
    perfectReturn: expect.closeTo(0.995439, 6),
  });
  expect(answer.rules[13].hold).toEqual(['5h', '5d']);
});
