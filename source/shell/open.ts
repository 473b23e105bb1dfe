import type { Launch } from '#cli/run.ts';
import { Terminal } from '#system/terminal/terminal.ts';
import type { Tool } from '#tool.ts';
import { openSession } from './background.ts';
import { Dashboard } from './dashboard.tsx';
import { inkMount } from './ink-mount.ts';
import { Store } from './store.ts';

/** Opens the dashboard in the real terminal. It resolves once the first frame is out and every tab is loaded. */
export async function openDashboard(
  { tab, settings, appearance, hasMouse }: Launch,
  tools: readonly Tool[],
): Promise<void> {
  const terminal = new Terminal(appearance, hasMouse);
  const session = openSession(
    settings,
    tools.flatMap(({ model }) => model ?? []),
  );
  const store = new Store(session, tools, terminal.size, tab);
  const hasBlocks = appearance.hasFineBlocks && !appearance.isAscii;
  const dashboard = new Dashboard(store, {
    mount: inkMount(
      () => store.shell.size.width,
      (frame) => terminal.paint(frame),
    ),
    defer: setImmediate,
    graphics: { hasBlocks, hasShading: hasBlocks && appearance.colours > 0 },
    isSaving: settings.journal.saves,
    now: () => process.uptime() * 1000,
    suspend: () => terminal.suspend(),
    repaint: () => terminal.repaint(),
    print: (text) => terminal.print(text),
    quit(farewells) {
      terminal.leave();
      for (const text of farewells) process.stderr.write(`parlor: ${text}\n`);
      process.exit(0);
    },
  });
  // The tabs are in the bundle, so loading them never waits, and no key can arrive before they are there.
  terminal.open({
    onInput: (inputs) => dashboard.handle(inputs),
    onExpose: () => dashboard.resize(terminal.size),
    onEnd: () => session.close(),
  });
  await store.load([store.shell.active]);
  dashboard.start();
  await store.load(store.shell.tools);
}
