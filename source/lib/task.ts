/**
 * Slow work, cut into slices. It yields how much is done, from 0 to 1, after each millisecond or two of
 * work, so that whoever runs it can answer a key, show progress or drop it.
 */
export type Task<Result> = Generator<number, Result, void>;

/** Runs a task to its end. */
export function finish<Result>(task: Task<Result>, onProgress?: (share: number) => void): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}

/** A task as one part of a longer one: its progress runs from `from` to `to`. */
export function* asPart<Result>(task: Task<Result>, from: number, to: number): Task<Result> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield from + step.value * (to - from);
  }
}
