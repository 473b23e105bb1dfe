import type { Task } from '#lib/task.ts';
import type { TaskRunner, TaskStatus } from '#ui/use-task.ts';

/** Runs work after whatever input is waiting. */
export type Defer = (work: () => void) => void;

/** Does a slice of work, and says whether more is left. */
export type Job = () => boolean;

/** How work between keys reaches the screen. */
export interface FrameRequests {
  requestFrame(): void;
  /** Whether enough time has passed to show progress again. */
  isProgressDue(): boolean;
}

/** Runs slow work a slice at a time, with a look at the keyboard between slices. With no jobs, nothing runs. */
export class Scheduler {
  readonly #defer: Defer;
  readonly #jobs = new Set<Job>();
  #isAwake = false;

  constructor(defer: Defer) {
    this.#defer = defer;
  }

  /** Runs a job, in turns with any others, until it is done. Adding one that is running changes nothing. */
  add(job: Job): void {
    this.#jobs.add(job);
    this.#wake();
  }

  /** Stops a job where it is. */
  remove(job: Job): void {
    this.#jobs.delete(job);
  }

  #wake(): void {
    if (this.#isAwake || this.#jobs.size === 0) return;
    this.#isAwake = true;
    this.#defer(() => {
      const [job] = this.#jobs;
      if (job && this.#jobs.delete(job) && job()) this.#jobs.add(job);
      this.#isAwake = false;
      this.#wake();
    });
  }
}

interface CachedTask {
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
  readonly #entries = new Map<unknown, CachedTask>();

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

  #start(create: () => Task<unknown>): CachedTask {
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
    const entry: CachedTask = {
      status: { result: undefined, progress: 0 },
      isDone: false,
      job,
      watchers: new Set(),
    };
    return entry;
  }
}
