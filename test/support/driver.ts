import { stripVTControlCharacters } from 'node:util';
import chalk from 'chalk';
import { render } from 'ink-testing-library';
import { onTestFinished } from 'vitest';
import { loadTabs } from '../../source/registry.ts';
import { Dashboard } from '../../source/shell/dashboard.tsx';
import { Store } from '../../source/shell/store.ts';
import { Session } from '../../source/system/session.ts';
import { Decoder } from '../../source/system/terminal/decoder.ts';
import { journalIn, scratchFolder } from './folders.ts';
import { clickOn } from './keys.ts';
import { overflowsIn } from './overflow.ts';

chalk.level = 1;

/** Every registered tab. */
export const TABS = await loadTabs();

const sizeOf = (text) => ({ width: Number(text.split('x')[0]), height: Number(text.split('x')[1]) });

/**
 * Opens the whole dashboard through ink-testing-library. Every call returns once the app is idle.
 * With a `home` it resumes and saves there, and has no seed unless one is given.
 */
export function openApp(
  tab,
  { size = '80x24', home = undefined, seed = home ? undefined : '1', setup = {}, tabs = TABS } = {},
) {
  const journal = {
    path: journalIn(home ?? scratchFolder()),
    saves: Boolean(home),
    resumes: seed === undefined,
  };
  const session = new Session(
    { seed, setup, journal },
    tabs.map(({ model }) => model),
  );
  const store = new Store(session, tabs, sizeOf(size), tab);
  const decoder = new Decoder();
  const deferred = [];
  let ink = null;

  const dashboard = new Dashboard(store, {
    mount(tree) {
      ink = render(tree);
      // The library fixes its width at 100 columns.
      Object.defineProperty(ink.stdout, 'columns', { get: () => store.shell.size.width });
      return ink;
    },
    defer: (work) => deferred.push(work),
    quit: () => {
      app.hasQuit = true;
    },
    suspend: () => {},
  });

  function idle(step) {
    step();
    while (deferred.length > 0) deferred.shift()();
    ink.frames.length = 0;
    return app;
  }

  const app = {
    store,
    hasQuit: false,
    /** Each argument arrives as one read. */
    press(...reads) {
      for (const read of reads)
        idle(() => dashboard.handle([...decoder.push(Buffer.from(read)), ...decoder.pause()]));
      decoder.abandon();
      return app;
    },
    click: (text) => app.press(clickOn(app.screen, text)),
    resize: (to) => idle(() => dashboard.resize(sizeOf(to))),
    close: () => ink.unmount(),
    get state() {
      return store.stateOf(store.shell.active);
    },
    get styled() {
      return ink.lastFrame();
    },
    get screen() {
      return stripVTControlCharacters(ink.lastFrame());
    },
    /** The screen's words, with frames and line breaks taken out, for finding a sentence. */
    get words() {
      return app.screen.replace(/[\s│]+/g, ' ');
    },
    get overflows() {
      return overflowsIn(dashboard.stage.root);
    },
  };
  onTestFinished(app.close);
  return idle(() => dashboard.open());
}
