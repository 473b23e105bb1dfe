import type { Launch } from '../commands/run.ts';
import { loadTabs } from '../registry.ts';
import { Session } from '../system/session.ts';
import { Terminal } from '../system/terminal/terminal.ts';
import { Dashboard } from './dashboard.tsx';
import { inkMount } from './ink-mount.ts';
import { Store } from './store.ts';

/** Opens the dashboard in the real terminal. It resolves once the first frame is out. */
export async function openDashboard({ tab, settings, appearance, hasMouse }: Launch): Promise<void> {
  const tabs = await loadTabs();
  const terminal = new Terminal(appearance, hasMouse);
  const session = new Session(
    settings,
    tabs.map(({ model }) => model),
  );
  const store = new Store(session, tabs, terminal.size, tab);
  const dashboard = new Dashboard(store, {
    mount: inkMount(
      () => store.shell.size.width,
      (frame) => terminal.paint(frame),
    ),
    defer: setImmediate,
    suspend: () => terminal.suspend(),
    quit(farewell) {
      terminal.leave();
      if (farewell) process.stderr.write(`parlor: ${farewell}\n`);
      process.exit(0);
    },
  });
  terminal.open({
    onInput: (inputs) => dashboard.handle(inputs),
    onExpose: () => dashboard.resize(terminal.size),
  });
  dashboard.open();
}
