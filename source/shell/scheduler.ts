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
