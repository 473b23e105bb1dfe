import { stripVTControlCharacters } from 'node:util';
import chalk from 'chalk';
import { render } from 'ink-testing-library';
import { onTestFinished } from 'vitest';
import { Session } from '#core/session.ts';
import { TOOLS } from '#registry.ts';
import { Dashboard } from '#shell/dashboard.tsx';
import { Store } from '#shell/store.ts';
import { Decoder } from '#system/terminal/decoder.ts';
import { journalIn, scratchFolder } from './folders.ts';
import { clickOn } from './keys.ts';
import { isFocusInSight, overflowsIn } from './overflow.ts';

chalk.level = 2;

const SECOND = 1000;

/** Every registered tool with its tab. */
export const TABS = new Map();
for (const tool of TOOLS) TABS.set(tool, (await tool.loadTab()).tab);

/** A size such as `80x24` as numbers. */
export const sizeOf = (text) => ({ width: Number(text.split('x')[0]), height: Number(text.split('x')[1]) });

/**
 * Opens the whole dashboard through ink-testing-library. Every call returns once the app is idle, unless
 * `holdsWork` leaves the work between keys to `app.work`. With a `home` it resumes and saves there, and
 * has no seed unless one is given.
 */
export function openApp(
  id,
  {
    size = '80x24',
    home = undefined,
    seed = home ? undefined : '1',
    saves = Boolean(home),
    isReadOnly = false,
    setup = {},
    tabs = TABS,
    hasBlocks = true,
    hasShading = hasBlocks,
    holdsWork = false,
  } = {},
) {
  const journal = {
    path: journalIn(home ?? scratchFolder()),
    saves,
    resumes: saves && seed === undefined,
    isReadOnly,
  };
  const tools = [...tabs.keys()];
  const session = new Session(
    { seed, setup, journal },
    tools.flatMap(({ model }) => model ?? []),
  );
  const store = new Store(session, tools, sizeOf(size), id);
  for (const [tool, tab] of tabs) store.tabs.set(tool, tab);
  const decoder = new Decoder();
  const deferred = [];
  let ink = null;
  let time = 0;
  let lastFrame = '';

  const dashboard = new Dashboard(store, {
    mount(tree) {
      ink = render(tree);
      // The library fixes its width at 100 columns.
      Object.defineProperty(ink.stdout, 'columns', { get: () => store.shell.size.width });
      return ink;
    },
    defer: (work) => deferred.push(work),
    graphics: { hasBlocks, hasShading },
    isSaving: journal.saves,
    now: () => time,
    quit: (farewells) => Object.assign(app, { hasQuit: true, farewells }),
    suspend: () => app.requests.push('suspend'),
    print: (text) => app.printed.push(text),
    repaint: () => app.requests.push('repaint'),
  });

  function run(step, slices = holdsWork ? 0 : Number.POSITIVE_INFINITY) {
    ink.frames.length = 0;
    step();
    for (let done = 0; done < slices && deferred.length > 0; done++) deferred.shift()();
    app.frames = ink.frames.length;
    lastFrame = ink.lastFrame();
    return app;
  }

  const app = {
    store,
    hasQuit: false,
    farewells: [],
    /** What it has asked of the terminal. */
    requests: [],
    /** What it has printed on the terminal's own screen. */
    printed: [],
    /** How many frames the last step drew. */
    frames: 0,
    /** Each argument arrives as one read, a second after the one before. */
    press(...reads) {
      for (const read of reads) {
        time += SECOND;
        run(() => dashboard.handle([...decoder.push(Buffer.from(read)), ...decoder.pause()]));
      }
      decoder.abandon();
      return app;
    },
    click: (text) => app.press(clickOn(app.screen, text)),
    doubleClick: (text) => app.press(clickOn(app.screen, text).repeat(2)),
    /** Runs something from the menu, by words that find it. */
    menu: (words) => app.press(`:${words}\r`),
    resize: (to) => run(() => dashboard.resize(sizeOf(to))),
    /** Does some slices of the work between keys, or all of it, after some milliseconds. */
    work(slices = Number.POSITIVE_INFINITY, wait = 0) {
      time += wait;
      return run(() => {}, slices);
    },
    close: () => ink.unmount(),
    get isIdle() {
      return deferred.length === 0;
    },
    /** The state of the model in front. */
    get state() {
      return store.tabState.game;
    },
    /** The screen state of the tab in front. */
    get screenState() {
      return store.tabState.screen;
    },
    get styled() {
      return lastFrame;
    },
    get screen() {
      return stripVTControlCharacters(lastFrame);
    },
    /** The screen's words, with frames and line breaks taken out, for finding a sentence. */
    get words() {
      return app.screen.replace(/[\s│┃]+/g, ' ');
    },
    get isFocusInSight() {
      return !dashboard.topLayer.current || isFocusInSight(dashboard.topLayer.current);
    },
    get overflows() {
      return overflowsIn(dashboard.renderer.root);
    },
  };
  onTestFinished(app.close);
  return run(() => dashboard.start());
}
