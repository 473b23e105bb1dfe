import type { Model } from '#core/model.ts';
import { Session, type Settings } from '#core/session.ts';
import { finish, type Task } from '#lib/task.ts';
import type { FrameRequests, Scheduler } from './scheduler.ts';
import type { Store } from './store.ts';

/** A run of quick keys shares one look at the journal. */
const LOOK_INTERVAL_MS = 250;

/** How long the first read of the journal goes on before it shows progress. */
const QUIET_MS = 400;

/** Opens the session before the dashboard takes the terminal. A long read of the journal shows a line of progress. */
export function openSession(settings: Settings, models: readonly Model[]): Session {
  const start = Date.now();
  let shown = '';
  const session = finish(Session.open(settings, models), (share) => {
    const text = `\rReading your saved data: ${Math.floor(100 * share)}%`;
    if (text === shown || Date.now() - start < QUIET_MS) return;
    shown = text;
    process.stdout.write(text);
  });
  if (shown) process.stdout.write(`\r${' '.repeat(shown.length)}\r`);
  return session;
}

/** The work that goes on between keys whatever is on screen: reading the journal, and what models do ahead of need. */
export class BackgroundWork {
  readonly #store: Store;
  readonly #scheduler: Scheduler;
  readonly #frames: FrameRequests;
  readonly #isSaving: boolean;
  #reading: Task<void> | undefined;
  #nextLook = 0;

  constructor(store: Store, scheduler: Scheduler, frames: FrameRequests, isSaving: boolean) {
    this.#isSaving = isSaving;
    this.#store = store;
    this.#scheduler = scheduler;
    this.#frames = frames;
  }

  /** Looks for work once the frame is out: results from other copies, and anything that the model in front has left. */
  start(now: number): void {
    if (this.#isSaving && now >= this.#nextLook) {
      this.#nextLook = now + LOOK_INTERVAL_MS;
      this.#scheduler.add(this.#readLater);
    }
    if (this.#idleAction() !== undefined) this.#scheduler.add(this.#workAhead);
  }

  /** Reads the journal at once, if the tab in front shows what other copies save. A long read goes on between keys. */
  refreshJournal(): void {
    const { model } = this.#store.shell.active;
    const adopts = Boolean(model?.library || (this.#isSaving && model?.adopt));
    if (!adopts && !this.#store.tab.showsStatistics) return;
    if (this.#read()) this.#scheduler.add(this.#readLater);
    else if (adopts) this.#store.adopt();
  }

  /** Reads a slice of the journal, and says whether more is left. */
  #read(): boolean {
    const { journal } = this.#store.session;
    this.#reading ??= journal.catchUp();
    if (!this.#reading.next().done) return true;
    this.#reading = undefined;
    const text = journal.takeSkippedText();
    if (text) this.#store.update({ type: 'report-journal', text });
    return false;
  }

  readonly #readLater = (): boolean => {
    const { session, tab, shell } = this.#store;
    const warning = session.warning;
    const wasUnderWay = this.#reading !== undefined;
    const hasMore = this.#read();
    const hasNews = this.#store.shell !== shell || session.warning !== warning;
    const hasNewFigures = (): boolean => (hasMore ? this.#frames.isProgressDue() : wasUnderWay);
    if (hasNews || (tab.showsStatistics && hasNewFigures())) this.#frames.requestFrame();
    if (!hasMore && this.#idleAction() !== undefined) this.#scheduler.add(this.#workAhead);
    return hasMore;
  };

  #idleAction(): unknown {
    const { active } = this.#store.shell;
    return active.model?.idleWork?.(this.#store.gameOf(active));
  }

  readonly #workAhead = (): boolean => {
    const { model } = this.#store.shell.active;
    const action = this.#idleAction();
    if (!model || action === undefined) return false;
    this.#store.session.dispatch(model, action);
    return true;
  };
}
