import { type Context, createContext, useContext, useLayoutEffect, useReducer } from 'react';
import type { Task } from '#lib/task.ts';

/** How far a task has come. */
export interface TaskStatus<Result> {
  /** Nothing until the task has ended. */
  readonly result: Result | undefined;
  /** From 0 to 1. */
  readonly progress: number;
}

/** Runs the tasks that views ask for, and remembers the latest results. */
export interface TaskRunner {
  statusOf(key: unknown): TaskStatus<unknown> | undefined;
  /** Runs a task, or goes on with it, until the function that it returns is called. */
  watch(key: unknown, create: () => Task<unknown>, onChange: () => void): () => void;
}

/** Gives views the shell's task runner. */
export const TaskContext: Context<TaskRunner | undefined> = createContext<TaskRunner | undefined>(undefined);

const NOT_STARTED: TaskStatus<never> = { result: undefined, progress: 0 };

/**
 * Works something out in slices between keys, for as long as the component is on screen. `key` names the
 * result, by value if it is a string and otherwise by identity. With no key, nothing runs.
 *
 * @example
 * const { result, progress } = useTask(`primes below ${limit}`, () => countPrimes(limit));
 */
export function useTask<Result>(
  key: string | object | undefined,
  create: () => Task<Result>,
): TaskStatus<Result> {
  const runner = useContext(TaskContext);
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  // The key stands for everything that `create` uses.
  useLayoutEffect(() => (key === undefined ? undefined : runner?.watch(key, create, refresh)), [runner, key]);
  return (runner?.statusOf(key) as TaskStatus<Result> | undefined) ?? NOT_STARTED;
}
