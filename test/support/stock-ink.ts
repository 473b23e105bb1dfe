import { expect, onTestFailed } from 'vitest';
import { cellsAfter, cellsOf } from './cells.ts';
import { openApp, sizeOf } from './driver.ts';
import { launch } from './program.ts';

const trimmed = (screen) => screen.replace(/ +$/gm, '').trimEnd();

/**
 * Opens the built dashboard in a pty, and its source on stock Ink. Each step goes to both, waits for the
 * same text, checks that every cell has the same style, and gives the screen.
 */
export async function launchBesideStockInk(tab, options = {}) {
  const terminal = await launch(`${tab} --seed 1`, options);
  const app = openApp(tab);
  onTestFailed(() => console.error(`The bundle shows:\n${terminal.screen}\nStock Ink shows:\n${app.screen}`));

  async function compare(from) {
    await terminal.untilFrame(from);
    await terminal.until((screen) => trimmed(screen) === trimmed(app.screen));
    const { cols, rows } = terminal.xterm;
    expect(cellsOf(terminal.xterm)).toEqual(
      await cellsAfter(app.styled.replaceAll('\n', '\r\n'), cols, rows),
    );
    return terminal.screen;
  }

  await compare(0);
  return {
    terminal,
    press(keys) {
      const from = terminal.raw.length;
      terminal.write(keys);
      app.press(keys);
      return compare(from);
    },
    resize(size) {
      const from = terminal.raw.length;
      terminal.resize(sizeOf(size).width, sizeOf(size).height);
      app.resize(size);
      return compare(from);
    },
  };
}
