import { expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { Scheduler, TaskCache } from '#shell/scheduler.ts';

function openScheduler() {
  const deferred = [];
  const run = () => {
    while (deferred.length > 0) deferred.shift()();
  };
  return { scheduler: new Scheduler((work) => deferred.push(work)), run };
}

test('jobs take turns until each is done or removed', () => {
  const { scheduler, run } = openScheduler();
  let turns = '';
  const [a, b, c] = [...'abc'].map((name) => () => {
    turns += name;
    return turns.length < 4;
  });
  for (const job of [a, b, c]) scheduler.add(job);
  scheduler.remove(b);
  run();
  expect(turns).toBe('acaca');
});

test('twelve results are kept: those that are watched, and then those last used', () => {
  const { scheduler, run } = openScheduler();
  const cache = new TaskCache(scheduler, { requestFrame() {}, isProgressDue: () => false });
  const watch = (key) =>
    cache.watch(
      key,
      () => [].values(),
      () => {},
    );
  watch('watched');
  for (const key of [...range(11), 0, 11]) watch(key)();
  run();
  expect(['watched', ...range(12)].filter((key) => !cache.statusOf(key))).toEqual([1]);
});
