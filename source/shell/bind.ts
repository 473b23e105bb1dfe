import { type Control, keysLabelOf } from '../ui/controls.ts';
import { scrollAfter } from '../ui/scrolling.ts';
import type { Binding } from '../ui/tab.ts';
import { CLEAR_FIELD, SHELL_BINDINGS, type ShellRequest } from './bindings.ts';
import { helpPageOf } from './help-page.ts';
import { bodyOf } from './state.ts';
import type { Store } from './store.ts';

/** What only the owner of the terminal can do. */
export interface Exits {
  quit(): void;
  suspend(): void;
}

/** Everything that the user can do just now. */
export interface Controls {
  readonly shell: readonly Control[];
  readonly tab: readonly Control[];
}

function resolve<State, Action>(
  store: Store,
  bindings: readonly Binding<State, Action>[],
  state: State,
  perform: (action: Action) => void,
): Control[] {
  return bindings
    .filter((binding) => binding.when?.(state) ?? true)
    .map((binding) => {
      const { id, keys, label, help, isHinted } = binding;
      const problem = binding.blocked?.(state);
      const run = (key = keys[0] ?? ''): void =>
        problem ? store.refuse(problem) : perform(binding.action(state, key, bodyOf(store.shell.size)));
      return {
        id,
        keys,
        label,
        help,
        isHinted,
        keysLabel: keysLabelOf(binding),
        isBlocked: problem !== undefined,
        run,
      };
    });
}

/** Binds the shell's and the front tab's bindings to the current state. */
export function controlsOf(store: Store, exits: Exits): Controls {
  const { shell } = store;
  const state = store.stateOf(shell.active);

  function serve(request: ShellRequest): void {
    if (request.type === 'quit') exits.quit();
    else if (request.type === 'suspend') exits.suspend();
    else if (request.type !== 'scroll-help') store.update(request);
    else {
      const { rows, room } = helpPageOf(shell.active, state, controls, bodyOf(shell.size));
      store.update({
        type: 'help',
        scroll: scrollAfter(request.key, shell.help ?? 0, rows.length, room, room - 1),
      });
    }
  }

  const field = shell.active.field?.(state);
  const dispatch = (action: unknown): void => store.dispatch(action);
  const controls: Controls = {
    shell: resolve(store, SHELL_BINDINGS, shell, serve),
    tab: [
      ...resolve(store, shell.active.bindings, state, dispatch),
      ...(field ? resolve(store, [CLEAR_FIELD], field, dispatch) : []),
    ],
  };
  return controls;
}
