import { at } from '../lib/list.ts';
import type { Size } from '../lib/size.ts';
import { SHELL_AUTHOR } from '../system/journal/records.ts';
import type { Session } from '../system/session.ts';
import type { Tab } from '../ui/tab.ts';
import { reduceShell, type Shell, type ShellAction } from './state.ts';

/** All state, outside React, so that each key of a burst sees what the key before it left. */
export class Store {
  readonly session: Session;
  #shell: Shell;

  /** Opens on the tab asked for, or else where the last visit ended. */
  constructor(session: Session, tabs: readonly Tab[], size: Size, wanted: string | undefined) {
    const saved: { tab?: string } = session.resumed[SHELL_AUTHOR.id] ?? {};
    const last = tabs.find(({ model }) => model.id === saved.tab) ?? at(tabs, 0);
    this.session = session;
    this.#shell = { tabs, active: last, size, help: undefined, notice: undefined, bulletin: undefined };
    this.update({ type: 'show', tab: tabs.find(({ model }) => model.id === wanted) ?? last });
  }

  get shell(): Shell {
    return this.#shell;
  }

  /** A tab's current state. */
  stateOf(tab: Tab): unknown {
    return this.session.stateOf(tab.model);
  }

  /** Changes the shell. */
  update(action: ShellAction): void {
    if (action.type === 'show' && action.tab !== this.#shell.active) {
      this.session.queue({ tool: SHELL_AUTHOR.id, record: { tab: action.tab.model.id } });
    }
    this.#shell = reduceShell(this.#shell, action);
  }

  /** Sends an action to the tab in front. */
  dispatch(action: unknown): void {
    const notice = this.session.dispatch(this.#shell.active.model, action);
    if (notice) this.update({ type: 'notify', notice });
  }

  /** Tells the user why nothing happened. */
  refuse(text: string): void {
    this.update({ type: 'notify', notice: { tone: 'refusal', text } });
  }
}
