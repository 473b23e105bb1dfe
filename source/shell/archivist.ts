import { type Section, sectionsOf, skippedText } from '../models/stats/report.ts';
import type { Store } from './store.ts';

/** Runs work after whatever input is waiting. */
export type Defer = (work: () => void) => void;

const SLICES_BETWEEN_FRAMES = 40;

/** Reads the journal in the gaps between keys, and hands on what it finds. */
export class Archivist {
  readonly #store: Store;
  readonly #defer: Defer;
  readonly #redraw: () => void;
  #isReading = false;
  #recalledAtReset: number | undefined;
  #sections: { readonly revision: number; readonly list: readonly Section[] } | undefined;

  constructor(store: Store, defer: Defer, redraw: () => void) {
    this.#store = store;
    this.#defer = defer;
    this.#redraw = redraw;
  }

  /** Starts on the journal, once the first frame is out. */
  start(): void {
    if (this.#store.session.journal.options.saves) this.#readLater();
  }

  /** Brings the tab in front up to date, if it watches the statistics. */
  refresh(): void {
    const { session, shell } = this.#store;
    if (!shell.active.watch) return;
    if (!this.#isReading) {
      if (session.journal.advance()) this.#handOn();
      else this.#readLater();
    }
    const { history, options } = session.journal;
    const sections = this.#currentSections();
    const progress = this.#isReading ? session.journal.progress() : 1;
    this.#store.dispatch(
      shell.active.watch({ sections, progress, skipped: history.skipped, isSaving: options.saves }),
    );
  }

  /** Caches what has been read, without holding up the exit. It gives any skipped lines not yet reported. */
  close(): string | undefined {
    const { journal } = this.#store.session;
    if (!journal.options.saves) return undefined;
    journal.advance();
    journal.history.cache();
    return skippedText(journal.history.takeNewlySkipped());
  }

  // Searching a lifetime for habits takes milliseconds, and most keys change no tally.
  #currentSections(): readonly Section[] {
    const { revision, tallies } = this.#store.session.journal.history;
    if (this.#sections?.revision !== revision) {
      const models = this.#store.shell.tabs.map(({ model }) => model);
      this.#sections = { revision, list: sectionsOf(models, tallies) };
    }
    return this.#sections.list;
  }

  #readLater(slices = 1): void {
    if (this.#isReading && slices === 1) return;
    this.#isReading = true;
    this.#defer(() => {
      const { journal } = this.#store.session;
      if (journal.advance()) {
        this.#isReading = false;
        const hasNews = this.#handOn();
        if (journal.options.saves) journal.history.cache();
        if (hasNews || this.#store.shell.active.watch) this.#redraw();
      } else {
        if (slices % SLICES_BETWEEN_FRAMES === 0 && this.#store.shell.active.watch) this.#redraw();
        this.#readLater(slices + 1);
      }
    });
  }

  #handOn(): boolean {
    const { session, shell } = this.#store;
    const { history, warning } = session.journal;
    if (this.#recalledAtReset !== history.resets) for (const { model } of shell.tabs) session.recall(model);
    this.#recalledAtReset = history.resets;
    const bulletin = skippedText(history.takeNewlySkipped());
    if (bulletin) this.#store.update({ type: 'announce', bulletin });
    return Boolean(bulletin ?? warning);
  }
}
