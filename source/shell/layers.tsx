import type { ReactNode } from 'react';
import { at } from '#lib/list.ts';
import type { Binding, Control } from '#ui/binding.ts';
import type { FocusedField, Layer } from '#ui/tab.ts';
import { GLOBAL_BINDINGS } from './bindings.ts';
import { MENU } from './menu.tsx';
import { isCovered, isTooSmall, type Shell, type ShellIntent } from './state.ts';
import type { Store } from './store.ts';

/** A layer bound to the present state. */
export interface OpenLayer {
  /** The same object for as long as the layer is open. */
  readonly identity: object;
  readonly controls: readonly Control[];
  readonly field: FocusedField<void> | undefined;
  view(): ReactNode;
}

/** Everything that the user can see and do just now. */
export interface LayerStack {
  /** The tab first, and the topmost last. */
  readonly layers: readonly OpenLayer[];
  /** The layer that takes keys, unless the terminal is too small to show any. */
  readonly top: OpenLayer | undefined;
  readonly globalControls: readonly Control[];
}

function controlsOf<State, Intent>(
  store: Store,
  bindings: Readonly<Record<string, Binding<State, Intent>>>,
  state: State,
  send: (intent: Intent) => void,
): Control[] {
  const available = Object.values(bindings).filter((binding) => binding.when?.(state) ?? true);
  return available.map((binding) => {
    const problem = binding.blocked?.(state);
    const choices: Control['choices'] = () =>
      (binding.choices?.(state) ?? []).map((choice) => ({ ...choice, run: () => send(choice.intent) }));
    const act = (key: string, isListWanted: boolean): void => {
      if (problem) store.refuse(problem);
      else if (binding.intent && !isListWanted) send(binding.intent(state, key));
      else {
        const selected = Math.max(
          0,
          choices().findIndex(({ isCurrent }) => isCurrent),
        );
        store.update({ type: 'open-overlay', overlay: MENU, menu: { choosing: binding, selected } });
      }
    };
    return {
      binding,
      problem,
      choices,
      press: (key) => act(key, false),
      click: () => act(binding.keys[0] ?? '', binding.choices !== undefined),
    };
  });
}

function open<State extends object, Intent>(
  store: Store,
  layer: Layer<State, Intent>,
  state: State,
  send: (intent: Intent) => void,
  sendTyping: (intent: Intent) => void,
  showsNotice: boolean,
): OpenLayer {
  const field = layer.field?.(state);
  return {
    identity: layer,
    controls: controlsOf(store, layer.bindings, state, send),
    field: field && { ...field, edit: (text) => sendTyping(field.edit(text)) },
    view: () => <layer.View {...state} send={send} notice={showsNotice ? store.shell.notice : undefined} />,
  };
}

/** Whether the tab in front shows the notice itself, which it cannot while it is covered. */
export function isNoticeOnTab({ tab, shell }: Store): boolean {
  return Boolean(tab.showsNotice) && !isCovered(shell);
}

/** Binds the tab in front, its dialogs and the shell's overlay to the present state. */
export function layerStackOf(store: Store, serve: (intent: ShellIntent) => void): LayerStack {
  const { shell, tab, tabState } = store;
  const globalControls = controlsOf<Shell, ShellIntent>(store, GLOBAL_BINDINGS, shell, serve);
  const layers = [tab, ...shell.dialogs].map((layer) =>
    open(store, layer, tabState, store.send, store.carryOut, isNoticeOnTab(store)),
  );
  if (shell.overlay) {
    const { controls: localControls, field } = at(layers, layers.length - 1);
    const state = { shell, tab, tabState, localControls, globalControls, hasField: field !== undefined };
    layers.push(open(store, shell.overlay, state, serve, serve, false));
  }
  return { layers, top: isTooSmall(shell.size) ? undefined : layers.at(-1), globalControls };
}
