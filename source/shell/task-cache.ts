import type { Task } from '#lib/task.ts';
import type { TaskRunner, TaskStatus } from '#ui/use-task.ts';
import type { FrameRequests, Job, Scheduler } from './scheduler.ts';

interface Entry {
  status: TaskStatus<unknown>;
  isDone: boolean;
  readonly job: Job;
  readonly watchers: Set<() => void>;
}

const MOST_KEPT = 12;

/** The tasks that views have asked for. One runs while a view watches it, and the latest results are kept. */
export class TaskCache implements TaskRunner {
  readonly #scheduler: Scheduler;
  readonly #frames: FrameRequests;
  /** The one watched longest ago first. */
  readonly #entries = new Map<unknown, Entry>();

  constructor(scheduler: Scheduler, frames: FrameRequests) {
    this.#scheduler = scheduler;
    this.#frames = frames;
  }

  statusOf(key: unknown): TaskStatus<unknown> | undefined {
    return this.#entries.get(key)?.status;
  }

  watch(key: unknown, create: () => Task<unknown>, onChange: () => void): () => void {
    const entry = this.#entries.get(key) ?? this.#start(create);
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    entry.watchers.add(onChange);
    if (!entry.isDone) this.#scheduler.add(entry.job);
    for (const [oldKey, old] of this.#entries) {
      if (this.#entries.size > MOST_KEPT && old.watchers.size === 0) this.#entries.delete(oldKey);
    }
    return () => {
      entry.watchers.delete(onChange);
      if (entry.watchers.size === 0) this.#scheduler.remove(entry.job);
    };
  }

  #start(create: () => Task<unknown>): Entry {
    let task: Task<unknown> | undefined;
    const job = (): boolean => {
      task ??= create();
      const { done = false, value } = task.next();
      entry.isDone = done;
      entry.status = done ? { result: value, progress: 1 } : { result: undefined, progress: value as number };
      if (done || this.#frames.isProgressDue()) {
        for (const watcher of entry.watchers) watcher();
        this.#frames.requestFrame();
      }
      return !done;
    };
    const entry: Entry = {
      status: { result: undefined, progress: 0 },
      isDone: false,
      job,
      watchers: new Set(),
    };
    return entry;
  }
}
