import { expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { randomStream } from '#lib/random.ts';
import { after, started } from '#test/support/models.ts';
import { rpsls } from '#tools/rpsls/model/model.ts';
import { describeReply } from '#tools/rpsls/model/reasons.ts';
import { play, playOut, tallyOf, under } from './support.ts';

const lizards = tallyOf(playOut(started(rpsls), 'lrlplslk'.repeat(80)).records);
const remembering = after(rpsls, started(rpsls), rpsls.recall(lizards));
const seated = after(rpsls, remembering, { type: 'configure', opponent: 'learner' });

function idle(start, most = Number.POSITIVE_INFINITY) {
  let state = start;
  let slices = 0;
  for (; slices < most && rpsls.idleWork(state); slices++) state = after(rpsls, state, rpsls.idleWork(state));
  return { state, slices };
}

test('the Learner studies the last 300 rounds in slices, and Random studies nothing', () => {
  expect(rpsls.idleWork(remembering)).toBeUndefined();
  expect(seated.study.unread).toHaveLength(600);
  expect(idle(seated).slices).toBe(38);
  expect(rpsls.reduce(seated, rpsls.idleWork(seated)).record).toBeUndefined();
});

test('no pick depends on how far the study had got', () => {
  const [none, some, all] = [0, 7, 99].map((slices) =>
    after(rpsls, idle(seated, slices).state, play('lizard')),
  );
  expect(some.sealed).toEqual(none.sealed);
  expect(all.sealed).toEqual(none.sealed);
  expect(none.sealed.decision.forecast.lizard).toBeGreaterThan(0.5);
  expect(rpsls.idleWork(none)).toBeUndefined();
});

test('its first pick already goes by your latest rounds', () => {
  expect(seated.sealed.decision.forecast.lizard).toBeGreaterThan(0.5);
});

test('rounds that arrive late are studied, without changing the sealed pick', () => {
  const state = under({ opponent: 'learner' });
  const reminded = after(rpsls, state, rpsls.recall(lizards));
  expect(reminded.sealed).toBe(state.sealed);
  expect(after(rpsls, reminded, play('lizard')).sealed.decision.forecast.lizard).toBeGreaterThan(0.5);
});

test('being reminded of what it knows costs no study', () => {
  expect(rpsls.idleWork(after(rpsls, idle(seated).state, rpsls.recall(lizards)))).toBeUndefined();
});

test.each([0, 2])('a reset makes it forget, though %i rounds were saved since', (since) => {
  const knowing = after(rpsls, seated, play('lizard'));
  const reset = after(
    rpsls,
    knowing,
    rpsls.recall(tallyOf(playOut(started(rpsls), 'rs'.repeat(since)).records)),
  );
  expect(reset.sealed).toEqual({ gesture: knowing.sealed.gesture, nonce: knowing.sealed.nonce });
  const next = after(rpsls, reset, play('paper'));
  expect(next.reveal.forecast.lizard).toBeLessThan(0.3);
  expect(next.sealed.decision.forecast.lizard).toBeLessThan(0.3);
});

test('a pick from the journal has a forecast, but no reasons', () => {
  const { record } = rpsls.reduce(seated, { type: 'new' });
  const resumed = after(
    rpsls,
    rpsls.start(randomStream('later', 'rpsls'), record),
    rpsls.recall(lizards),
    play('rock'),
  );
  expect(resumed.reveal.forecast.lizard).toBeGreaterThan(0.5);
  expect(describeReply(resumed.reveal)).toBe('It sealed this pick earlier, and has not kept its reasons.');
});

test('each variant has its own past', () => {
  const classic = after(
    rpsls,
    seated,
    { type: 'configure', variant: 'classic' },
    ...range(3).map(() => play('rock')),
  );
  expect([classic.pastRounds.classic.length, classic.pastRounds.five]).toEqual([6, lizards.pastRounds.five]);
});
