import type { ReactNode } from 'react';
import { type Input, shortcutOf } from '../lib/input.ts';
import type { Size } from '../lib/size.ts';
import type { Control } from '../ui/controls.ts';
import type { Editing } from '../ui/field.tsx';
import { App } from './app.tsx';
import { Archivist, type Defer } from './archivist.ts';
import { controlsOf, type Exits } from './bind.ts';
import { Editor } from './editor.ts';
import { type Mount, Stage } from './stage.tsx';
import { isTabInReach } from './state.ts';
import type { Store } from './store.ts';

/** What the dashboard runs in: a real terminal, or a test. */
export interface Surroundings {
  readonly mount: Mount;
  readonly defer: Defer;
  /** Ends the program, after printing any last words. */
  quit(farewell: string | undefined): void;
  suspend(): void;
}

/** The loop: input → binding → action → reducer → journal → view. */
export class Dashboard {
  readonly stage: Stage;
  readonly #store: Store;
  readonly #editor: Editor;
  readonly #archivist: Archivist;
  readonly #exits: Exits;
  #screen: ReactNode;
  #renderedGeneration: number | undefined;
  /** The field as the last stroke left it, until that has been rendered. */
  #struck: Editing | undefined;
  #hasQuit = false;

  constructor(store: Store, { mount, defer, quit, suspend }: Surroundings) {
    this.#store = store;
    this.stage = new Stage(mount);
    this.#archivist = new Archivist(store, defer, () => this.draw());
    this.#editor = new Editor(store, {
      prepare: () => {
        if (this.#editor.current()?.generation !== this.#renderedGeneration) this.#render();
      },
      strike: (stroke) => {
        // The screen is the same element as before, so React renders only the field.
        if (this.#struck) this.stage.render(this.#screen, this.#struck);
        this.stage.type(stroke);
        this.#struck = this.#editor.current();
      },
    });
    this.#exits = {
      quit: () => {
        this.#hasQuit = true;
        store.session.save();
        quit(this.#archivist.close());
      },
      suspend: () => {
        store.session.save();
        suspend();
      },
    };
  }

  /** Draws the first frame, and only then turns to the journal. */
  open(): void {
    this.draw();
    this.#archivist.start();
  }

  /** Handles the inputs of one read in order, and draws one frame for them all. */
  handle(inputs: readonly Input[]): void {
    for (const input of inputs) {
      if (!this.#hasQuit) this.#route(input);
    }
    this.draw();
  }

  /** Draws the screen again at a size. */
  resize(size: Size): void {
    this.#store.update({ type: 'resize', size });
    this.#editor.remount();
    this.draw();
  }

  /** Saves what has happened, and then shows it. */
  draw(): void {
    if (this.#hasQuit) return;
    this.#render();
    this.stage.draw();
  }

  #render(): void {
    this.#save();
    const editing = this.#editor.current();
    this.#screen = <App store={this.#store} controls={controlsOf(this.#store, this.#exits)} />;
    this.#renderedGeneration = editing?.generation;
    this.#struck = undefined;
    this.stage.render(this.#screen, editing);
  }

  #save(): void {
    this.#store.session.save();
    this.#archivist.refresh();
  }

  #route(input: Input): void {
    // Earlier keys of this read may have moved what is under the pointer, or changed the statistics.
    if (input.type === 'click') this.#render();
    else if (this.#store.shell.active.watch) this.#save();
    this.#store.update({ type: 'notify', notice: undefined });

    if (input.type === 'key') this.#press(input.name);
    else if (input.type === 'click') this.stage.click(input.x, input.y);
    else this.#editor.paste(input.type === 'paste' ? input.text : undefined);
  }

  #press(key: string): void {
    const { shell, tab } = controlsOf(this.#store, this.#exits);
    const isInReach = isTabInReach(this.#store.shell);
    const find = (controls: readonly Control[], name: string): Control | undefined =>
      controls.find(({ keys }) => keys.includes(shortcutOf(name)));

    // Escape and a quick key arrive just as Alt with that key does. They count as two where that means something.
    if (key.startsWith('alt+')) {
      const second = key.slice('alt+'.length);
      if (find([...shell, ...tab], 'escape') || find(shell, second))
        for (const name of ['escape', second]) this.#press(name);
      return;
    }
    const everywhere = find(shell, key);
    if (everywhere) everywhere.run(shortcutOf(key));
    else if (isInReach && !this.#editor.press(key)) find(tab, key)?.run(shortcutOf(key));
    // The editor has to see every loss of focus, even one that a later key of this read takes back.
    this.#editor.current();
  }
}
