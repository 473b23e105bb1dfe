import type { Notice } from '#core/model.ts';
import type { Session } from '#core/session.ts';
import { at } from '#lib/list.ts';
import type { Size } from '#lib/size.ts';
import { printable } from '#lib/text.ts';
import { exportFile } from '#system/export.ts';
import type { Tool } from '#tool.ts';
import type { Printout, Tab, TabIntent, TabState } from '#ui/tab.ts';
import { reduceShell, type Shell, type ShellAction, startShell } from './state.ts';

/** All state, outside React, so that each key of a burst sees what the key before it left. */
export class Store {
  readonly session: Session;
  /** The tabs that have been loaded. The one in front comes first, and the rest after the first frame. */
  readonly tabs = new Map<Tool, Tab>();
  readonly #screens = new Map<Tool, unknown>();
  #shell: Shell;
  #printout: Printout | undefined;
  /** Whether another copy has changed the tab in front since the last frame was drawn. */
  #isScreenStale = false;

  /** Opens on the tool asked for, or else where the last visit ended. */
  constructor(session: Session, tools: readonly Tool[], size: Size, wanted: string | undefined) {
    const last = tools.find(({ id }) => id === session.lastTab) ?? at(tools, 0);
    this.session = session;
    this.#shell = startShell(tools, last, size);
    this.update({ type: 'show', tool: tools.find(({ id }) => id === wanted) ?? last });
  }

  get shell(): Shell {
    return this.#shell;
  }

  /** The tab in front. */
  get tab(): Tab {
    const tab = this.tabs.get(this.#shell.active);
    if (!tab) throw new Error(`The ${this.#shell.active.title} tab has not been loaded.`);
    return tab;
  }

  /** What the bindings and views of the tab in front can see. */
  get tabState(): TabState<unknown, unknown> {
    const { active } = this.#shell;
    const { seed, journal } = this.session;
    const game = this.gameOf(active);
    if (!this.#screens.has(active)) this.#screens.set(active, this.tab.startScreen(game));
    return {
      game,
      screen: this.#screens.get(active),
      seed: seed && printable(seed),
      statistics: () => journal.report(),
    };
  }

  /** Loads the tabs of some tools. */
  async load(tools: readonly Tool[]): Promise<void> {
    for (const tool of tools) this.tabs.set(tool, (await tool.loadTab()).tab);
  }

  /** The state of a tool's model. */
  gameOf({ model }: Tool): unknown {
    return model && this.session.stateOf(model);
  }

  /** Changes the shell. */
  update(action: ShellAction): void {
    if (action.type === 'show' && action.tool !== this.#shell.active)
      this.session.rememberTab(action.tool.id);
    this.#shell = reduceShell(this.#shell, action);
  }

  /** Carries out what the tab in front, or one of its dialogs, asks for. Views may keep it across renders. */
  readonly send = (intent: TabIntent<unknown, unknown, unknown>): void => {
    const actsOnGame = intent.action !== undefined || intent.writes || intent.prints;
    // The key was meant for what the screen shows, and that is no longer there.
    if (this.#isScreenStale && actsOnGame) return;
    this.carryOut(intent);
  };

  /** As `send`, but also under a stale screen. Typing comes this way, since no keystroke may be lost. */
  readonly carryOut = (intent: TabIntent<unknown, unknown, unknown>): void => {
    const { action, screen, resetsStatistics, writes, prints, closes, opens, notice } = intent;
    if (action !== undefined && !this.#dispatch(action)) return;
    if (screen) this.#screens.set(this.#shell.active, { ...(this.tabState.screen as object), ...screen });
    if (resetsStatistics) this.#notify(this.session.resetStatistics());
    if (writes) this.#notify(exportFile(writes.name, writes.text));
    if (prints) this.#printout = prints;
    if (closes) this.update({ type: 'close' });
    if (opens) this.update({ type: 'open-dialog', dialog: opens });
    this.#notify(notice);
  };

  /** Has the model in front take up what other copies have saved. It is called before each key, and after. */
  adopt(): void {
    const { active, dialogs, notice } = this.#shell;
    if (!active.model) return;
    this.session.refreshLibrary(active.model);
    // A dialog is about the tab as it was when the dialog opened.
    const action = dialogs.length === 0 ? this.session.adoption(active.model) : undefined;
    if (action === undefined) return;
    this.#dispatch(action);
    // A model says something only if the change shows.
    if (this.#shell.notice !== notice) this.#isScreenStale = true;
  }

  /** Takes note that a frame has been drawn. */
  markDrawn(): void {
    this.#isScreenStale = false;
  }

  /** Clears the notice about the last key. One that has not been drawn yet stays. */
  clearNotice(): void {
    if (!this.#isScreenStale) this.update({ type: 'notify', notice: undefined });
  }

  /** What the last input asked to have printed, if anything. It is given once. */
  takePrintout(): Printout | undefined {
    const printout = this.#printout;
    this.#printout = undefined;
    return printout;
  }

  /** Tells the user why nothing happened. */
  refuse(text: string): void {
    this.#notify({ tone: 'refusal', text });
  }

  #notify(notice: Notice | undefined): void {
    if (notice) this.update({ type: 'notify', notice });
  }

  /** Sends an action to the model in front, and says whether it was taken. */
  #dispatch(action: unknown): boolean {
    const { active } = this.#shell;
    const { game: before, screen } = this.tabState;
    const notice = active.model && this.session.dispatch(active.model, action);
    const isRefused = notice?.tone === 'refusal';
    const change = { action, before, after: this.gameOf(active), isRefused };
    this.#screens.set(active, this.tab.reduceScreen?.(screen, change) ?? screen);
    this.#notify(notice);
    return !isRefused;
  }
}
